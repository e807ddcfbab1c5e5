//! Exercises and their sets.

use tictactoe_core::learn::{Exercise, Goal, PuzzleSet};

use crate::t;

pub fn set_name(set: PuzzleSet) -> String {
    match set {
        PuzzleSet::WinNow => t!(set_win_now),
        PuzzleSet::Block => t!(set_block),
        PuzzleSet::MakeFork => t!(set_make_fork),
        PuzzleSet::StopFork => t!(set_stop_fork),
        PuzzleSet::WinInThree => t!(set_win_in_three),
        PuzzleSet::FiveByFive => t!(set_five_by_five),
        PuzzleSet::Gomoku => t!(set_gomoku),
        PuzzleSet::Ultimate => t!(set_ultimate),
        PuzzleSet::Mistakes => t!(set_mistakes),
    }
}

/// What a set teaches.
pub fn set_lesson(set: PuzzleSet) -> String {
    match set {
        PuzzleSet::WinNow => t!(lesson_win_now),
        PuzzleSet::Block => t!(lesson_block),
        PuzzleSet::MakeFork => t!(lesson_make_fork),
        PuzzleSet::StopFork => t!(lesson_stop_fork),
        PuzzleSet::WinInThree => t!(lesson_win_in_three),
        PuzzleSet::FiveByFive | PuzzleSet::Gomoku | PuzzleSet::Ultimate => t!(lesson_forced_wins),
        PuzzleSet::Mistakes => t!(lesson_mistakes),
    }
}

/// What the player is asked to do.
pub fn task(exercise: &Exercise) -> String {
    let (mover, opponent) = (exercise.start.turn(), exercise.start.turn().other());
    match exercise.goal {
        Goal::WinWithin(plies) => t!(task_win_within, mover, moves = plies.div_ceil(2)),
        Goal::Win => t!(task_win, mover),
        Goal::Fork => t!(task_fork, mover),
        Goal::Block => t!(task_block, mover, opponent),
        Goal::StopFork => t!(task_stop_fork, mover, opponent),
        Goal::Hold => t!(task_hold, mover),
    }
}

/// What a right answer has done.
pub fn achievement(exercise: &Exercise) -> String {
    let opponent = exercise.start.turn().other();
    match exercise.goal {
        Goal::WinWithin(_) | Goal::Win | Goal::Fork => t!(puzzle_wins),
        Goal::Block => t!(puzzle_blocks, opponent),
        Goal::StopFork | Goal::Hold => t!(puzzle_holds, opponent),
    }
}
