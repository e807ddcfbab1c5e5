//! Plays rounds between weak strengths, and keeps the positions that make good puzzles.

use std::collections::HashSet;

use rand::{Rng, SeedableRng};
use tictactoe_core::engine::{Answer, Budget, Random, Skill, Solver, Strength};
use tictactoe_core::learn::{Day, Exercise, Goal};
use tictactoe_core::rules::{Cell, Game, Mark, Position};

/// The classic game has fewer puzzles than are wanted, so the search must end somewhere.
const MOST_ROUNDS: usize = 40_000;
const STRONGEST_PLAYER: u8 = 45;
const NODES_TO_SPOT: u64 = 5_000;
const NODES_TO_CHECK: u64 = 300_000;
const MOST_ANSWERS: usize = 4;

/// How many of each goal.
fn wanted(game: Game) -> Vec<(Goal, usize)> {
    let (longest_win, each) = match game {
        Game::CLASSIC => (5, 200),
        Game::Vanishing => (11, 60),
        Game::Four => (9, 100),
        _ => (7, 110),
    };
    let defences = match game {
        Game::CLASSIC => [Goal::Block, Goal::StopFork, Goal::Hold],
        _ => [Goal::Block, Goal::Survive(3), Goal::Survive(5)],
    };
    let wins = (1..=longest_win).step_by(2).map(|plies| (Goal::WinWithin(plies), each));
    wins.chain(defences.map(|goal| (goal, each / 2))).collect()
}

/// A fuller board is hard to read, and its record is long.
fn most_moves(game: Game) -> usize {
    match game {
        Game::Ultimate => 52,
        Game::Vanishing => 14,
        _ => 30,
    }
}

/// None is like another, and a round gives at most one. Only in the classic game may one be a daily puzzle too.
pub fn puzzles(game: Game, mut found: Vec<Exercise>) -> Vec<Exercise> {
    let daily = (0..Day::PUZZLES).flat_map(|day| Day(day).puzzles()).filter(|_| game != Game::CLASSIC);
    let mut seen: HashSet<String> = daily.chain(found.clone()).map(|puzzle| puzzle.start.key()).collect();
    let (solver, random, mut wanted) = (&mut Solver::new(game), &mut Random::seed_from_u64(0), wanted(game));
    for _ in 0..MOST_ROUNDS {
        let round = played(game, random);
        // Rare goals get the first pick.
        wanted.sort_by_key(|&(_, left)| std::cmp::Reverse(left));
        let starts = (1..round.moves().len()).map(|count| round.truncated(count));
        let starts: Vec<Position> = starts.filter(|start| !seen.contains(&start.key())).collect();
        let pick = wanted.iter_mut().filter(|(_, left)| *left > 0).find_map(|(goal, left)| {
            let mut puzzles = starts.iter().map(|start| Exercise { start: start.clone(), goal: *goal });
            puzzles.find(|puzzle| is_good(puzzle, solver)).inspect(|_| *left -= 1)
        });
        seen.extend(pick.iter().map(|puzzle| puzzle.start.key()));
        found.extend(pick);
        if wanted.iter().all(|&(_, left)| left == 0) {
            break;
        }
    }
    found
}

fn played(game: Game, random: &mut Random) -> Position {
    let mut round = Position::new(game, Mark::BOTH[usize::from(random.random::<bool>())]);
    let players = [(); 2].map(|()| Strength::new(random.random_range(0..=STRONGEST_PLAYER)).map(Skill::Strength));
    while round.moves().len() <= most_moves(game)
        && let Some(player) = players[round.turn().index()]
        && let Some(next) = player.choose(&round, random, &mut Budget::unlimited()).and_then(|it| round.after(it))
    {
        round = next;
    }
    round
}

fn is_good(puzzle: &Exercise, solver: &mut Solver) -> bool {
    let (start, me) = (&puzzle.start, puzzle.start.turn());
    let mut wins = |position: &Position, winner, plies| {
        solver.wins(position, winner, Some(plies), &mut Budget::of_nodes(NODES_TO_SPOT))
    };
    let fits = match puzzle.goal.plies() {
        Some(plies) => {
            matches!(wins(start, me, plies), Answer::Yes(_)) && wins(start, me, plies.saturating_sub(2)) == Answer::No
        }
        None => wins(start, me, 5) == Answer::No && slowest_loss(start, &mut wins) == Some(danger(puzzle.goal)),
    };
    let answers = fits.then(|| puzzle.answers(solver, &mut Budget::of_nodes(NODES_TO_CHECK))).flatten();
    answers.is_some_and(|right| {
        let odds = if start.game() == Game::CLASSIC { 2 } else { 3 };
        let is_hard_to_guess = right.len() <= MOST_ANSWERS && odds * right.len() <= start.legal_moves().len();
        !right.is_empty() && is_hard_to_guess && (puzzle.goal.is_to_win() || none_loses(start, &right, solver))
    })
}

/// The moves of both sides within which a wrong answer loses.
fn danger(goal: Goal) -> u16 {
    match goal {
        Goal::Block => 1,
        Goal::StopFork => 3,
        Goal::Survive(plies) => plies,
        _ => 5,
    }
}

/// Of the moves that lose quickly, how long the best lasts. None if too many do not lose.
fn slowest_loss(start: &Position, wins: &mut impl FnMut(&Position, Mark, u16) -> Answer) -> Option<u16> {
    let (mut slowest, mut safe) = (None, 0);
    for (_, next) in start.children() {
        let loss = [1, 3, 5].into_iter().find(|&plies| matches!(wins(&next, next.turn(), plies), Answer::Yes(_)));
        safe += usize::from(loss.is_none());
        slowest = slowest.max(loss);
        if safe > MOST_ANSWERS {
            return None;
        }
    }
    slowest
}

/// A defence is no puzzle if a right answer is found to lose later.
fn none_loses(start: &Position, answers: &[Cell], solver: &mut Solver) -> bool {
    // Only Four in a row is likely to be settled by a long search.
    let nodes = if start.game() == Game::Four { 20 * NODES_TO_CHECK } else { NODES_TO_CHECK / 10 };
    answers
        .iter()
        .filter_map(|&cell| start.after(cell))
        .all(|next| !matches!(solver.wins(&next, next.turn(), None, &mut Budget::of_nodes(nodes)), Answer::Yes(_)))
}
