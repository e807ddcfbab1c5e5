//! `tictactoe move`: the computer's move.

use tictactoe_core::engine::Skill;

use super::failure::{Failure, Result};
use super::records::{Form, Records};
use super::{thinking, values};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe move b2 a1 c3
  tictactoe move gomoku h8 i9 --level hard --time 200
  tictactoe move - < records.txt";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    records: Records,
    /// How well the computer plays: a level, or a strength from 0 to 100
    #[arg(long, default_value = "master", value_parser = values::Skills::FIXED, ignore_case = true)]
    level: Skill,
    /// Milliseconds to think about each move
    #[arg(long, value_name = "MS", default_value_t = thinking::DEFAULT_MILLISECONDS)]
    time: u64,
    /// Make the same random choices on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result {
    let mut random = thinking::random(options.seed);
    options.records.answer(Form::Word, |position| {
        let cell = options.level.choose(position, &mut random, &mut thinking::budget(options.time));
        cell.map(|cell| cell.to_string()).ok_or_else(Failure::game_over)
    })
}
