//! Following the system's language, and picking another.

use tictactoe_core::save::{self, LanguageTag};
use tictactoe_testkit::{FakeHost, SystemFonts};
use tictactoe_text::Language;
use tictactoe_ui::DEFAULT_SIZE;
use tictactoe_ui::host::Place;

use crate::window::{Window, ancestors};

const TALL: [f32; 2] = [420.0, 1400.0];

fn language(tag: &str) -> Language {
    Language::for_tag(LanguageTag::parse(tag).unwrap()).unwrap()
}

fn saved_with(language: &str) -> save::Opened {
    save::open(format!(r#"{{"version":2,"preferences":{{"language":{language}}},"session":{{}}}}"#).as_bytes()).unwrap()
}

#[test]
fn a_picked_language_is_used_at_once_and_kept() {
    let mut window = Window::open(Default::default(), TALL);
    window.menu("Settings").click("Language").sees(&["English", "Deutsch", "Русский", "日本語", "한국어", "简体中文"]);
    assert!(window.is_on("Same as this device"));
    assert_eq!(window.find("Русский").language(), Some("ru"));
    window.click("Español").sees(&["Idioma", "English"]);
    assert!(window.is_on("Español") && window.focused() == "Español" && window.heard().contains("Idioma"));
    assert!(window.host.borrow().saved.to_text().contains(r#""es""#));

    let mut window = window.reopened();
    window.click("Jugar").play("b2");
    assert_eq!(ancestors(&window.fake, window.entry("b2").0).find_map(|node| node.language()), Some("es"));
    assert!(window.record().starts_with("classic b2"));
}

#[test]
fn a_language_with_no_font_is_named_in_english_and_the_game_stays_readable() {
    let host = FakeHost { system_fonts: SystemFonts::Missing, language: language("ja"), ..FakeHost::default() };
    let mut window = Window::on_host(host, Place::Window, Default::default(), TALL);
    window.sees(&["No font for Japanese"]).click("OK").menu("Settings").click("Language");
    window.click("Korean").sees(&["No font for Korean"]).click("OK");
    assert_eq!(window.host.borrow().saved.preferences.language, None);
    window.click("Deutsch").sees(&["Sprache", "Simplified Chinese"]);
}

#[test]
fn the_systems_language_is_followed_and_is_not_saved() {
    let mut window = Window::open(Default::default(), TALL);
    window.menu("Settings").click("Language").click("English");
    window.host.borrow_mut().language = language("de");
    window.click("Same as this device").sees(&["Sprache"]);
    assert_eq!(window.host.borrow().saved.preferences.language, None);
}

#[test]
fn a_later_versions_language_is_kept_for_it() {
    let opened = saved_with(r#""it""#);
    assert_eq!(opened.left_out, []);
    let mut window = Window::open(opened.saved, DEFAULT_SIZE);
    window.click("Play").play("b2");
    assert_eq!(window.host.borrow().saved.preferences.language.unwrap().as_str(), "it");
}

#[test]
fn a_language_that_is_no_tag_is_left_out() {
    for bad in ["7", r#""""#, r#""e s""#, r#""es-""#, &format!("{:?}", "a".repeat(36))] {
        assert_eq!(saved_with(bad).left_out, [save::LeftOut::Preferences], "{bad}");
    }
}
