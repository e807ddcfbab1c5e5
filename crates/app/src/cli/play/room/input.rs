//! Entries, read on a thread so that the friend's news is not held up. Each is read only when it has been asked for.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::cli::failure::Result;
use crate::cli::lines::{Lines, Unreadable};
use crate::cli::output::{print, say};
use crate::cli::play::prompt;

type LineRead = std::result::Result<Option<Vec<u8>>, Unreadable>;

pub enum Wakeup {
    SocketEvent,
    Typed(LineRead),
}

pub struct Input {
    requests: Sender<()>,
    is_reading: bool,
    /// The prompt is the last thing on the screen, and its line has not been ended.
    is_prompting: bool,
}

impl Input {
    pub fn new(events: Sender<Wakeup>) -> Self {
        let (requests, asked) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = Lines::new(io::stdin().lock());
            asked.iter().try_for_each(|()| events.send(Wakeup::Typed(lines.read())))
        });
        Self { requests, is_reading: false, is_prompting: false }
    }

    pub fn ask(&mut self, prompt: &str) -> Result {
        if !std::mem::replace(&mut self.is_prompting, true) {
            print(format_args!("{prompt} "))?;
        }
        if !std::mem::replace(&mut self.is_reading, true) {
            self.requests.send(()).map_err(|error| Unreadable::Io(io::Error::other(error)))?;
        }
        Ok(())
    }

    /// Ends the prompt's line, so that news can be printed. The prompt is then shown again.
    pub fn end_prompt_line(&mut self) -> Result {
        if std::mem::take(&mut self.is_prompting) { say("") } else { Ok(()) }
    }

    /// None at the end of the input.
    pub fn receive(&mut self, line: LineRead) -> Result<Option<String>> {
        self.is_reading = false;
        // A terminal echoes the Enter that ends the prompt's line. Nothing else does.
        self.is_prompting &= !(prompt::is_typed() && matches!(line, Ok(Some(_))));
        self.end_prompt_line()?;
        Ok(line?.map(|line| String::from_utf8_lossy(&line).into_owned()))
    }
}
