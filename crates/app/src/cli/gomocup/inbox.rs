//! The manager's lines, read on a thread of their own so that END is heard during a search.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::lines::{Lines, Unreadable};

/// Lines that arrive this close together were written together.
const TOGETHER: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct EndSignal {
    heard_at: OnceLock<Instant>,
    closed: OnceLock<()>,
}

impl EndSignal {
    /// Whether to give up a search that was asked for at this moment. A script sends END along with its request and
    /// then closes its end, and it is waiting for the move.
    pub fn stops_search(&self, asked: Instant) -> bool {
        let is_scripted = |heard_at: &Instant| *heard_at <= asked + TOGETHER && self.closed.get().is_some();
        self.heard_at.get().is_some_and(|heard_at| asked.elapsed() > TOGETHER && !is_scripted(heard_at))
    }
}

pub struct Inbox {
    lines: Receiver<Result<String, Unreadable>>,
    pub end_signal: Arc<EndSignal>,
}

impl Inbox {
    pub fn open(input: impl BufRead + Send + 'static) -> io::Result<Self> {
        // With no queue, the reader is one line ahead at most, so END stops only the search just before it.
        let ((sender, lines), end_signal) = (mpsc::sync_channel(0), Arc::<EndSignal>::default());
        let heard = Arc::clone(&end_signal);
        thread::Builder::new().name("input".into()).spawn(move || {
            let mut input = Lines::new(input);
            while let Some(line) = next_line(&mut input).transpose() {
                if line.as_ref().is_ok_and(|line| line == "END") {
                    heard.heard_at.get_or_init(Instant::now);
                    drop(sender);
                    if let Ok(None) = next_line(&mut input) {
                        heard.closed.get_or_init(|| ());
                    }
                    return;
                }
                if sender.send(line).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { lines, end_signal })
    }

    /// None at END or the end of the input.
    pub fn next_line(&self) -> Result<Option<String>, Unreadable> {
        self.lines.recv().ok().transpose()
    }
}

/// The next line that is not blank, trimmed and in capitals.
fn next_line(input: &mut Lines<impl BufRead>) -> Result<Option<String>, Unreadable> {
    while let Some(bytes) = input.read()? {
        let line = String::from_utf8_lossy(&bytes).trim().to_ascii_uppercase();
        if !line.is_empty() {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn end_stops_a_search_unless_a_script_sent_it_with_the_request() {
        let asked = Instant::now() - 10 * TOGETHER;
        let stops = |heard_at: Option<Instant>, is_closed: bool| {
            let heard_at = heard_at.map_or_else(OnceLock::new, OnceLock::from);
            EndSignal { heard_at, closed: if is_closed { ().into() } else { OnceLock::new() } }.stops_search(asked)
        };
        assert!(!stops(None, false) && !stops(Some(asked), true));
        assert!(stops(Some(asked), false) && stops(Some(asked + 2 * TOGETHER), true));
    }
}
