//! Plays our Gomocup engine against another on 15×15 freestyle, with c-gomoku-cli as the manager.
//!
//! `cargo run --release --example gomoku_match -- MANAGER PEER OURS [GAMES [MS [PEER_MS [FIRST]]]]`
//!
//! The first three are absolute paths; OURS may be `"/path/to/tictactoe gomocup"`. Each opening is
//! played from both sides. FIRST is the number of the first opening, to play a match in parts.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::engine::threats::board::Board;
use tictactoe_core::engine::threats::crossing::Worths;
use tictactoe_core::engine::threats::root::DEEPEST;
use tictactoe_core::engine::threats::search::Search;
use tictactoe_core::engine::{Budget, Random};
use tictactoe_core::rules::{Cell, Shape};
use tictactoe_lab::score;

const NAMES: [&str; 2] = ["ours", "peer"];
/// An opening is balanced if searches of so many nodes all score it within so much of even.
/// A score of 50 is a chance of 55%.
const BALANCE: [(u64, i32); 4] = [(1000, 150), (10_000, 80), (60_000, 50), (300_000, 50)];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [manager, peer, ours, numbers @ ..] = &arguments[..] else {
        eprintln!("usage: gomoku_match MANAGER PEER OURS [GAMES [MS [PEER_MS [FIRST]]]]");
        return ExitCode::from(2);
    };
    match play_match(manager, [ours, peer], numbers) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gomoku_match: {error}");
            ExitCode::FAILURE
        }
    }
}

fn play_match(manager: &str, engines: [&str; 2], numbers: &[String]) -> Result<(), Box<dyn Error>> {
    let number = |index: usize, default: u32| numbers.get(index).map_or(Ok(default), |text| text.parse());
    let (pairs, millis, first) = (number(0, 100)?.div_ceil(2), number(1, 200)?, number(3, 0)?);
    let folder = tempfile::Builder::new().prefix("gomoku_match").tempdir()?.keep();
    println!("The openings and the games go to {}", folder.display());
    fs::write(folder.join("openings.txt"), (first..first + pairs).map(opening).collect::<String>())?;
    fs::write(folder.join("games.sgf"), "")?;

    let mut command = Command::new(manager);
    for ((name, engine), millis) in NAMES.iter().zip(engines).zip([millis, number(2, millis)?]) {
        let seconds = f64::from(millis) / 1000.0;
        command.args(["-engine", &format!("name={name}"), &format!("cmd={engine}"), &format!("tc=0/{seconds}")]);
    }
    command.args(["-rule", "0", "-boardsize", "15", "-repeat", "-games", &(2 * pairs).to_string()]);
    command.args(["-openings", "file=openings.txt", "type=pos", "-sgf", "games.sgf"]);
    let mut child = command.current_dir(&folder).stdout(Stdio::piped()).spawn()?;
    let (mut points, mut forfeits) = (Vec::new(), [0; 2]);
    for line in BufReader::new(child.stdout.take().ok_or("the manager has no output")?).lines() {
        let line = line?;
        let Some(point) = our_point(&line) else { continue };
        println!("{line}");
        let forfeited = point != 0.5 && !line.contains("five connection");
        forfeits[usize::from(point == 1.0)] += usize::from(forfeited);
        // A game that the peer forfeits says nothing of strength, and is left out of the score.
        points.extend((!forfeited || point == 0.0).then_some(point));
    }
    if !child.wait()?.success() || points.len() + forfeits[1] != 2 * pairs as usize {
        return Err(format!("the manager stopped after {} games", points.len() + forfeits[1]).into());
    }
    score::report_score(&points);
    let times = move_times(&fs::read_to_string(folder.join("games.sgf"))?);
    for ((name, times), forfeits) in NAMES.iter().zip(times).zip(forfeits) {
        let (moves, longest) = (times.len(), times.iter().max().unwrap_or(&0));
        let mean = f64::from(times.iter().sum::<u32>()) / moves as f64;
        println!("{name}: {moves} moves, mean {mean:.0} ms, longest {longest} ms, {forfeits} games forfeited");
    }
    Ok(())
}

/// A few random marks near one another, as a line of the manager's file.
fn opening(number: u32) -> String {
    let mut random = Random::seed_from_u64(number.into());
    loop {
        let (col, row, count) = (random.random_range(0..10), random.random_range(0..10), random.random_range(3..=6));
        let square: Vec<Cell> = (0..36).map(|index| Cell::new(col + index % 6, row + index / 6)).collect();
        let cells: Vec<Cell> = square.choose_multiple(&mut random, count).copied().collect();
        if BALANCE
            .iter()
            .all(|&(nodes, most)| score(&cells, nodes, &mut random).is_some_and(|score| score.abs() <= most))
        {
            return cells.iter().map(Cell::to_string).collect::<String>() + "\n";
        }
    }
}

fn score(cells: &[Cell], nodes: u64, random: &mut Random) -> Option<i32> {
    let board = Board::new(
        Shape::GOMOKU,
        Worths::fitted(),
        cells.iter().copied().zip([0, 1].into_iter().cycle()),
        cells.len() % 2,
    );
    let moves: Vec<_> = board.empty_spots().collect();
    Search::new(board, 1 << 22, &mut Budget::of_nodes(nodes)).choose(&moves, DEEPEST, random).score
}

/// Reads a line such as `[1] Finished game 2 (peer vs ours): 0-1 {White win by five connection}`.
fn our_point(line: &str) -> Option<f64> {
    let (players, result) = line.split_once("Finished game")?.1.split_once("): ")?;
    let black = match result.split(' ').next()? {
        "1-0" => 1.0,
        "0-1" => 0.0,
        _ => 0.5,
    };
    Some(if players.ends_with(NAMES[0]) { 1.0 - black } else { black })
}

/// Each engine's time for each move, from nodes such as `;B[hh]C[170ms]`.
fn move_times(sgf: &str) -> [Vec<u32>; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for game in sgf.split("PB[").skip(1) {
        for node in game.split(';') {
            let time = node.split_once("C[").and_then(|(_, rest)| rest.split_once("ms]")?.0.parse::<u32>().ok());
            times[usize::from(node.starts_with('B') != game.starts_with(NAMES[0]))].extend(time);
        }
    }
    times
}
