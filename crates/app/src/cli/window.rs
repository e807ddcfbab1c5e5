//! `tictactoe open`, and `tictactoe` with no command: the window, or the terminal game where there is no display.

use std::io::{self, IsTerminal};

use tictactoe_core::learn::{Topic, UnknownTopic};
use tictactoe_core::record::printable;
use tictactoe_core::room::Invitation;
use tictactoe_text::{Language, t};

use super::failure::{Failure, Result, complain};
use super::play;
use super::records::{self, Record};
use crate::platform::{self, Given, StartFailure};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe open gomoku h8 h9
  tictactoe open --file game.psq
  tictactoe open 'https://example.org/#room=QK7M-RX4D'
  tictactoe open '#lesson=corner-trap'";

#[derive(clap::Args)]
#[command(mut_arg("words", |words| {
    words.value_name("RECORD | LINK").help("A game and its moves, such as: 5x5k4 c3 b2. Or a link to a game, a room, a class or a lesson")
}))]
pub struct Options {
    #[command(flatten)]
    record: Record,
}

pub fn run(language: Option<Language>) -> Result {
    match platform::open_window(Given { language, ..Given::default() }) {
        Ok(()) => Ok(()),
        Err(StartFailure::NoDisplay) if io::stdin().is_terminal() && io::stdout().is_terminal() => {
            complain(t!(play_instead_of_window) + "\n");
            play::run(&play::Options::default())
        }
        Err(failure) => Err(Failure::Fatal(failure.to_string())),
    }
}

/// What the window would refuse is refused here, before it opens. Any remark is left for the window to make.
pub fn open(options: &Options, language: Option<Language>) -> Result {
    let given = match (options.record.file()?, options.record.text()?) {
        (Some(file), _) => {
            records::read(&file)?;
            Given { file: Some(file), text: None, language }
        }
        (None, text) if text.trim().is_empty() => return run(language),
        (None, text) => {
            if Invitation::is_meant(&text) {
                Invitation::parse(&text).ok_or_else(|| Failure::Refused(t!(not_an_invitation)))?;
            } else if let Some(topic) = Topic::in_link(&text) {
                topic.map_err(|UnknownTopic(name)| Failure::Refused(t!(unknown_topic, name = printable(&name))))?;
            } else {
                records::read_typed(&text)?;
            }
            Given { text: Some(text), file: None, language }
        }
    };
    platform::open_window(given).map_err(|failure| Failure::Fatal(failure.to_string()))
}

/// On Windows a double click has no console, so the failure also goes in a message box.
pub fn report_without_console(failure: &Failure) {
    if let Failure::Refused(cause) | Failure::Fatal(cause) = failure {
        platform::show_if_no_console(cause);
    }
}
