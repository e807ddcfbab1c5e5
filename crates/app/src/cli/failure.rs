//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use tictactoe_text::t;

use super::lines::Unreadable;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Also `--help` and `--version`, which clap reports in the same way.
    Usage(clap::Error),
    /// Something wrong with one record or line. The lines after it can still be answered.
    Refused(String),
    /// Something that ends the run.
    Fatal(String),
    /// Bad lines, each of which has been named already.
    BadLines,
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Unreadable> for Failure {
    fn from(cause: Unreadable) -> Self {
        Self::Fatal(cause.words())
    }
}

impl Failure {
    pub fn game_over() -> Self {
        Self::Refused(t!(illegal_over))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(error) => {
                return match error.print() {
                    _ if error.use_stderr() => ExitCode::from(2),
                    Ok(()) => ExitCode::SUCCESS,
                    Err(error) => Self::Output(error).report(),
                };
            }
            // The reader has all that it wants, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => complain(t!(output_failed, cause = error.to_string())),
            Self::Refused(cause) | Self::Fatal(cause) => complain(cause),
            Self::BadLines => {}
        }
        ExitCode::FAILURE
    }
}

pub fn complain(cause: impl Display) {
    // With standard error gone too, only the exit status is left to tell.
    let _ = io::stderr().write_all(format!("tictactoe: {cause}\n").as_bytes());
}
