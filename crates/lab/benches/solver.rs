//! How fast the grid solver is.
//!
//! ```text
//! cargo bench --bench solver -- values [GAME...] CPU time, nodes and peak memory for each game
//! cargo bench --bench solver -- peer PATH        4x4k4 and 6x5k4 beside another solver
//! ```
//!
//! The peer is run as `PATH WxHkK`, and prints `win`, `tie` or `loss` for the first player.

use std::process::Command;
use std::time::{Duration, Instant};

use tictactoe_core::engine::{Answer, Budget, GridProver, Prover};
use tictactoe_core::rules::{Game, LineRule, Mark, Position};

const USUAL_GAMES: [&str; 6] = ["4x4k4", "4x4k3-misere", "5x5k4", "6x5k4", "7x7k5", "8x4k4"];

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let games = |names: &[&str]| -> Vec<Game> { names.iter().map(|name| name.parse().expect("a game")).collect() };
    match arguments[..] {
        [] | ["values"] => games(&USUAL_GAMES).into_iter().for_each(value),
        ["values", ref names @ ..] => games(names).into_iter().for_each(value),
        ["peer", path] => games(&["4x4k4", "6x5k4"]).into_iter().for_each(|game| race(path, game)),
        _ => panic!("usage: values [GAME...] | peer PATH"),
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

/// Like [`timed`], but in CPU time where the system gives it. That survives a busy machine.
fn cpu_timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let so_far = || {
        // Yielding brings the scheduler's count up to date.
        std::thread::yield_now();
        let counts = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        counts.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let before = so_far();
    let (wall, result) = timed(work);
    (so_far().zip(before).map_or(wall, |(after, before)| after - before), result)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The first player's value, and the nodes that it took.
fn solve(game: Game) -> (&'static str, u64) {
    let shape = game.grid().filter(|shape| shape.rule() != LineRule::Exact).expect("a grid without the exact rule");
    let (start, mut prover, mut budget) = (Position::new(game, Mark::X), GridProver::new(shape), Budget::unlimited());
    let mut wins = |mark| prover.forces_win(&start, mark, None, &mut budget) != Answer::No;
    let value = [(Mark::X, "win"), (Mark::O, "loss")].into_iter().find(|&(mark, _)| wins(mark));
    (value.map_or("tie", |(_, value)| value), budget.nodes())
}

/// The most memory that this process has held so far, where the system says.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}

fn value(game: Game) {
    let (time, (value, nodes)) = cpu_timed(|| solve(game));
    println!("{game}: {value} in {time:.2?}, {nodes} nodes, peak memory {}", peak_memory().unwrap_or_default());
}

fn race(peer: &str, game: Game) {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..5 {
        let (ours, (value, _)) = timed(|| solve(game));
        let (theirs, output) = timed(|| Command::new(peer).arg(game.to_string()).output().expect("the peer runs"));
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), value);
        times[0].push(ours);
        times[1].push(theirs);
    }
    let [ours, theirs] = times.map(median);
    println!(
        "{game}: {ours:.2?} against {theirs:.2?}, {:.0} times as fast (median of 5)",
        theirs.div_duration_f64(ours)
    );
}
