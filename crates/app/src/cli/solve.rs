//! `tictactoe solve`: the proven value of a position.

use std::time::{Duration, Instant};

use tictactoe_core::engine::{Budget, Solver};
use tictactoe_text::t;

use super::failure::{Failure, Result};
use super::records::{Form, Records};
use super::{output, thinking};

pub const EXAMPLES: &str = "\
It prints win, tie or loss, or unknown if the time ran out.

Examples:
  tictactoe solve b2 b1
  tictactoe solve 6x5k4
  tictactoe solve gomoku h8 a1 h9 --time 5000";

/// A quick proof shows no progress, which would only flicker.
const QUIET_START: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    records: Records,
    /// Milliseconds to think about each record [default: no limit]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
}

pub fn run(options: &Options) -> Result {
    options.records.answer(Form::Word, |position| {
        if position.is_over() {
            return Err(Failure::game_over());
        }
        let (start, used) = (Instant::now(), options.time.map(thinking::stopwatch));
        let progress = output::progress(&progress_template(options.time), u64::MAX);
        let is_watched = !progress.is_hidden();
        let mut budget = Budget::new(|nodes| {
            if is_watched && start.elapsed() > QUIET_START {
                progress.set_position(nodes);
            }
            used.as_ref().map_or(0.0, |used| used())
        });
        Ok(output::value_name(Solver::new(position.game()).value(position, &mut budget)).into())
    })
}

/// With no limit a proof may take years, so the progress also says how to set one.
fn progress_template(time: Option<u64>) -> String {
    let count = t!(progress_solve, positions = "{human_pos}", time = "{elapsed}");
    if time.is_some() { count } else { format!("{count}\n{}", t!(progress_solve_no_limit)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_names_the_time_option_unless_it_was_given() {
        assert_eq!([None, Some(5000)].map(|time| progress_template(time).contains("--time")), [true, false]);
    }
}
