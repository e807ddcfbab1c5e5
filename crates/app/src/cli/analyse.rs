//! `tictactoe analyse`: what every move leads to, and the coach's hint.

use anstyle::Style;
use serde::Serialize;
use tictactoe_core::coach::{self, Advice};
use tictactoe_core::engine::{Finding, Value};
use tictactoe_core::rules::{Cell, Line, Mark, Position};
use tictactoe_text::coach::Medium;
use tictactoe_text::{self as text, t};

use super::board::{self, Label};
use super::failure::Result;
use super::output::{self, value_name};
use super::records::{Form, Records};
use super::thinking;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe analyse b2 b1
  tictactoe analyse 5x5k4 c3 a1 --time 5000
  tictactoe analyse ultimate e5 --time 0 --json";

/// Wider boards would not fit a terminal with words in their cells.
const WIDEST_WITH_WORDS: u8 = 6;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    records: Records,
    /// Milliseconds to think about each record. 0 gives only what the rules say
    #[arg(long, value_name = "MS", default_value_t = thinking::DEFAULT_MILLISECONDS)]
    time: u64,
    #[command(flatten)]
    pub format: output::Format,
}

#[derive(Serialize)]
struct Report<'a> {
    record: &'a Position,
    status: &'static str,
    turn: Option<Mark>,
    lines: Vec<Line>,
    value: Option<&'static str>,
    best: Option<Cell>,
    reason: Option<String>,
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct MoveReport {
    cell: Cell,
    value: &'static str,
    plies: Option<u16>,
}

pub fn run(options: &Options) -> Result {
    options.records.answer(if options.format.json { Form::Json } else { Form::Page }, |position| {
        let advice = coach::advise(position, &mut thinking::budget(options.time));
        if options.format.json { output::json(&report(position, &advice)) } else { Ok(page(position, &advice)) }
    })
}

fn report<'a>(position: &'a Position, Advice { analysis, hint }: &Advice) -> Report<'a> {
    let is_playing = !position.is_over();
    let move_report = |&(cell, finding): &(Cell, Finding)| MoveReport {
        cell,
        value: value_name(finding.value()),
        plies: finding.plies,
    };
    Report {
        record: position,
        status: output::status_name(position),
        turn: is_playing.then(|| position.turn()),
        lines: position.lines(),
        value: is_playing.then(|| value_name(analysis.overall().value())),
        best: hint.as_ref().map(|hint| hint.cell),
        reason: hint.as_ref().map(|hint| text::coach::hint(hint, position.game(), Medium::Terminal)),
        moves: analysis.0.iter().map(move_report).collect(),
    }
}

fn page(position: &Position, Advice { analysis, hint }: &Advice) -> String {
    let in_words = position.game().width() <= WIDEST_WITH_WORDS;
    let mut lines = vec![position.to_string(), board::draw_with(position, |cell| label(analysis.of(cell), in_words))];
    if position.is_over() {
        lines.push(board::status(position));
        return lines.join("\n");
    }
    if !in_words {
        lines.push(t!(analyse_key));
    }
    let mover = position.turn();
    let prospect = match analysis.overall().value() {
        Some(Value::Win) => t!(analyse_can_win, winner = mover),
        Some(Value::Tie) => t!(analyse_tie),
        Some(Value::Loss) => t!(analyse_can_win, winner = mover.other()),
        None => t!(analyse_unknown),
    };
    lines.push(text::sentences([Some(board::status(position)), Some(prospect)]));
    lines.extend(
        hint.iter().map(|hint| t!(hint_is, reason = text::coach::hint(hint, position.game(), Medium::Terminal))),
    );
    lines.join("\n")
}

fn label(finding: Finding, in_words: bool) -> Label {
    let (symbol, style) = match finding.value() {
        Some(Value::Win) => ("+", board::GOOD),
        Some(Value::Tie) => ("=", Style::new()),
        Some(Value::Loss) => ("-", board::BAD),
        None => ("?", Style::new()),
    };
    (text::coach::move_value(finding).filter(|_| in_words).unwrap_or_else(|| symbol.into()), style)
}
