//! Another solver of Four in a row, as a program that reads a line of columns, such as `4455`, and answers with a line
//! that ends in the score.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tictactoe_core::rules::{Outcome, Position};

pub struct Peer {
    process: Child,
    answers: BufReader<ChildStdout>,
    known: HashMap<String, i32>,
}

impl Peer {
    /// The command's words are split at spaces.
    pub fn start(command: &str) -> Self {
        let mut words = command.split(' ');
        let mut program = Command::new(words.next().expect("a command"));
        let mut process = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it runs");
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        Self { process, answers, known: HashMap::new() }
    }

    /// The mover's score. As in the engine, a win with the 21st mark is 1, and each mark sooner adds 1.
    pub fn score(&mut self, position: &Position) -> i32 {
        if let Some(outcome) = position.outcome() {
            return if outcome == Outcome::Tie { 0 } else { -(44 - position.moves().len() as i32) / 2 };
        }
        *self.known.entry(position.key()).or_insert_with(|| {
            let columns: String = position.moves().iter().map(|cell| char::from(b'1' + cell.col)).collect();
            writeln!(self.process.stdin.as_ref().expect("it is piped"), "{columns}").expect("the peer listens");
            let mut line = String::new();
            self.answers.read_line(&mut line).expect("the peer answers");
            line.split_whitespace().last().and_then(|score| score.parse().ok()).expect("the answer ends in a score")
        })
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.process.wait().expect("the peer ends");
    }
}
