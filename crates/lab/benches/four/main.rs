//! Four in a row: the solver's speed and truth, and what Master and the coach make of it.
//!
//! ```text
//! cargo bench --bench four -- speed PEER...   exact scores at 8, 12 and 16 marks, beside solvers with no book
//! cargo bench --bench four -- truth REFEREE   values and distances of 10,000 random positions
//! cargo bench --bench four -- first REFEREE   Master, moving first, against a perfect defender
//! cargo bench --bench four -- second REFEREE  how often Master, moving second, wins once it can
//! cargo bench --bench four -- hurried         Master, moving first, with no time at all
//! cargo bench --bench four -- hints           how many hints are proven in their time
//! ```
//!
//! A peer is a command, as `peer.rs` describes: Pascal Pons's `c4solver`, or `python3 peers/bitbully_peer.py`. A referee
//! is a peer with a book, such as that script with `--book`.

mod peer;

use std::collections::HashSet;
use std::time::Instant;

use rand::prelude::*;
use tictactoe_core::coach::advise;
use tictactoe_core::engine::four::{Board, Search};
use tictactoe_core::engine::{Answer, Budget, Level, Random, Solver, choose, sensible_moves};
use tictactoe_core::rules::{Cell, Game, Mark, Outcome, Position};
use tictactoe_core::task::Task;
use tictactoe_lab::clock::{budget_of, millis_since};
use tictactoe_lab::round;

use self::peer::Peer;

const X_WINS: Option<Outcome> = Some(Outcome::Won(Mark::X));

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["speed", ref peers @ ..] => speed(peers),
        ["truth", referee] => truth(&mut Peer::start(referee)),
        ["first", referee] => first(&mut Peer::start(referee)),
        ["second", referee] => second(&mut Peer::start(referee)),
        ["hurried"] => hurried(),
        [] | ["hints"] => hints(),
        _ => panic!("usage: speed PEER... | truth REFEREE | first REFEREE | second REFEREE | hurried | hints"),
    }
}

/// An unfinished position after random moves, in which the mover cannot win at once.
fn random_position(marks: usize, random: &mut Random) -> Position {
    let mut attempt = || {
        let play = |position: Position, _| position.after(*position.legal_moves().choose(random)?);
        (0..marks).try_fold(Position::new(Game::Four, Mark::X), play)
    };
    let is_open = |it: &Position| !it.is_over() && it.completing_cells(it.turn()).is_empty();
    std::iter::repeat_with(&mut attempt).flatten().find(is_open).expect("the attempts never end")
}

fn in_usual_time(position: &Position, level: Level, random: &mut Random) -> Option<Cell> {
    choose(position, level, random, &mut budget_of(Task::MOVE_MILLISECONDS))
}

/// The solvers take turns at each position. Each keeps its table from one to the next.
fn speed(commands: &[&str]) {
    let (mut search, random) = (Search::default(), &mut Random::seed_from_u64(0));
    let mut peers: Vec<Peer> = commands.iter().map(|command| Peer::start(command)).collect();
    // The first answer waits for the peer to start.
    let warm_up = random_position(24, random);
    assert!(
        peers
            .iter_mut()
            .all(|peer| Some(peer.score(&warm_up)) == search.score(Board::of(&warm_up), &mut Budget::unlimited()))
    );
    for (marks, count) in [(8, 40), (12, 200), (16, 1000)] {
        let (mut ours, mut theirs) = (0.0, vec![0.0; peers.len()]);
        for position in (0..count).map(|_| random_position(marks, random)) {
            let start = Instant::now();
            let score = search.score(Board::of(&position), &mut Budget::unlimited());
            ours += millis_since(start);
            for (peer, total) in peers.iter_mut().zip(&mut theirs) {
                let start = Instant::now();
                assert_eq!(Some(peer.score(&position)), score, "{position}");
                *total += millis_since(start);
            }
        }
        println!("{marks} marks, mean of {count}: {:.2} ms", ours / f64::from(count));
        for (command, total) in commands.iter().zip(theirs) {
            println!("  {:.2} ms, {:.1} times as long: {command}", total / f64::from(count), total / ours);
        }
    }
}

