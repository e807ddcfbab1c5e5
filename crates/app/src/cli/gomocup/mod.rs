//! Master as an engine for Gomocup (Piskvork) match managers, in five in a row, freestyle or exact.
//!
//! No reply repeats any of the input, so nothing that is sent can reach a terminal or a log.

mod inbox;
mod limits;
mod stones;
#[cfg(test)]
mod tests;

use std::io::{BufRead, Write};
use std::sync::Arc;
use std::time::Instant;

use tictactoe_core::engine::{Budget, Random, grid_move_among};

use super::lines::Unreadable;
use super::thinking;
use inbox::{EndSignal, Inbox};
use limits::Limits;
use stones::{Refusal, Stones};

const ABOUT: &str = concat!("name=\"Tic-Tac-Toe\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

type Reply = Result<String, Refusal>;

/// Answers a manager's commands until END or the end of the input.
pub fn run(input: impl BufRead + Send + 'static, mut output: impl Write) -> super::failure::Result {
    let input = Inbox::open(input).map_err(Unreadable::Io)?;
    let end_signal = Arc::clone(&input.end_signal);
    let mut brain = Brain {
        stones: Err("send START first"),
        limits: Limits::default(),
        random: thinking::random(None),
        end_signal,
    };
    while let Some(line) = input.next_line()? {
        let asked = Instant::now();
        let reply = match first_word(&line) {
            ("INFO", setting) => {
                let (key, value) = first_word(setting);
                brain.limits.set(key, value);
                continue;
            }
            ("ABOUT", _) => Ok(ABOUT.to_owned()),
            ("START", size) => {
                let (width, height) = sides(size).unwrap_or((size, size));
                brain.start(Stones::new(width, height))
            }
            ("RECTSTART", size) => {
                let (width, height) = sides(size).unwrap_or_default();
                brain.start(Stones::new(width, height))
            }
            ("RESTART", _) => brain.start(brain.cleared()),
            ("BEGIN", _) => brain.begin(asked),
            ("TURN", cell) => brain.turn(cell, asked),
            ("BOARD", _) => match read_board(&input, brain.cleared())? {
                Some(stones) => stones.and_then(|stones| brain.answer(stones, asked)),
                None => break,
            },
            ("TAKEBACK", cell) => brain.take_back(cell),
            ("SWAP2BOARD", _) => match read_board(&input, brain.cleared())? {
                Some(_) => Ok("UNKNOWN command: Swap2 and other opening rules are not played".to_owned()),
                None => break,
            },
            _ => Ok("UNKNOWN command".to_owned()),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|refusal| format!("ERROR {refusal}")))?;
        output.flush()?;
    }
    Ok(())
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn sides(size: &str) -> Option<(&str, &str)> {
    size.split_once(',').or(size.split_once(char::is_whitespace))
}

/// Reads up to DONE even after a bad stone, since the manager expects one answer to the whole.
fn read_board(
    input: &Inbox,
    mut stones: Result<Stones, Refusal>,
) -> Result<Option<Result<Stones, Refusal>>, Unreadable> {
    while let Some(line) = input.next_line()? {
        if line == "DONE" {
            return Ok(Some(stones));
        }
        stones = stones.and_then(|mut stones| stones.place_listed(&line).map(|()| stones));
    }
    Ok(None)
}

struct Brain {
    /// The board, or why there is none.
    stones: Result<Stones, Refusal>,
    limits: Limits,
    random: Random,
    end_signal: Arc<EndSignal>,
}

impl Brain {
    fn cleared(&self) -> Result<Stones, Refusal> {
        self.stones.clone().map(Stones::cleared)
    }

    fn start(&mut self, stones: Result<Stones, Refusal>) -> Reply {
        self.stones = Ok(stones?);
        self.limits.start_match();
        Ok("OK".to_owned())
    }

    fn begin(&mut self, asked: Instant) -> Reply {
        let stones = self.stones.clone()?;
        if stones.placed.is_empty() { self.answer(stones, asked) } else { Err("the game has already begun") }
    }

    fn turn(&mut self, cell: &str, asked: Instant) -> Reply {
        let mut stones = self.stones.clone()?;
        stones.check_unwon(self.limits.check()?)?;
        stones.place(cell, false)?;
        self.answer(stones, asked)
    }

    fn take_back(&mut self, cell: &str) -> Reply {
        self.stones.as_mut().map_err(|refusal| *refusal)?.take_back(cell)?;
        Ok("OK".to_owned())
    }

    /// Takes over a position and moves in it. Refused settings leave the old one, for another try.
    fn answer(&mut self, stones: Stones, asked: Instant) -> Reply {
        let rule = self.limits.check()?;
        self.stones = Ok(stones);
        let stones = self.stones.as_mut().map_err(|refusal| *refusal)?;
        stones.check_unwon(rule)?;
        let time = self.limits.thinking_time();
        let is_over = || time.is_zero() || self.end_signal.stops_search(asked);
        let mut budget = Budget::new(|_| if is_over() { 1.0 } else { asked.elapsed().div_duration_f64(time) });
        let cell = grid_move_among(
            stones.shape.with_rule(rule),
            &stones.placed,
            self.limits.table_bytes(),
            &mut self.random,
            &mut budget,
        )
        .ok_or("the board is full")?;
        stones.placed.push((cell, true));
        self.limits.spend(asked.elapsed());
        Ok(format!("{},{}", cell.col, cell.row))
    }
}
