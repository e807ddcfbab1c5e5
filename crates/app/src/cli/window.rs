//! `tictactoe` with no command: the window, or the terminal game where there is no display.

use std::io::{self, IsTerminal};

use super::output::complain;
use super::{Failure, Result, play};
use crate::platform;

pub fn run() -> Result {
    match platform::open_window() {
        Ok(()) => Ok(()),
        Err(failure) if failure.is_no_display() && io::stdin().is_terminal() && io::stdout().is_terminal() => {
            complain("there is no display for a window, so let us play in the terminal.\n");
            play::run(&play::Options::default())
        }
        Err(failure) => Err(Failure::Fatal(failure.to_string())),
    }
}