/// It asks the game's own prover for the win at the referee's distance, and for one that is a move shorter.
fn truth(referee: &mut Peer) {
    const COUNT: usize = 10_000;
    let (mut solver, random) = (Solver::new(Game::Four), &mut Random::seed_from_u64(1));
    let mut results = [0; 3];
    for position in (8..=32).cycle().take(COUNT).map(|marks| random_position(marks, random)) {
        let score = referee.score(&position);
        let mut wins = |winner, within| solver.wins(&position, winner, within, &mut Budget::unlimited()) != Answer::No;
        if score == 0 {
            assert!(!wins(Mark::X, None) && !wins(Mark::O, None), "{position}");
        } else {
            let winner = if score > 0 { position.turn() } else { position.turn().other() };
            let last = 2 * (22 - score.unsigned_abs() as u16) - u16::from(winner == position.first());
            let plies = last - position.moves().len() as u16;
            assert!(wins(winner, Some(plies)) && !wins(winner, Some(plies - 1)), "{position} in {plies}");
        }
        results[(1 - score.signum()) as usize] += 1;
    }
    let [wins, ties, losses] = results;
    println!("all {COUNT} positions of 8 to 32 marks agree: {wins} wins, {ties} ties and {losses} losses");
}

/// Every move of the defender's loses. It picks among those that hold out longest, or one move less.
fn first(referee: &mut Peer) {
    const ROUNDS: usize = 200;
    let (random, mut slowest, mut distinct) = (&mut Random::seed_from_u64(2), 0.0_f64, HashSet::new());
    for _ in 0..ROUNDS {
        let end = round::play(Game::Four, Mark::X, |position| {
            if position.turn() == Mark::X {
                let start = Instant::now();
                let cell = in_usual_time(position, Level::Master, random);
                slowest = slowest.max(millis_since(start));
                return cell;
            }
            let scores: Vec<(Cell, i32)> = position.children().map(|(cell, it)| (cell, referee.score(&it))).collect();
            let least = scores.iter().map(|&(_, score)| score).min()?;
            assert!(least > 0, "{position} lets the win go");
            scores.into_iter().filter(|&(_, score)| score <= least + 1).map(|(cell, _)| cell).choose(random)
        });
        assert_eq!(end.outcome(), X_WINS, "{end}");
        distinct.insert(end.to_string());
    }
    println!(
        "Master won all {ROUNDS} rounds, {} of them different. Its slowest move took {slowest:.0} ms.",
        distinct.len()
    );
}

fn second(referee: &mut Peer) {
    const ROUNDS: usize = 40;
    let random = &mut Random::seed_from_u64(3);
    for (name, level) in [("random moves", None), ("Hard", Some(Level::Hard))] {
        let (mut chances, mut wins, mut kept) = (0, 0, 0);
        for _ in 0..ROUNDS {
            let (mut could_win, mut let_go) = (false, false);
            let end = round::play(Game::Four, Mark::O, |position| match level {
                _ if position.turn() == Mark::X => {
                    let cell = in_usual_time(position, Level::Master, random)?;
                    let is_won = referee.score(position) > 0;
                    could_win |= is_won;
                    let_go |= is_won && referee.score(&position.after(cell)?) >= 0;
                    Some(cell)
                }
                Some(level) => in_usual_time(position, level, random),
                None => position.legal_moves().choose(random).copied(),
            });
            chances += usize::from(could_win);
            wins += usize::from(end.outcome() == X_WINS);
            kept += usize::from(could_win && !let_go);
        }
        println!(
            "against {name}: a win was there in {chances} of {ROUNDS} rounds, won in {wins}, never let go in {kept}"
        );
    }
}

/// As on a device so slow that the clock has always run out.
fn hurried() {
    const ROUNDS: usize = 1000;
    let (random, mut slowest) = (&mut Random::seed_from_u64(4), 0.0_f64);
    for number in 0..ROUNDS {
        let end = round::play(Game::Four, Mark::X, |position| match (position.turn(), number % 2) {
            (Mark::X, _) => {
                let start = Instant::now();
                let cell = choose(position, Level::Master, random, &mut Budget::of_nodes(0));
                slowest = slowest.max(millis_since(start));
                cell
            }
            (_, 0) => in_usual_time(position, Level::Hard, random),
            _ => sensible_moves(position).choose(random).copied(),
        });
        assert_eq!(end.outcome(), X_WINS, "{end}");
    }
    println!("Master won all {ROUNDS} rounds with no time. Its slowest move took {slowest:.0} ms.");
}

fn hints() {
    let random = &mut Random::seed_from_u64(5);
    for (marks, count) in [(6, 30), (10, 30), (14, 200), (15, 200), (20, 200)] {
        let is_proven = |position: &Position| {
            let advice = advise(position, &mut budget_of(Task::MOVE_MILLISECONDS));
            let value = advice.hint.and_then(|hint| advice.analysis.of(hint.cell).value());
            value.is_some() && value == advice.analysis.overall().value()
        };
        let proven = (0..count).map(|_| random_position(marks, random)).filter(is_proven).count();
        println!("{marks} marks: {proven} of {count} hints are proven best");
    }
}
