//! `tictactoe match`: two levels against each other.

use tictactoe_core::engine::{Random, Skill};
use tictactoe_core::rules::{Mark, Outcome, Position};
use tictactoe_core::session::Tally;
use tictactoe_text::{errors, games, t};

use super::failure::{Failure, Result};
use super::records::Record;
use super::{output, thinking, values};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe match --x master --o easy
  tictactoe match ultimate o-first --x hard --o medium --rounds 20 --time 100 --json";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    record: Record,
    /// The level, or the strength from 0 to 100, that plays X
    #[arg(long, value_name = "LEVEL", value_parser = values::Skills::FIXED, ignore_case = true)]
    x: Skill,
    /// The level, or the strength from 0 to 100, that plays O
    #[arg(long, value_name = "LEVEL", value_parser = values::Skills::FIXED, ignore_case = true)]
    o: Skill,
    /// How many rounds to play, each from RECORD
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Milliseconds to think about each move
    #[arg(long, value_name = "MS", default_value_t = thinking::DEFAULT_MILLISECONDS)]
    time: u64,
    /// Make the same random choices on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    pub format: output::Format,
}

pub fn run(options: &Options) -> Result {
    let start = options.record.position()?;
    if start.is_over() {
        return Err(Failure::game_over());
    }
    let mut random = thinking::random(options.seed);
    let mut tally = Tally::default();
    let template = t!(progress_match, bar = "{bar:24}", done = "{pos}", total = "{len}", scores = "{wide_msg}");
    let progress = output::progress(&template, options.rounds.into());
    progress.tick();
    for _ in 0..options.rounds {
        if let Some(outcome) = play_round(start.clone(), options, &mut random)? {
            tally.add(outcome, Mark::X);
        }
        progress.set_message(output::scores(tally.by_mark(Mark::X)));
        progress.inc(1);
    }
    progress.finish_and_clear();
    let scores = tally.by_mark(Mark::X);
    if options.format.json {
        output::say(output::json(&scores)?)
    } else {
        let (x, o) = (games::skill(options.x), games::skill(options.o));
        output::say(t!(match_result, x, o, scores = output::scores(scores)))
    }
}

fn play_round(mut position: Position, options: &Options, random: &mut Random) -> Result<Option<Outcome>> {
    let level = |position: &Position| if position.turn() == Mark::X { options.x } else { options.o };
    while let Some(cell) = level(&position).choose(&position, random, &mut thinking::budget(options.time)) {
        position.play(cell).map_err(|cause| Failure::Fatal(t!(match_illegal, cell, cause = errors::illegal(cause))))?;
    }
    Ok(position.outcome())
}
