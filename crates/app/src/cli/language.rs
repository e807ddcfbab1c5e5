//! Which language a command speaks. A script gets English unless it asks, and JSON is always English.

use std::io::{self, IsTerminal};

use tictactoe_core::save::LanguageTag;
use tictactoe_text::Language;

use super::arguments::Command;
use super::failure::complain;
use crate::platform::system_language;

/// English stands in for one that there is no translation for.
pub fn asked_for(tag: LanguageTag) -> Language {
    Language::for_tag(tag).unwrap_or_else(|| {
        let tags = Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
        complain(format!(
            "there is no translation for {}, so this is in English. The languages are {tags}.",
            tag.as_str()
        ));
        Language::ENGLISH
    })
}

pub fn of(command: Option<&Command>, asked: Option<Language>) -> Language {
    let is_for_a_program = match command {
        Some(Command::Analyse(options)) => options.format.json,
        Some(Command::Review(options)) => options.format.json,
        Some(Command::Match(options)) => options.format.json,
        other => matches!(other, Some(Command::Gomocup)),
    };
    let is_for_a_player = match command {
        // Once it is open, the window follows the system whoever started it.
        None | Some(Command::Open(_)) => io::stderr().is_terminal() || cfg!(windows) && command.is_none(),
        Some(Command::Play(_)) => io::stdin().is_terminal() && io::stdout().is_terminal(),
        Some(_) => false,
    };
    asked.filter(|_| !is_for_a_program).or_else(|| is_for_a_player.then(system_language)).unwrap_or_default()
}
