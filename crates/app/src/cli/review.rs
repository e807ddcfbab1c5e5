//! `tictactoe review`: the coach's note on every move.

use serde::Serialize;
use tictactoe_core::coach::{self, Note, Review};
use tictactoe_core::rules::{Cell, Game, Mark, Position};
use tictactoe_text::{self as text, t};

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
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct MoveReport {
    cell: Cell,
    mark: Mark,
    before: &'static str,
    after: &'static str,
    better: Vec<Cell>,
    comment: String,
}

pub fn run(options: &Options) -> Result {
    options.records.answer(if options.format.json { Form::Json } else { Form::Page }, |round| {
        let review = review(round, options.time);
        if options.format.json {
            let moves = review.notes().map(|note| move_report(note, round.game())).collect();
            output::json(&Report { record: round, status: output::status_name(round), moves })
        } else {
            Ok(page(round, &review))
        }
    })
}

fn review(round: &Position, milliseconds: u64) -> Review {
    let template = t!(progress_review, bar = "{bar:30}", done = "{pos}", total = "{len}");
    let progress = output::progress(&template, round.moves().len() as u64);
    let mut review = Review::pending(round);
    let add = |note| {
        review.add(note);
        progress.inc(1);
    };
    coach::review(round, || Some(thinking::budget(milliseconds)), add);
    review
}

fn move_report(note: &Note, game: Game) -> MoveReport {
    MoveReport {
        cell: note.cell,
        mark: note.mark,
        before: value_name(note.before().value()),
        after: value_name(note.after().value()),
        better: note.better(),
        comment: text::coach::comment(&note.comment, game),
    }
}

fn page(round: &Position, review: &Review) -> String {
    let mut lines = vec![round.to_string(), board::draw(round), board::status(round), String::new()];
    for note in review.notes() {
        let flag = note.flag().map(|flag| t!(review_flagged, flag = text::coach::flag(flag, note.mark)));
        let flag = flag.map_or(String::new(), |flag| format!("{BAD}{flag}{BAD:#} "));
        let comment = text::coach::comment(&note.comment, round.game());
        lines.push(format!("{:>3}. {} {:<3} {flag}{comment}", note.index + 1, note.mark, note.cell.to_string()));
    }
    if round.moves().is_empty() {
        lines.push(t!(review_empty));
    } else {
        lines.extend([String::new(), text::coach::summary(review.summary(round))]);
    }
    lines.join("\n")
}
