//! `tictactoe review`: the coach's note on every move.

use serde::Serialize;
use tictactoe_core::coach::{self, Note, Review};
use tictactoe_core::rules::{Cell, Mark, Position};
use tictactoe_text::coach::{Audience, Medium};
use tictactoe_text::{sentences, t};

use super::board::{self, BAD};
use super::failure::Result;
use super::output::{self, value_name};
use super::records::{Form, Records};
use super::thinking;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe review b2 b1 a1 c3 a3 a2 c1
  tictactoe review --file game.sgf
  tictactoe review - --time 200 --json < games.txt";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    records: Records,
    /// Milliseconds to think about each move
    #[arg(long, value_name = "MS", default_value_t = thinking::DEFAULT_MILLISECONDS)]
    time: u64,
    #[command(flatten)]
    pub format: output::Format,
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
            let moves = review.notes().map(|note| move_report(note, &review, audience(round, None))).collect();
            output::json(&Report { record: round, status: output::status_name(round), moves })
        } else {
            let heading = [round.to_string(), board::draw(round), board::status(round)].join("\n");
            Ok(format!("{heading}\n\n{}", notes(round, &review, None)))
        }
    })
}

pub fn review(round: &Position, milliseconds: u64) -> Review {
    let template = t!(progress_review, bar = "{bar:30}", done = "{pos}", total = "{len}");
    let progress = output::progress(&template, round.moves().len() as u64);
    let mut review = Review::pending(round);
    let add = |note| {
        review.add(note);
        progress.set_position(review.notes().count() as u64);
    };
    coach::review(round, || Some(thinking::budget(milliseconds)), add);
    review
}

fn move_report(note: &Note, review: &Review, audience: Audience) -> MoveReport {
    MoveReport {
        cell: note.cell,
        mark: note.mark,
        before: value_name(note.before().value()),
        after: value_name(note.after().value()),
        better: note.better(),
        comment: audience.in_review(note, review).unwrap_or_else(|| audience.played(note.mark, note.cell)),
    }
}

fn audience(round: &Position, you: Option<Mark>) -> Audience {
    Audience { game: round.game(), you, medium: Medium::Terminal }
}

/// A line for each move, and the summary.
pub fn notes(round: &Position, review: &Review, player: Option<Mark>) -> String {
    if round.moves().is_empty() {
        return t!(review_empty);
    }
    let audience = audience(round, player);
    let line = |note: &Note| {
        let (is_proven, words) = (note.is_mistake(), audience.flag(note));
        let flag = words.map(|flag| format!("{BAD}{}{BAD:#}", t!(review_flagged, is_proven, flag)));
        let played = format!("{:>3}. {} {:<3} ", note.index + 1, note.mark, note.cell.to_string());
        output::hanging(&played, &sentences([flag, audience.in_review(note, review)]))
    };
    let lines: Vec<String> = review.notes().map(line).collect();
    format!("{}\n\n{}", lines.join("\n"), output::wrapped(&audience.summary(review.summary(round))))
}
