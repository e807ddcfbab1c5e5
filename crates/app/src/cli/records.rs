//! Records from the arguments, from a file, or one a line from standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tictactoe_core::import::{self, ImportError, Imported};
use tictactoe_core::rules::{Game, Mark, Position};
use tictactoe_text::{records, t};

use super::failure::{Failure, Result, complain};
use super::lines::{Lines, has_bad_bytes};
use super::output::{say, without_controls};

#[derive(clap::Args, Default)]
pub struct Record {
    /// The game and the moves so far, such as: 5x5k4 c3 b2
    #[arg(value_name = "RECORD", value_hint = clap::ValueHint::Other)]
    words: Vec<OsString>,
    /// Read the game from this file instead: a record, a board, PSQ, SGF, PlayOK or UPGN
    #[arg(long, value_name = "PATH", value_hint = clap::ValueHint::FilePath, conflicts_with = "words")]
    file: Option<PathBuf>,
}

impl Record {
    pub fn position(&self) -> Result<Position> {
        let imported = match self.file()? {
            Some(bytes) => read(&bytes)?,
            None => read_typed(&self.text()?)?,
        };
        position(imported, complain)
    }

    pub fn text(&self) -> Result<String> {
        self.words.join(OsStr::new(" ")).into_string().map_err(|_| not_utf8())
    }

    /// Reads one byte past the size limit at most, since the file may be endless.
    pub fn file(&self) -> Result<Option<Vec<u8>>> {
        let Some(path) = &self.file else { return Ok(None) };
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| file.take(import::MAX_SIZE as u64 + 1).read_to_end(&mut bytes)) {
            Ok(_) => Ok(Some(bytes)),
            Err(error) => {
                let path = without_controls(&path.to_string_lossy());
                Err(Failure::Refused(t!(records_file_failed, path, cause = error.to_string())))
            }
        }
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
            let remark = |cause| complain(t!(input_line, number = lines.number(), cause));
            let imported = if has_bad_bytes(&line) { Err(not_utf8()) } else { read(&line) };
            match imported.and_then(|imported| answer(&position(imported, remark)?)) {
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

fn not_utf8() -> Failure {
    Failure::Refused(t!(input_not_utf8))
}

pub fn read(bytes: &[u8]) -> Result<Imported> {
    import::read(bytes).map_err(refusal)
}

pub fn read_typed(text: &str) -> Result<Imported> {
    match import::read(text.as_bytes()) {
        Err(ImportError::Empty) => Ok(Imported::of(Position::new(Game::CLASSIC, Mark::X))),
        Err(_) if Path::new(text).is_file() => Err(Failure::Refused(t!(records_use_file))),
        imported => imported.map_err(refusal),
    }
}

/// A script could take part of a game for the whole, so a command refuses one that has an illegal move.
fn position(imported: Imported, remark: impl Fn(String)) -> Result<Position> {
    let Imported { record, forfeited_by, remarks, .. } = imported.whole().map_err(refusal)?;
    let forfeit = forfeited_by.map(|mark| t!(records_forfeit_left_out, mark));
    remarks.into_iter().map(records::remark).chain(forfeit).for_each(remark);
    Ok(record)
}

fn refusal(error: ImportError) -> Failure {
    Failure::Refused(records::refusal(&error))
}
