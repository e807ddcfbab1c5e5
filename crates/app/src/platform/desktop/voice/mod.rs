//! Reads aloud with the system's own speech, from a thread that starts when a screen first asks for a voice.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::cell::OnceCell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::task::Waker;
use std::thread;

use tictactoe_core::save::LanguageTag;
use tictactoe_text::Language;
use tictactoe_ui::host::Voice;

use self::system::Synthesizer;

/// One of the system's voices.
struct Installed {
    /// Such as `pt-BR` or `pt_BR`.
    tag: String,
    /// What the system chooses it by.
    name: String,
}

enum Request {
    Say { words: String, language: Language, asked_for: bool },
    Stop,
}

pub struct VoiceThread {
    waker: Waker,
    voices: Arc<OnceLock<Vec<(Language, String)>>>,
    requests: OnceCell<Sender<Request>>,
    has_spoken: bool,
}

impl VoiceThread {
    pub fn new(waker: Waker) -> Self {
        Self { waker, voices: Arc::default(), requests: OnceCell::new(), has_spoken: false }
    }

    fn requests(&self) -> &Sender<Request> {
        self.requests.get_or_init(|| {
            let (sender, requests) = mpsc::channel();
            let (voices, waker) = (Arc::clone(&self.voices), self.waker.clone());
            // With no thread there is no voice.
            let _ = thread::Builder::new().name("voice".into()).spawn(move || {
                let voices = voices.get_or_init(|| best_for_each_language(&system::voices().unwrap_or_default()));
                waker.wake();
                serve(&requests, voices);
            });
            sender
        })
    }
}

impl Voice for VoiceThread {
    fn speaks(&self, language: Language) -> bool {
        self.requests();
        self.voices.get().is_some_and(|voices| voices.iter().any(|&(other, _)| other == language))
    }

    fn say(&mut self, words: &str, language: Language, asked_for: bool) {
        self.has_spoken = self.requests().send(Request::Say { words: words.into(), language, asked_for }).is_ok();
    }

    fn stop(&mut self) {
        if std::mem::take(&mut self.has_spoken) {
            let _ = self.requests().send(Request::Stop);
        }
    }
}

/// The name of a voice for each language that has one: of its own region if there is one, and otherwise the first.
fn best_for_each_language(installed: &[Installed]) -> Vec<(Language, String)> {
    let best = |language: Language| {
        let tags = installed.iter().filter_map(|voice| Some((LanguageTag::parse(&voice.tag)?, voice)));
        let fitting = tags.filter(|&(tag, _)| Language::for_tag(tag) == Some(language));
        let (_, voice) = fitting.min_by_key(|(tag, _)| !tag.as_str().eq_ignore_ascii_case(language.tag()))?;
        Some((language, voice.name.clone()))
    };
    Language::all().filter_map(best).collect()
}

/// A synthesizer that fails is dropped, and the next words open another.
fn serve(requests: &Receiver<Request>, voices: &[(Language, String)]) {
    let mut open: Option<Synthesizer> = None;
    while let Ok(first) = requests.recv() {
        open = open.and_then(|mut synthesizer| synthesizer.stop().map(|()| synthesizer));
        if let Request::Say { words, language, asked_for } = requests.try_iter().last().unwrap_or(first)
            && let Some((_, voice)) = voices.iter().find(|&&(other, _)| other == language)
            && (asked_for || !system::has_screen_reader())
        {
            let synthesizer = open.or_else(Synthesizer::open);
            open = synthesizer.and_then(|mut synthesizer| synthesizer.say(&words, voice).map(|()| synthesizer));
        }
    }
    open.as_mut().and_then(Synthesizer::stop);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_gets_its_own_regions_voice_or_else_the_first() {
        let installed = ["pt_PT", "pt-br", "en-GB", "en-US", "it-IT", "?"];
        let best = best_for_each_language(&installed.map(|tag| Installed { tag: tag.into(), name: tag.into() }));
        let best: Vec<_> = best.iter().map(|(language, name)| (language.tag(), name.as_str())).collect();
        assert_eq!(best, [("en", "en-GB"), ("pt-BR", "pt-br")]);
    }
}
