//! macOS's `say` command.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use objc2_app_kit::NSWorkspace;

use super::Installed;

const SAY: &str = "/usr/bin/say";

/// The command that is speaking.
pub struct Synthesizer(Option<Child>);

/// Each line is a name, a tag and a sample: `Anna   de_DE   # Hallo`.
pub fn voices() -> Option<Vec<Installed>> {
    let listing = Command::new(SAY).args(["-v", "?"]).output().ok()?.stdout;
    let voice = |line: &str| {
        let (name, tag) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
        Some(Installed { tag: tag.into(), name: name.trim_end().into() })
    };
    let mut voices: Vec<Installed> = String::from_utf8_lossy(&listing).lines().filter_map(voice).collect();
    // The list is alphabetical, and for English it begins with joke voices.
    voices.sort_by_key(|voice| !voice.name.starts_with("Samantha"));
    Some(voices)
}

pub fn has_screen_reader() -> bool {
    NSWorkspace::sharedWorkspace().isVoiceOverEnabled()
}

impl Synthesizer {
    pub fn open() -> Option<Self> {
        Some(Self(None))
    }

    pub fn say(&mut self, words: &str, voice: &str) -> Option<()> {
        let child = self.0.insert(Command::new(SAY).args(["-v", voice]).stdin(Stdio::piped()).spawn().ok()?);
        // Double brackets in a name would be read as a command.
        child.stdin.take()?.write_all(words.replace('[', " ").as_bytes()).ok()
    }

    pub fn stop(&mut self) -> Option<()> {
        self.0.take().map_or(Ok(()), |mut child| child.kill().and_then(|()| child.wait().map(drop))).ok()
    }
}
