//! How fast `tictactoe move -` answers every unfinished classic position, and whether more lines take more memory.
//!
//! An argument names another executable to measure, such as the one that is shipped.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tictactoe_core::rules::{Game, Mark, Position};

const RUNS: usize = 7;

fn main() {
    let named = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let program = named.as_deref().unwrap_or(env!("CARGO_BIN_EXE_tictactoe"));
    let mut records = String::new();
    list_positions(&Position::new(Game::CLASSIC, Mark::X), &mut HashSet::new(), &mut records);
    for repeats in [1, 10] {
        let input = records.repeat(repeats);
        let (mut times, memories): (Vec<_>, Vec<_>) = (0..RUNS).map(|_| measure(program, &input)).unzip();
        times.sort();
        let memory = memories.into_iter().flatten().max().map_or("unknown".into(), |peak| format!("{peak} KiB"));
        println!("{:>6} lines: median {:.0?} of {RUNS}, peak memory {memory}", input.lines().count(), times[RUNS / 2]);
    }
}

fn list_positions(position: &Position, seen: &mut HashSet<Vec<Option<Mark>>>, records: &mut String) {
    if !position.is_over() && seen.insert(position.game().cells().map(|cell| position.mark_at(cell)).collect()) {
        records.push_str(&format!("{position}\n"));
        position.children().for_each(|(_, next)| list_positions(&next, seen, records));
    }
}

/// The time from starting the program to its last answer, and its peak memory where the system tells.
fn measure(program: &str, input: &str) -> (Duration, Option<u64>) {
    let start = Instant::now();
    let mut command = Command::new(program);
    let mut child = command.args(["move", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let expected = input.lines().count();
    thread::scope(|scope| {
        scope.spawn(|| stdin.write_all(input.as_bytes()).unwrap());
        assert_eq!(stdout.lines().take(expected).count(), expected);
    });
    // Its input is still open, so the program is there to be measured.
    let measured = (start.elapsed(), peak_kibibytes(child.id()));
    drop(stdin);
    assert!(child.wait().unwrap().success());
    measured
}

fn peak_kibibytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
