//! Writing to a terminal or a pipe, and the words that scripts rely on.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use textwrap::WordSeparator;
use textwrap::core::display_width;
use tictactoe_core::engine::Value;
use tictactoe_core::rules::{Mark, Outcome, Position};
use tictactoe_core::session::Scores;
use tictactoe_text::{needs_no_space, t};

use super::failure::Result;

#[derive(clap::Args)]
pub struct Format {
    /// Answer in one line of JSON
    #[arg(long)]
    pub json: bool,
}

/// Prints and flushes. Colours are dropped unless a terminal wants them.
pub fn print(text: impl Display) -> Result {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.to_string().as_bytes())?;
    Ok(stdout.flush()?)
}

pub fn say(line: impl Display) -> Result {
    print(format_args!("{line}\n"))
}

/// Prose, broken into lines that fit the terminal. A pipe gets it unbroken.
pub fn wrapped(prose: &str) -> String {
    hanging("", prose)
}

/// As [`wrapped`], after a label under which the later lines are indented.
pub fn hanging(label: &str, prose: &str) -> String {
    let width = console::Term::stdout().size_checked().map(|(_, columns)| columns);
    let indent = " ".repeat(display_width(label));
    // Unicode's rules would also break a link at its slashes, and Korean within its words.
    let separator =
        if prose.contains(needs_no_space) { WordSeparator::UnicodeBreakProperties } else { WordSeparator::AsciiSpace };
    let options = textwrap::Options::new(width.map_or(usize::MAX, usize::from)).word_separator(separator);
    textwrap::fill(prose, options.initial_indent(label).subsequent_indent(&indent)).trim_end().into()
}

pub fn tell(prose: impl AsRef<str>) -> Result {
    say(wrapped(prose.as_ref()))
}

pub fn json(answer: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(answer).map_err(io::Error::from)?)
}

/// Shows on standard error, if that is a terminal, and leaves nothing behind.
pub fn progress(template: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear)
}

pub fn value_name(value: Option<Value>) -> &'static str {
    match value {
        Some(Value::Win) => "win",
        Some(Value::Tie) => "tie",
        Some(Value::Loss) => "loss",
        None => "unknown",
    }
}

pub fn status_name(position: &Position) -> &'static str {
    match position.outcome() {
        None => "playing",
        Some(Outcome::Won(Mark::X)) => "x-won",
        Some(Outcome::Won(Mark::O)) => "o-won",
        Some(Outcome::Tie) => "tie",
    }
}

pub fn scores(Scores { x, o, ties }: Scores) -> String {
    t!(scores_line, x, o, ties)
}

pub fn without_controls(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() }).collect()
}
