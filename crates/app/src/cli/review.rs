//! `tictactoe review`: the coach's note on every move.

use serde::Serialize;
use tictactoe_core::coach::{self, Note, Review};
use tictactoe_core::rules::{Cell, Mark, Position};

use super::board::{self, BAD};
use super::output::{self, value_name};
use super::records::{Form, Records};
use super::{Result, thinking};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe review b2 b1 a1 c3 a3 a2 c1
  tictactoe review - --time 200 --json < games.txt";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    records: Records,
    /// Milliseconds to think about each move
    #[arg(long, value_name = "MS", default_value_t = thinking::DEFAULT_MILLISECONDS)]
    time: u64,
    #[command(flatten)]
    format: output::Format,
}

#[derive(Serialize)]
struct Report<'a> {
    record: &'a Position,
    status: &'static str,
    moves: Vec<MoveReport<'a>>,
}

#[derive(Serialize)]
struct MoveReport<'a> {
    cell: Cell,
    mark: Mark,
    before: &'static str,
    after: &'static str,
    better: Vec<Cell>,
    comment: &'a str,
}

pub fn run(options: &Options) -> Result {
    options.records.answer(if options.format.json { Form::Json } else { Form::Page }, |round| {
        let review = review(round, options.time);
        if options.format.json {
            let moves = review.notes().map(move_report).collect();
            output::json(&Report { record: round, status: output::status_name(round), moves })
        } else {
            Ok(page(round, &review))
        }
    })
}

fn review(round: &Position, milliseconds: u64) -> Review {
    let progress = output::progress("Reviewing [{bar:30}] {pos}/{len} moves", round.moves().len() as u64);
    let mut review = Review::pending(round);
    let add = |note| {
        review.add(note);
        progress.inc(1);
    };
    coach::review(round, || Some(thinking::budget(milliseconds)), add);
    review
}

fn move_report(note: &Note) -> MoveReport<'_> {
    MoveReport {
        cell: note.cell,
        mark: note.mark,
        before: value_name(note.before().value()),
        after: value_name(note.after().value()),
        better: note.better(),
        comment: &note.comment,
    }
}

fn page(round: &Position, review: &Review) -> String {
    let mut lines = vec![round.to_string(), board::draw(round), board::status(round), String::new()];
    for note in review.notes() {
        let flag = note.headline().map_or(String::new(), |headline| format!("{BAD}?? {headline}.{BAD:#} "));
        lines.push(format!("{:>3}. {} {:<3} {flag}{}", note.index + 1, note.mark, note.cell.to_string(), note.comment));
    }
    if round.moves().is_empty() {
        lines.push("There are no moves to review.".into());
    } else {
        lines.extend([String::new(), review.summary(round)]);
    }
    lines.join("\n")
}
