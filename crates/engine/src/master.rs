//! Master where proofs are within reach: it plays what the solver can prove in time, and otherwise what the heuristic search picks.

use rand::seq::SliceRandom;

use crate::analysis::with_doubling_slices;
use crate::rules::{Cell, Position};
use crate::{Answer, Budget, Random, Solver, TIE_BREAK_NODES, sensible_moves, strongest};

/// The nodes spent on the length of a game whose result is proven.
const FINISHING_NODES: u64 = 200_000;

/// One of the sensible moves.
pub fn choose(position: &Position, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
    let mut candidates = sensible_moves(position);
    if candidates.len() <= 1 {
        return strongest(position, &candidates, random, budget);
    }
    candidates.shuffle(random);
    let mut solver = Solver::new(position.game());
    let win = budget.share(0.5, |budget| solver.wins(position, position.turn(), None, budget));
    if let Answer::Yes(Some(cell)) = win {
        let fastest = budget.capped(FINISHING_NODES, |budget| fastest_win(position, &candidates, &mut solver, budget));
        return fastest.or(Some(cell));
    }
    let (safe, open) = budget.share(0.7, |budget| safe_and_unproven(position, &candidates, &mut solver, budget));
    let best = match (safe.is_empty(), open.is_empty()) {
        (false, _) => safe,
        (true, false) => return strongest(position, &open, random, budget),
        (true, true) => {
            let longest = budget.capped(FINISHING_NODES, |budget| solver.analyse(position, budget)).best_moves();
            if candidates.iter().any(|cell| longest.contains(cell)) {
                candidates.retain(|cell| longest.contains(cell));
            }
            candidates
        }
    };
    budget.capped(TIE_BREAK_NODES, |budget| strongest(position, &best, random, budget))
}

/// The first of the moves that win soonest, unless the budget runs out.
fn fastest_win(position: &Position, moves: &[Cell], solver: &mut Solver, budget: &mut Budget) -> Option<Cell> {
    let (proven, plies) = solver.fastest_win(position, budget)?;
    let mut wins = |next: Position| solver.wins(&next, position.turn(), Some(plies - 1), budget) == Answer::Yes(None);
    moves.iter().copied().find(|&cell| position.after(cell).is_some_and(&mut wins)).or(Some(proven))
}

/// The moves that are proven not to lose, and those of which nothing is proven.
fn safe_and_unproven(
    position: &Position,
    moves: &[Cell],
    solver: &mut Solver,
    budget: &mut Budget,
) -> (Vec<Cell>, Vec<Cell>) {
    let (mut safe, mut open) = (Vec::new(), moves.to_vec());
    with_doubling_slices(budget, |slice, budget| {
        open.retain(|&cell| {
            let Some(next) = position.after(cell) else { return false };
            let answer = budget.capped(slice, |budget| solver.wins(&next, next.turn(), None, budget));
            safe.extend((answer == Answer::No).then_some(cell));
            answer == Answer::Unknown
        });
        open.is_empty()
    });
    (safe, open)
}
