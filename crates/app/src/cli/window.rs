//! `tictactoe` with no command: the window, or the terminal game where there is no display.

use std::io::{self, IsTerminal};

use tictactoe_text::t;

use super::output::complain;
use super::{Failure, Result, play};
use crate::platform::{self, StartFailure};

pub fn run() -> Result {
    match platform::open_window() {
        Ok(()) => Ok(()),
        Err(StartFailure::NoDisplay) if io::stdin().is_terminal() && io::stdout().is_terminal() => {
            complain(t!(play_instead_of_window) + "\n");
            play::run(&play::Options::default())
        }
        Err(failure) => Err(Failure::Fatal(failure.to_string())),
    }
}
