//! The game's sounds, computed so that no audio file is shipped.

use std::f32::consts::TAU;

use tictactoe_ui::host::Sound;

/// A soft struck tone. Times are in seconds, and the pitch in hertz.
struct Note {
    start: f32,
    length: f32,
    pitch: f32,
}

const fn note(start: f32, length: f32, pitch: f32) -> Note {
    Note { start, length, pitch }
}

const MOVE: &[Note] = &[note(0.0, 0.09, 587.33)];
/// A knock on the door.
const TURN: &[Note] = &[note(0.0, 0.12, 659.25), note(0.11, 0.22, 880.0)];
const WIN: &[Note] =
    &[note(0.0, 0.25, 523.25), note(0.09, 0.25, 659.25), note(0.18, 0.25, 783.99), note(0.27, 0.4, 1046.5)];
/// A win's rise, twice over.
const MATCH: &[Note] = &[
    note(0.0, 0.2, 523.25),
    note(0.1, 0.2, 659.25),
    note(0.2, 0.25, 783.99),
    note(0.45, 0.2, 659.25),
    note(0.55, 0.2, 783.99),
    note(0.65, 0.55, 1046.5),
];
const LOSS: &[Note] = &[note(0.0, 0.25, 440.0), note(0.14, 0.25, 349.23), note(0.28, 0.4, 293.66)];
const TIE: &[Note] = &[note(0.0, 0.2, 440.0), note(0.16, 0.3, 440.0)];

const LOUDNESS: f32 = 0.2;
/// A tone that starts any faster clicks.
const ATTACK: f32 = 0.006;

impl Note {
    fn level_at(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let fade = (1.0 - age / self.length).powi(3);
        let phase = TAU * self.pitch * age;
        // The octave dies away first, as on a marimba.
        LOUDNESS * (age / ATTACK).min(1.0) * fade * (phase.sin() + 0.25 * fade * (2.0 * phase).sin())
    }
}

/// One channel of samples, each between -1 and 1.
pub fn samples(sound: Sound, sample_rate: u32) -> Vec<f32> {
    let notes = match sound {
        Sound::Move => MOVE,
        Sound::Turn => TURN,
        Sound::Win => WIN,
        Sound::Loss => LOSS,
        Sound::Tie => TIE,
        Sound::Match => MATCH,
    };
    let rate = sample_rate as f32;
    let length = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let sample_at = |time| notes.iter().map(|note| note.level_at(time)).sum();
    (0..(length * rate) as u32).map(|index| sample_at(index as f32 / rate)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;

    fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn every_sound_is_short_soft_and_free_of_clicks() {
        for sound in [Sound::Move, Sound::Turn, Sound::Win, Sound::Loss, Sound::Tie, Sound::Match] {
            let wave = samples(sound, RATE);
            assert!(
                (0.05..if sound == Sound::Match { 1.25 } else { 0.75 }).contains(&(wave.len() as f32 / RATE as f32)),
                "{sound:?}"
            );
            assert!((0.1..0.3).contains(&peak(wave.clone())), "{sound:?}");
            assert!(peak([wave[0], wave[wave.len() - 1]]) < 1e-4, "{sound:?}");
            assert!(peak(wave.windows(2).map(|pair| pair[1] - pair[0])) < 0.05, "{sound:?}");
        }
    }

    #[test]
    fn a_win_rises_a_loss_falls_and_a_tie_stays_level() {
        let rising_crossings = |part: &[f32]| part.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        let rise = |sound| {
            let (wave, span) = (samples(sound, RATE), RATE as usize * 8 / 100);
            rising_crossings(&wave[wave.len() - span..]) as f32 / rising_crossings(&wave[..span]) as f32
        };
        assert!(rise(Sound::Win) > 1.5);
        assert!(rise(Sound::Loss) < 0.75);
        assert!((rise(Sound::Tie) - 1.0).abs() < 0.05);
    }

    #[test]
    fn the_sample_rate_does_not_change_the_sound() {
        let every_other: Vec<f32> = samples(Sound::Win, RATE).into_iter().step_by(2).collect();
        assert!(peak(samples(Sound::Win, RATE / 2).iter().zip(&every_other).map(|(a, b)| a - b)) < 1e-4);
        assert!(samples(Sound::Win, 0).is_empty());
    }
}
