//! Exercises, lessons and the daily puzzle.

use tictactoe_core::learn::{Day, DayResult, Exercise, Goal, Lesson, PuzzleSet, Rule, Selection, Verdict};
use tictactoe_core::rules::{Game, Position};

use crate::{games, t};

pub fn set_name(set: PuzzleSet) -> String {
    match set {
        PuzzleSet::WinNow => t!(set_win_now),
        PuzzleSet::Block => t!(set_block),
        PuzzleSet::MakeFork => t!(set_make_fork),
        PuzzleSet::StopFork => t!(set_stop_fork),
        PuzzleSet::WinInThree => t!(set_win_in_three),
        PuzzleSet::Mistakes => t!(set_mistakes),
    }
}

/// What a set teaches.
pub fn set_description(set: PuzzleSet) -> String {
    match set {
        PuzzleSet::WinNow => t!(gist_win_now),
        PuzzleSet::Block => t!(gist_block),
        PuzzleSet::MakeFork => t!(gist_make_fork),
        PuzzleSet::StopFork => t!(gist_stop_fork),
        PuzzleSet::WinInThree => t!(gist_win_in_three),
        PuzzleSet::Mistakes => t!(gist_mistakes),
    }
}

pub fn selection(selection: Selection) -> String {
    match selection {
        Selection::Mixed => t!(trainer_mixed),
        Selection::Only(game) => games::name(game),
    }
}

/// What the player is asked to do.
pub fn task(exercise: &Exercise) -> String {
    let opponent = exercise.start.turn().other();
    match exercise.goal {
        Goal::WinWithin(plies) => t!(task_win_within, moves = plies.div_ceil(2)),
        Goal::Win => t!(task_win),
        Goal::Fork => t!(task_fork),
        Goal::Block => t!(task_block, opponent),
        Goal::StopFork | Goal::BlockThree => t!(task_stop_fork, opponent),
        Goal::Survive(_) => t!(task_survive, opponent),
        Goal::Hold => t!(task_hold),
        Goal::BestTry => t!(task_best_try),
        Goal::WinBoard => t!(task_win_board),
        Goal::Centre => t!(task_centre),
        Goal::Move => t!(task_move),
    }
}

/// What an answer has done.
pub fn verdict(exercise: &Exercise, verdict: Verdict) -> String {
    let goal = exercise.goal;
    let game = exercise.start.game();
    let opponent = exercise.start.turn().other();
    let is_played_out = goal.plies().is_some();
    match verdict {
        Verdict::Right if is_played_out && game.is_misere() => t!(verdict_wins_misere, opponent),
        Verdict::Right if goal.is_to_win() => t!(verdict_wins),
        // In other games there are other ways to stop a win.
        Verdict::Right if goal == Goal::Block && game.plain_grid().is_some() => t!(verdict_blocks, opponent),
        Verdict::Right if goal == Goal::Block => t!(effect_keeps_from_winning, opponent),
        Verdict::Right if matches!(goal, Goal::Survive(_)) => t!(verdict_survives),
        Verdict::Right => t!(verdict_holds),
        Verdict::Wrong if goal.is_to_win() => t!(verdict_does_not_win),
        Verdict::Wrong if goal == Goal::BestTry => t!(harm_loses, opponent),
        Verdict::Wrong => t!(verdict_loses, opponent),
        Verdict::Promising => t!(verdict_promising),
        Verdict::NotProven if goal == Goal::BestTry => t!(verdict_looks_weaker),
        Verdict::NotProven => t!(verdict_not_proven),
        Verdict::AlreadyLost => t!(verdict_already_lost),
    }
}

/// What is said at one move of a lesson.
pub struct Teaching {
    pub to_do: String,
    pub to_see: String,
    pub why: String,
}

/// For the move that is to be made in `position`.
pub fn teaching(lesson: Lesson, step: usize, position: &Position) -> Option<Teaching> {
    if lesson.game() == Game::Four {
        let idea = idea_in_four(lesson, lesson.step(step)?.goal);
        return Some(Teaching { to_do: t!(four_do, idea), to_see: t!(four_see, idea), why: t!(four_why, idea) });
    }
    let (step, opponent) = (step + 1, position.turn().other());
    let [to_do, to_see, why] = match lesson {
        Lesson::Vanishing => [t!(vanishing_do, step), t!(vanishing_see, step), t!(vanishing_why, step)],
        Lesson::Ultimate => [t!(ultimate_do, step), t!(ultimate_see, step), t!(ultimate_why, step)],
        Lesson::FiveInARow => [t!(gomoku_do, step), t!(gomoku_see, step), t!(gomoku_why, step)],
        Lesson::Misere => [t!(misere_do, step), t!(misere_see, step, opponent), t!(misere_why, step, opponent)],
        _ => {
            let rule = Rule::for_position(position)?;
            [t!(rule_do, rule), t!(rule_see, rule, opponent), t!(rule_why, rule, opponent)]
        }
    };
    Some(Teaching { to_do, to_see, why })
}

fn idea_in_four(lesson: Lesson, goal: Goal) -> &'static str {
    match (lesson, goal) {
        (Lesson::FourUnder, _) => "under",
        (Lesson::FourStack, _) => "stack",
        (_, Goal::Move) => "drop",
        (_, Goal::Block) => "block",
        (_, Goal::Centre) => "centre",
        (_, Goal::Fork) => "fork",
        (_, Goal::BlockThree) => "stop_fork",
        _ => "win",
    }
}

/// A solved daily puzzle, to send to a friend. It names no cell.
pub fn daily_result(day: Day, entry: DayResult, streak: usize) -> String {
    const MOST_SQUARES: u8 = 9;
    let game = day.puzzle(entry.solved_in).map(|puzzle| games::name(puzzle.start.game())).unwrap_or_default();
    let misses = "⬜".repeat(entry.misses.min(MOST_SQUARES).into());
    let tries = u16::from(entry.misses) + 1;
    let (bulb, how) = if entry.is_hinted { ("💡", t!(daily_hinted)) } else { ("", t!(daily_result_tries, tries)) };
    let lines = [
        Some(t!(daily_result_title, number = day.number(), game)),
        Some(format!("{misses}{bulb}🟩 {how}")),
        (streak > 1).then(|| format!("🔥 {}", t!(daily_streak, days = streak))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
