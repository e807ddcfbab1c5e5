//! Asking for an entry: with line editing on a terminal, and plainly anywhere else.

use std::io::{self, IsTerminal, StdinLock};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::cli::failure::Result;
use crate::cli::lines::{Lines, Unreadable};
use crate::cli::output::{print, say};

/// A person may get it wrong for ever. A pipe that does so this often in a row is not playing.
pub const MOST_WRONG_ENTRIES: u32 = 100;

pub enum Prompt {
    Edited(Box<DefaultEditor>),
    Plain(Lines<StdinLock<'static>>),
}

pub fn is_typed() -> bool {
    io::stdin().is_terminal()
}

impl Prompt {
    pub fn open() -> Self {
        let is_terminal = is_typed() && io::stdout().is_terminal();
        let editor = is_terminal.then(|| DefaultEditor::with_config(Config::builder().auto_add_history(true).build()));
        match editor {
            Some(Ok(editor)) => Self::Edited(Box::new(editor)),
            _ => Self::Plain(Lines::new(io::stdin().lock())),
        }
    }

    /// None at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        match self {
            Self::Edited(editor) => match editor.readline(prompt) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                // A key that is not UTF-8 spoils only its own entry.
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Ok(Some(String::new())),
                Err(error) => Err(Unreadable::Io(io::Error::other(error)).into()),
            },
            Self::Plain(lines) => {
                print(prompt)?;
                let line = lines.read();
                // A terminal echoes the Enter that ends the prompt's line. Nothing else does.
                if !(is_typed() && matches!(line, Ok(Some(_)))) {
                    say("")?;
                }
                Ok(line?.map(|line| String::from_utf8_lossy(&line).into_owned()))
            }
        }
    }
}
