//! Plays sounds from a thread that starts with the first of them, and holds no device while it is silent.

#[cfg(target_os = "linux")]
mod address;
#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod pulse;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(not(target_os = "linux"))]
use native::start_voice;
#[cfg(target_os = "linux")]
use pulse::start_voice;

use tictactoe_text::Language;
use tictactoe_ui::host::{Sound, Speaker};

/// The longest sound, and time for a sleeping device to wake.
const VOICE_LIFE: Duration = Duration::from_secs(2);
/// A sound this late would seem to belong to another move.
const TOO_LATE: Duration = Duration::from_millis(300);
const MOST_VOICES: usize = 16;

type Request = (Sound, Instant);

#[derive(Default)]
pub struct SoundThread {
    requests: Option<SyncSender<Request>>,
}

impl Speaker for SoundThread {
    /// Never waits. Whatever goes wrong, the game is simply quiet.
    fn play(&mut self, sound: Sound) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::sync_channel(MOST_VOICES);
            // The system's mixer shows the game's name.
            let language = Language::in_use();
            let _ = thread::Builder::new()
                .name("sound".into())
                .spawn(move || language.say(|| serve(&receiver, start_voice)));
            sender
        });
        let _ = requests.try_send((sound, Instant::now()));
    }
}

/// Each sound is a voice of its own, which plays until it is dropped. The system mixes them.
fn serve<Voice>(requests: &Receiver<Request>, mut start: impl FnMut(Sound) -> Option<Voice>) {
    let mut voices: Vec<(Instant, Voice)> = Vec::new();
    loop {
        let request = match voices.first() {
            Some((started, _)) => requests.recv_timeout(VOICE_LIFE.saturating_sub(started.elapsed())),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };
        match request {
            Ok((_, asked)) if asked.elapsed() > TOO_LATE => {}
            Ok((sound, _)) => {
                if voices.len() == MOST_VOICES {
                    voices.remove(0);
                }
                voices.extend(start(sound).map(|voice| (Instant::now(), voice)));
            }
            Err(RecvTimeoutError::Timeout) => drop(voices.remove(0)),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    /// A request time that never counts as late, however slowly the test runs.
    fn in_time() -> Instant {
        Instant::now() + Duration::from_secs(3600)
    }

    fn queue(requests: impl IntoIterator<Item = Request>) -> Receiver<Request> {
        let (sender, receiver) = mpsc::channel();
        requests.into_iter().for_each(|request| sender.send(request).unwrap());
        receiver
    }

    #[test]
    fn a_late_sound_is_skipped_and_a_missing_device_is_tried_again() {
        let late = Instant::now() - 2 * TOO_LATE;
        let mut tried = Vec::new();
        serve(&queue([(Sound::Move, in_time()), (Sound::Loss, late), (Sound::Win, in_time())]), |sound| {
            tried.push(sound);
            None::<()>
        });
        assert_eq!(tried, [Sound::Move, Sound::Win]);
    }

    #[test]
    fn a_flood_of_sounds_holds_few_voices() {
        let (voice, mut most) = (Rc::new(()), 0);
        serve(&queue([(Sound::Move, in_time()); 100]), |_| {
            most = most.max(Rc::strong_count(&voice));
            Some(Rc::clone(&voice))
        });
        assert_eq!(most, MOST_VOICES);
    }

    #[test]
    fn silence_lets_go_of_the_device() {
        let ((sender, requests), (voice, device)) = (mpsc::channel(), mpsc::channel::<()>());
        let mut voice = Some(voice);
        thread::spawn(move || serve(&requests, |_| voice.take()));
        sender.send((Sound::Tie, in_time())).unwrap();
        assert_eq!(device.recv_timeout(30 * VOICE_LIFE), Err(RecvTimeoutError::Disconnected));
    }
}
