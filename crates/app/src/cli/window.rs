//! `tictactoe` with no command.

use super::{Result, play};

pub fn run() -> Result {
    play::run(&play::Options::default())
}
