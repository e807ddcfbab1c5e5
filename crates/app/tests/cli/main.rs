//! Every command, run as a user or a script would run it.

mod analyse;
mod gomocup;
mod input;
mod languages;
mod r#match;
mod r#move;
mod play;
mod records;
mod released;
mod review;
mod rooms;
mod solve;
mod usage;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// Only a program that has hung takes this long.
const TIMEOUT: Duration = Duration::from_secs(120);
const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

/// The program with no display, and with arguments split at spaces.
fn tictactoe(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace());
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "CLICOLOR_FORCE", "NO_COLOR", "TICTACTOE_SERVER"] {
        command.env_remove(name);
    }
    command
}

#[derive(Debug, PartialEq, Eq)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run_command(command: Command, input: impl AsRef<[u8]>) -> Run {
    let output = assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).timeout(TIMEOUT).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_command(tictactoe(arguments), input)
}

/// The output of a run that must succeed in silence.
#[track_caller]
fn answers(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let Run { status, out, err } = run(arguments, input);
    assert_eq!((status, err.as_str()), (0, ""), "{arguments}");
    out
}

#[track_caller]
fn answer(arguments: &str) -> String {
    answers(arguments, "").trim_end().to_owned()
}

#[track_caller]
fn json(arguments: &str) -> serde_json::Value {
    let line = answer(&format!("{arguments} --json"));
    assert_eq!(line.lines().count(), 1);
    serde_json::from_str(&line).unwrap()
}

/// The cause given by a run that must fail with status 1 and print no answer.
#[track_caller]
fn refusal(arguments: &str) -> String {
    let Run { status, out, err } = run(arguments, "");
    assert_eq!((status, out.as_str()), (1, ""), "{arguments}");
    err.strip_prefix("tictactoe: ").unwrap().trim_end().to_owned()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{text}")).1);
}

fn spawn(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// A running program that must answer each line before it is sent the next. It is killed when the test ends.
struct Conversation {
    child: Child,
    lines: Receiver<String>,
}

impl Conversation {
    fn with(command: Command) -> Self {
        let (mut child, (sender, lines)) = (spawn(command), mpsc::channel());
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    /// None once its output has ended.
    fn next_line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(TIMEOUT);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "it has gone silent");
        line.ok()
    }

    fn line(&mut self) -> String {
        self.next_line().expect("it has ended").trim_end().to_owned()
    }

    fn ask(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.line()
    }

    /// Closes its input, and gives its exit status and the rest of its output.
    fn end(&mut self) -> (i32, String) {
        drop(self.child.stdin.take());
        let rest = std::iter::from_fn(|| self.next_line()).map(|line| line + "\n").collect();
        (self.child.wait().unwrap().code().unwrap(), rest)
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}
