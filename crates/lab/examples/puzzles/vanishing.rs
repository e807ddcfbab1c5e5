//! Vanishing's set and its daily puzzles, from every position that play can reach.

use std::collections::{BTreeMap, HashSet, VecDeque};

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use tictactoe_core::engine::{Budget, Random, Solver};
use tictactoe_core::learn::{Exercise, Goal, Lesson};
use tictactoe_core::rules::{Game, Mark, Position, Symmetry};

use crate::daily::WEEKS;

/// The moves of both sides in each win.
const SET: [u16; 12] = [1, 1, 1, 3, 3, 3, 3, 5, 5, 5, 7, 7];
const WEEK: [u16; 7] = [3, 3, 5, 5, 7, 7, 9];

/// No two are alike, and none is in the introduction.
pub fn set_and_daily() -> [Vec<Exercise>; 2] {
    let mut by_length = with_one_answer();
    let mut take = |plies: u16| by_length.get_mut(&plies).and_then(Vec::pop).expect("there are enough of each length");
    [SET.map(&mut take).into(), WEEK.into_iter().cycle().take(7 * WEEKS).map(take).collect()]
}

/// The wins that only one move keeps to, with a mark about to go. Each has the shortest record that reaches it.
fn with_one_answer() -> BTreeMap<u16, Vec<Exercise>> {
    let (solver, budget) = (&mut Solver::new(Game::Vanishing), &mut Budget::unlimited());
    let taught: Vec<String> = (0..).map_while(|step| Lesson::Vanishing.step(step)).map(|it| it.start.key()).collect();
    let (mut seen, mut found) = (HashSet::new(), BTreeMap::<u16, Vec<Exercise>>::new());
    let random = &mut Random::seed_from_u64(0);
    let mut open = VecDeque::from([Position::new(Game::Vanishing, Mark::X)]);
    while let Some(start) = open.pop_front() {
        if start.is_over() || !seen.insert(start.key()) {
            continue;
        }
        open.extend(start.children().map(|(_, child)| child));
        let Some((_, plies)) = solver.fastest_win(&start, budget) else { continue };
        let is_new = start.vanishing_mark(start.turn()).is_some() && !taught.contains(&start.key());
        let turned = Symmetry::all(Game::Vanishing).choose(random).and_then(|symmetry| symmetry.of_position(&start));
        let puzzle = Exercise { start: turned.unwrap_or(start), goal: Goal::WinWithin(plies) };
        if is_new && puzzle.answers(solver, budget).is_some_and(|answers| answers.len() == 1) {
            found.entry(plies).or_default().push(puzzle);
        }
    }
    found.values_mut().for_each(|puzzles| puzzles.shuffle(random));
    found
}
