//! Puzzles from the player's own rounds.

use std::collections::{BTreeMap, HashSet};

use super::judge::is_near_best;
use super::{Exercise, Goal};
use crate::coach::MissedDefence;
use crate::engine::{self, Answer, Budget, Estimate, NODES_TO_ESTIMATE, Solver};
use crate::rules::{Game, Mark, Position};

const MOST_PUZZLES: usize = 24;
/// A longer win is no puzzle.
const LONGEST_WIN: u16 = 7;
/// In a big game, mistakes can rarely be proven further from the end than this, and estimates take over.
const MOVES_REVIEWED: usize = 12;
const NODES_TO_SPOT: u64 = 2_000;
const NODES_TO_SPOT_IN_SMALL_GAMES: u64 = 30_000;
const NODES_TO_CHECK: u64 = 200_000;
/// A shallow search ranks the moves, and this many of the worst get a full one.
const SUSPECTS: usize = 8;
/// Classic rounds cost next to nothing. Rounds of other games are looked at until either of these is used up.
const MOST_NODES: u64 = 2_000_000;
const MOST_BIGGER_ROUNDS: usize = 20;

/// A round, with the marks that people played in it.
pub type OwnRound = (Position, Vec<Mark>);

/// The positions in which a person went wrong, newest first, for as long as the budget lasts.
pub fn find_mistakes(rounds: &[OwnRound], budget: &mut Budget) -> Vec<Exercise> {
    let (mut found, mut seen, mut solvers) = (Vec::new(), HashSet::new(), BTreeMap::new());
    let (first_node, mut bigger_rounds) = (budget.nodes(), 0);
    for (round, people) in rounds {
        if found.len() >= MOST_PUZZLES || budget.poll() {
            break;
        }
        if round.game() != Game::CLASSIC {
            bigger_rounds += 1;
            if bigger_rounds > MOST_BIGGER_ROUNDS || budget.nodes() - first_node > MOST_NODES {
                continue;
            }
        }
        let solver = solvers.entry(round.game()).or_insert_with(|| Solver::new(round.game()));
        let mut puzzles = proven_mistakes(round, people, solver, budget);
        if let Some(loser) = round.outcome().and_then(|outcome| Some(outcome.winner()?.other()))
            && people.contains(&loser)
            // In Four in a row, the judge would prove most positions that only look savable to be lost.
            && round.game() != Game::Four
            && puzzles.iter().all(|puzzle| puzzle.start.turn() != loser)
        {
            puzzles.extend(costliest_move(round, loser, solver, budget));
        }
        found.extend(puzzles.into_iter().filter(|puzzle| seen.insert(puzzle.start.key())));
    }
    found.truncate(MOST_PUZZLES);
    found
}

fn proven_mistakes(round: &Position, people: &[Mark], solver: &mut Solver, budget: &mut Budget) -> Vec<Exercise> {
    let is_small = round.game().cell_count() <= Game::FIVE_BY_FIVE.cell_count();
    let (reach, nodes) =
        if is_small { (usize::MAX, NODES_TO_SPOT_IN_SMALL_GAMES) } else { (MOVES_REVIEWED, NODES_TO_SPOT) };
    let own = (0..round.moves().len()).rev().take(reach).filter(|&index| people.contains(&round.mover(index)));
    let puzzle = |index: usize| {
        let after = round.truncated(index + 1);
        let Some(puzzle) = missed_goal(&after, nodes, solver, budget) else {
            let missed = budget.capped(NODES_TO_CHECK, |budget| MissedDefence::of(&after, solver, budget))?;
            return missed.lasts.then(|| Exercise { start: after.before_last_move(), goal: Goal::defending(&missed) });
        };
        budget.capped(NODES_TO_CHECK, |budget| puzzle.is_fair(solver, budget)).then_some(puzzle)
    };
    own.filter_map(puzzle).collect()
}

/// Where nothing is proven, the move that looks to have cost the loser most, of those made before the round looked
/// lost.
fn costliest_move(round: &Position, loser: Mark, solver: &mut Solver, budget: &mut Budget) -> Option<Exercise> {
    let glance = |count| engine::estimate(&round.truncated(count), NODES_TO_SPOT, budget);
    let glances: Vec<Option<Estimate>> = (0..round.moves().len()).map(glance).collect();
    let cost = |(index, pair): (usize, &[Option<Estimate>])| {
        let (before, after) = (pair[0]?, pair[1]?.lead.flipped());
        let is_suspect = round.mover(index) == loser && !before.lead.is_hopeless();
        (is_suspect && before.best != round.moves()[index]).then(|| (index, before.lead.chance() - after.chance()))
    };
    let mut suspects: Vec<(usize, f32)> = glances.windows(2).enumerate().filter_map(cost).collect();
    suspects.sort_by(|one, other| other.1.total_cmp(&one.1));
    suspects.into_iter().take(SUSPECTS).find_map(|(index, _)| {
        let puzzle = Exercise { start: round.truncated(index), goal: Goal::BestTry };
        let best = engine::estimate(&puzzle.start, NODES_TO_ESTIMATE, budget).filter(|it| !it.lead.is_hopeless())?;
        let answer = puzzle.start.after(best.best)?;
        let is_fair = !is_near_best(&round.truncated(index + 1), best, budget)
            && budget.capped(NODES_TO_ESTIMATE, |budget| puzzle.is_met(&answer, solver, budget)) != Some(false);
        (is_fair && !is_lost(&puzzle.start, solver, budget)).then_some(puzzle)
    })
}

/// Whether the player to move is proven to lose whatever they do, which makes no puzzle.
fn is_lost(start: &Position, solver: &mut Solver, budget: &mut Budget) -> bool {
    let answer = budget.capped(NODES_TO_CHECK, |budget| solver.wins(start, start.turn().other(), None, budget));
    matches!(answer, Answer::Yes(_))
}

/// What the last move should have done, if it is proven to have thrown that away.
fn missed_goal(after: &Position, nodes: u64, solver: &mut Solver, budget: &mut Budget) -> Option<Exercise> {
    let start = after.before_last_move();
    let (me, opponent) = (start.turn(), after.turn());
    let mut wins = |position: &Position, winner, within| {
        budget.capped(nodes, |budget| solver.wins(position, winner, within, budget))
    };
    let is_yes = |answer| matches!(answer, Answer::Yes(_));
    // In misère the loser makes the last move.
    let mut lengths = (1 + u16::from(start.game().is_misere())..=LONGEST_WIN).step_by(2);
    let goal = match lengths.find(|&plies| is_yes(wins(&start, me, Some(plies)))) {
        Some(plies) if wins(after, me, Some(plies - 1)) == Answer::No && !is_yes(wins(after, me, None)) => {
            Goal::WinWithin(plies)
        }
        // In Four in a row, why a move is safe may show only twenty moves later. Stopping an attack is a fairer goal.
        None if start.game() != Game::Four
            && is_yes(wins(after, opponent, None))
            && wins(&start, opponent, None) == Answer::No =>
        {
            Goal::Hold
        }
        _ => return None,
    };
    Some(Exercise { start, goal })
}
