//! Whether a loss in a big game leads to something to practise: `cargo bench --bench losses -- [GAME...]`
//!
//! A weak player loses 30 rounds of each game, to Medium, Hard and Master in turn. Each goes through Review, Try again
//! and Your mistakes with the window's time limits.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_core::coach::{Note, Review};
use tictactoe_core::engine::{self, Answer, Level, Random, Solver};
use tictactoe_core::learn::{Exercise, Goal, Verdict};
use tictactoe_core::rules::{Cell, DIRECTIONS, Game, Mark, Outcome, Position};
use tictactoe_core::task::{Reply, Task};
use tictactoe_lab::clock::budget_of;
use tictactoe_lab::round;

const LOSSES: usize = 30;
const MASTERS_MILLISECONDS: u64 = 100;
/// Eight times what Review gives a position.
const MILLISECONDS_TO_REFUTE: u64 = 2_000;

fn main() {
    let named: Vec<Game> = std::env::args().filter_map(|name| name.parse().ok()).collect();
    let games =
        if named.is_empty() { vec![Game::Four, Game::GOMOKU, Game::Ultimate, Game::FIVE_BY_FIVE] } else { named };
    for game in games {
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        let losses = (0..).filter_map(|seed| loss(game, seed)).take(LOSSES);
        for finding in losses.flat_map(|(round, player)| findings(&round, player)) {
            *counts.entry(finding).or_default() += 1;
        }
        println!("{game}, of {LOSSES} losses:");
        counts.iter().for_each(|(finding, count)| println!("{count:>5}  {finding}"));
    }
}

fn findings(round: &Position, player: Mark) -> Vec<String> {
    let mut found = Vec::new();
    if let Some(note) = last_chance(round, player) {
        let retry = Exercise { start: round.truncated(note.index), goal: Goal::before(&note) };
        found.extend(["got a goal".into(), format!("got the goal {}", retry.goal)]);
        found.extend((retry.goal != Goal::BestTry).then(|| "got a proven goal".into()));
        let budget = &mut budget_of(MILLISECONDS_TO_REFUTE);
        if let Answer::Yes(_) = Solver::new(round.game()).wins(&retry.start, player.other(), None, budget) {
            found.push("started from a position that a longer search proves lost".into());
        }
        found.push(format!("retry: the same move again is {:?}", verdict(&retry, Some(note.cell))));
        found.push(format!("retry: the hint's move is {:?}", verdict(&retry, hint(&retry))));
    }
    if let Some(Reply::Mistakes(puzzles)) = reply(&Task::FindMistakes(vec![(round.clone(), vec![player])]))
        && let Some(puzzle) = puzzles.first()
    {
        found.push("got a puzzle".into());
        found.extend((puzzle.goal != Goal::BestTry).then(|| "got a puzzle with a proven answer".into()));
        let solves = verdict(puzzle, hint(puzzle)).is_none_or(Verdict::solves);
        found.extend(solves.then(|| "got a puzzle whose hint is accepted".into()));
    }
    found
}

/// Reviews the round only until Try again would know where to start.
fn last_chance(round: &Position, player: Mark) -> Option<Note> {
    let (task, review) = (Task::Review(round.clone()), RefCell::new(Review::pending(round)));
    let last_own = (0..round.moves().len()).rfind(|&index| round.mover(index) == player)?;
    let found = || review.borrow().last_savable_move(last_own).cloned();
    let add = |reply| {
        if let Reply::Note(note) = reply {
            review.borrow_mut().add(note);
        }
    };
    task.run(|| found().is_none().then(|| budget_of(task.time_limit())), add);
    found()
}

fn reply(task: &Task) -> Option<Reply> {
    let mut last = None;
    task.run(|| Some(budget_of(task.time_limit())), |reply| last = Some(reply));
    last
}

fn hint(exercise: &Exercise) -> Option<Cell> {
    let Reply::Advice(advice) = reply(&Task::Advise(exercise.start.clone(), exercise.guidance()))? else { return None };
    Some(advice.hint?.cell)
}

fn verdict(exercise: &Exercise, cell: Option<Cell>) -> Option<Verdict> {
    let now = exercise.start.after(cell?)?;
    let Reply::Judgement(judgement) = reply(&Task::Judge { exercise: exercise.clone(), now })? else { return None };
    judgement.verdict
}

fn loss(game: Game, seed: u64) -> Option<(Position, Mark)> {
    let (random, player) = (&mut Random::seed_from_u64(seed), Mark::BOTH[seed as usize % 2]);
    let level = Level::LADDER[1 + seed as usize % 3];
    let round = round::play(game, Mark::X, |position| {
        if position.turn() == player {
            weak_move(position, random)
        } else {
            engine::choose(position, level, random, &mut budget_of(MASTERS_MILLISECONDS))
        }
    });
    (round.outcome() == Some(Outcome::Won(player.other()))).then_some((round, player))
}

/// It shares nothing with the engines. It finishes or blocks a line, and otherwise mostly plays at the end of the
/// longest run that it sees.
fn weak_move(position: &Position, random: &mut Random) -> Option<Cell> {
    let (game, moves) = (position.game(), position.legal_moves());
    let marks = [position.turn(), position.turn().other()];
    let finishing = |mark| moves.iter().copied().find(|&cell| !position.lines_through(cell, mark).is_empty());
    let run = |cell: Cell, (across, up): (i8, i8), mark| {
        let holds =
            |far: &i8| game.step(cell, (across * far, up * far)).and_then(|it| position.mark_at(it)) == Some(mark);
        (1..5).take_while(holds).count() + (1..5).map(|far| -far).take_while(holds).count()
    };
    let longest_run = |cell| {
        let runs = DIRECTIONS.map(|step| marks.map(|mark| run(cell, step, mark)));
        runs.into_iter().flatten().max().unwrap_or(0)
    };
    let wanted = if random.random_bool(0.8) { moves.iter().map(|&cell| longest_run(cell)).max()? } else { 1 };
    let near: Vec<Cell> = moves.iter().copied().filter(|&cell| wanted > 0 && longest_run(cell) >= wanted).collect();
    let idle = near.choose(random).or(moves.iter().min_by_key(|cell| cell.distance(game.middle())));
    marks.into_iter().find_map(finishing).or(idle.copied())
}
