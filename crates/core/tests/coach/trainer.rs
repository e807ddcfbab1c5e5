//! The trainer's puzzles.

use std::collections::HashSet;

use tictactoe_core::engine::{Budget, Solver};
use tictactoe_core::learn::{Exercise, Goal, PuzzleFile, Selection, Trainer};
use tictactoe_core::rules::Game;

use crate::puzzles::check;
use crate::short_wins::wins_within;

pub fn puzzles() -> Vec<Exercise> {
    PuzzleFile::Trainer.text().lines().map(|line| Exercise::parse(line.split_once(' ').unwrap().1).unwrap()).collect()
}

#[test]
fn there_are_three_thousand_all_different_with_hundreds_in_each_game() {
    let puzzles = puzzles();
    let keys: HashSet<String> = puzzles.iter().map(|puzzle| puzzle.start.key()).collect();
    assert!(keys.len() == puzzles.len() && keys.len() >= 3000, "{} of {}", keys.len(), puzzles.len());
    let counts = Selection::GAMES.map(|game| puzzles.iter().filter(|it| it.start.game() == game).count());
    assert!(counts.iter().all(|&count| count > Trainer::MOST_MISSED + 100), "{counts:?}");
    assert_eq!(counts.iter().sum::<usize>(), puzzles.len());
}

/// The judge rules on every first move. A search that shares nothing with it proves each right one, and of a defence
/// that the threat was real.
fn prove(game: Game) {
    let solver = &mut Solver::new(game);
    for (index, puzzle) in puzzles().iter().filter(|it| it.start.game() == game).enumerate() {
        let (start, me) = (&puzzle.start, puzzle.start.turn());
        let answers = puzzle.answers(solver, &mut Budget::of_nodes(2_000_000)).unwrap();
        let meets_goal = |cell| match (puzzle.goal, start.after(cell).unwrap()) {
            (Goal::WinWithin(plies), next) => wins_within(&next, me, plies - 1),
            (Goal::Block, next) => !wins_within(&next, me.other(), 1),
            (Goal::Survive(plies), next) => !wins_within(&next, me.other(), plies),
            (_, next) => !wins_within(&next, me.other(), 9),
        };
        assert!(!answers.is_empty() && answers.iter().all(|&cell| meets_goal(cell)), "{start}");
        let wrong = start.legal_moves().into_iter().find(|cell| !answers.contains(cell)).unwrap();
        assert!(puzzle.goal.is_to_win() || !meets_goal(wrong), "{start}");
        if index % 40 == 0 {
            check(puzzle);
        }
        if index % 5 == 0 {
            let hint = puzzle.guidance().advise(start, &mut Budget::of_nodes(100_000)).hint.unwrap();
            assert!(answers.contains(&hint.cell), "{start}: the hint is {}", hint.cell);
        }
    }
}

#[test]
fn every_puzzle_of_five_in_a_row_is_proven_again() {
    prove(Game::GOMOKU);
}

#[test]
fn every_other_puzzle_is_proven_again() {
    Selection::GAMES.into_iter().filter(|&game| game != Game::GOMOKU).for_each(prove);
}
