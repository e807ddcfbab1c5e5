//! Windows's own voices, which are all on the device.

use windows::Media::Core::MediaSource;
use windows::Media::Playback::MediaPlayer;
use windows::Media::SpeechSynthesis::{SpeechSynthesizer, VoiceInformation};
use windows::core::Result;

use super::Installed;
pub use crate::platform::desktop::windows::has_screen_reader;

pub struct Synthesizer(SpeechSynthesizer, MediaPlayer);

/// By index, since the list's own iterator panics where the system lacks it, as Wine does.
fn all_voices() -> Option<impl Iterator<Item = VoiceInformation>> {
    let list = SpeechSynthesizer::AllVoices().ok()?;
    Some((0..list.Size().ok()?).filter_map(move |index| list.GetAt(index).ok()))
}

pub fn voices() -> Option<Vec<Installed>> {
    let installed = |voice: VoiceInformation| {
        Some(Installed { tag: voice.Language().ok()?.to_string(), name: voice.Id().ok()?.to_string() })
    };
    Some(all_voices()?.filter_map(installed).collect())
}

impl Synthesizer {
    pub fn open() -> Option<Self> {
        Some(Self(SpeechSynthesizer::new().ok()?, MediaPlayer::new().ok()?))
    }

    pub fn say(&mut self, words: &str, voice: &str) -> Option<()> {
        let voice = all_voices()?.find(|it| it.Id().is_ok_and(|id| id == voice))?;
        self.play(words, &voice).ok()
    }

    fn play(&self, words: &str, voice: &VoiceInformation) -> Result<()> {
        self.0.SetVoice(voice)?;
        let stream = self.0.SynthesizeTextToStreamAsync(&words.into())?.join()?;
        self.1.SetSource(&MediaSource::CreateFromStream(&stream, &stream.ContentType()?)?)?;
        self.1.Play()
    }

    pub fn stop(&mut self) -> Option<()> {
        self.1.Pause().ok()
    }
}
