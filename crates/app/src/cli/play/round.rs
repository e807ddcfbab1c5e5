//! The board and the result, as both kinds of game at the prompt print them.

use tictactoe_core::rules::{Mark, Position};
use tictactoe_text::{sentences, t};

use super::prompt;
use crate::cli::board;
use crate::cli::failure::Result;
use crate::cli::output::{self, say};

/// The board, and the result and the scores if the round is over.
pub fn show(position: &Position, forfeited_by: Option<Mark>, scores: &str) -> Result {
    say(format_args!("\n{}\n", board::draw(position)))?;
    let result = match forfeited_by {
        Some(mark) => t!(status_forfeited, loser = mark, winner = mark.other()),
        None if position.is_over() => board::status(position),
        None => return Ok(()),
    };
    let record = t!(play_record, record = position.to_string());
    let result = sentences([Some(result), prompt::is_typed().then(|| t!(play_try_review))]);
    say(format_args!("{}\n{record}\n{scores}", output::wrapped(&result)))
}
