//! Records from the arguments, or one a line from standard input.

use std::ffi::{OsStr, OsString};
use std::io;

use tictactoe_core::rules::Position;
use tictactoe_text::{errors, t};

use super::lines::Lines;
use super::output::{complain, say};
use super::{Failure, Result};

#[derive(clap::Args, Default)]
pub struct Record {
    /// The game and the moves so far, such as: 5x5k4 c3 b2
    #[arg(value_name = "RECORD", value_hint = clap::ValueHint::Other)]
    words: Vec<OsString>,
}

impl Record {
    pub fn position(&self) -> Result<Position> {
        parse(self.words.join(OsStr::new(" ")).as_encoded_bytes())
    }
}

#[derive(clap::Args)]
#[command(mut_arg("words", |words| {
    words.help("The game and the moves so far, such as: 5x5k4 c3 b2. Or - for a record a line from standard input")
}))]
pub struct Records {
    #[command(flatten)]
    record: Record,
}

/// What an answer looks like, and so what stands in for it after a bad line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Word,
    Json,
    /// Several lines, which a blank line parts from the next answer.
    Page,
}

impl Form {
    fn print(self, answer: &str) -> Result {
        say(format_args!("{answer}{}", if self == Self::Page { "\n" } else { "" }))
    }

    fn refuse(self, line: u64, cause: &str) -> Result {
        complain(t!(input_line, number = line, cause));
        match self {
            Self::Json => say(serde_json::json!({ "error": cause })),
            Self::Word | Self::Page => self.print("error"),
        }
    }
}

impl Records {
    /// Prints the answer to each record before reading the next.
    pub fn answer(&self, form: Form, mut answer: impl FnMut(&Position) -> Result<String>) -> Result {
        if self.record.words != ["-"] {
            return say(answer(&self.record.position()?)?);
        }
        let mut lines = Lines::new(io::stdin().lock());
        let mut ending = Ok(());
        loop {
            let line = match lines.read() {
                Ok(Some(line)) if is_skipped(&line) => continue,
                Ok(Some(line)) => line,
                Ok(None) => return ending,
                Err(cause) => return form.refuse(lines.number(), &cause.words()).and(Err(Failure::BadLines)),
            };
            match parse(&line).and_then(|position| answer(&position)) {
                Ok(text) => form.print(&text)?,
                Err(Failure::Refused(cause)) => {
                    form.refuse(lines.number(), &cause)?;
                    ending = Err(Failure::BadLines);
                }
                Err(failure) => return Err(failure),
            }
        }
    }
}

/// Whether a line is blank or a comment. A comment may be in any encoding.
fn is_skipped(line: &[u8]) -> bool {
    let first = String::from_utf8_lossy(line).chars().find(|&c| !c.is_whitespace() && c != '\u{feff}');
    matches!(first, None | Some('#'))
}

fn parse(bytes: &[u8]) -> Result<Position> {
    let text = str::from_utf8(bytes).map_err(|_| Failure::Refused(t!(input_not_utf8)))?;
    text.parse().map_err(|cause| Failure::Refused(errors::record(&cause)))
}
