//! Whatever is shown or spoken on the tour comes from the catalogue.

use std::collections::BTreeSet;

use tictactoe_core::room::Invitation;
use tictactoe_core::rules::Cell;
use tictactoe_testkit::FakeWindow;
use tictactoe_testkit::tour::{Observer, PUPILS, Tour};
use tictactoe_text::Language;

use crate::window::words_in;

/// What the tour types, and the names of files and keys.
const NOT_TRANSLATED: [&str; 5] = ["Zoë", "Bartholomew Williams", "save.damaged-1.json", "tictactoe-save.json", "F10"];

/// The words that have two plain letters in a row.
#[derive(Default)]
struct PlainWords(BTreeSet<String>);

impl Observer for PlainWords {
    fn frame(&mut self, window: &mut FakeWindow) {
        let drawn: Vec<String> = words_in(window.scene()).map(|words| words.text).collect();
        let spoken = window.nodes().iter().flat_map(|(_, node)| [node.label(), node.value(), node.description()]);
        let is_plain = |word: &&str| word.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
        for text in drawn.iter().map(String::as_str).chain(spoken.flatten()) {
            let words = text.split([' ', '\n', '’']).filter(is_plain);
            self.0.extend(words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()).into()));
        }
    }

    fn stop(&mut self, _: &'static str, _: &mut FakeWindow) {}
}

#[test]
fn no_text_misses_the_catalogue() {
    let tour = Tour { language: Language::PSEUDO, ..Tour::usual([1280, 2000]) };
    let PlainWords(mut words) = tour.take(PlainWords::default()).unwrap();
    assert!(words.contains("Bartholomew"), "plain words are not being noticed");
    let known = || NOT_TRANSLATED.into_iter().chain([PUPILS]).chain(Language::all().map(Language::name));
    let is_data = |word: &str| Invitation::parse(word).is_some() || Cell::parse(word).is_some();
    words.retain(|word| !is_data(word) && !known().any(|text| text.contains(word.as_str())));
    assert_eq!(words, BTreeSet::new());
}
