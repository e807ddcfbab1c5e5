//! `tictactoe open`, and `tictactoe` with no command: the window, or the terminal game where there is no display.

use std::io::{self, IsTerminal};

use tictactoe_core::record::{Sent, record_in};
use tictactoe_core::room::Invitation;
use tictactoe_text::{errors, t};

use super::output::complain;
use super::{Failure, Result, play};
use crate::platform::{self, StartFailure};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe open gomoku h8 h9
  tictactoe open 'https://example.org/#room=QK7M-RX4D'";

#[derive(clap::Args)]
pub struct Options {
    /// A game and its moves, such as: 5x5k4 c3 b2. Or a link to a game or a room
    #[arg(value_name = "RECORD | LINK", value_hint = clap::ValueHint::Other)]
    words: Vec<String>,
}

pub fn run() -> Result {
    match platform::open_window(None) {
        Ok(()) => Ok(()),
        Err(StartFailure::NoDisplay) if io::stdin().is_terminal() && io::stdout().is_terminal() => {
            complain(t!(play_instead_of_window) + "\n");
            play::run(&play::Options::default())
        }
        Err(failure) => Err(Failure::Fatal(failure.to_string())),
    }
}

pub fn open(options: &Options) -> Result {
    let text = options.words.join(" ");
    if text.trim().is_empty() {
        return run();
    }
    if Invitation::is_meant(&text) {
        Invitation::parse(&text).ok_or_else(|| Failure::Refused(t!(not_an_invitation)))?;
    } else {
        record_in(&text).parse::<Sent>().map_err(|cause| Failure::Refused(errors::record(&cause)))?;
    }
    platform::open_window(Some(text)).map_err(|failure| Failure::Fatal(failure.to_string()))
}
