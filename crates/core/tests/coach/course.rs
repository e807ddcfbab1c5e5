//! The course's rules and steps.

use std::collections::HashSet;

use tictactoe_core::coach::advise_among;
use tictactoe_core::engine::{Budget, Value};
use tictactoe_core::learn::{Goal, Judgement, Lesson, Rule, Verdict};
use tictactoe_core::rules::{Cell, Game, Mark, Outcome, Position};

use crate::board::Board;
use crate::common::{Minimax, key, position};
use crate::short_wins::wins_within;

/// Every move that the rules leave open. The rules that attack may be used or overlooked, a trap's own rule comes before
/// "the centre, or else a corner", and where no rule fits anything goes.
fn allowed(position: &Position, rules: &[Rule]) -> Vec<Cell> {
    let moves = |wanted: &[Rule]| -> Vec<Vec<Cell>> {
        wanted.iter().filter(|rule| rules.contains(rule)).map(|rule| rule.moves(position)).collect()
    };
    let first_that_fits = |wanted: &[Rule]| moves(wanted).into_iter().find(|cells| !cells.is_empty());
    first_that_fits(&[Rule::Win, Rule::Block]).unwrap_or_else(|| {
        let quiet = first_that_fits(&[Rule::TakeEdge, Rule::TakeCornerBetween, Rule::TakeCentre, Rule::TakeCorner]);
        let attacks = moves(&[Rule::Fork, Rule::SpringTrap, Rule::OpenInCorner]).concat();
        [quiet.unwrap_or_else(|| position.legal_moves()), attacks].concat()
    })
}

/// The rounds that a pupil can lose, against any play and from either side.
fn losses(rules: &[Rule]) -> Vec<String> {
    let mut lost = Vec::new();
    for pupil in Mark::BOTH {
        let (mut open, mut seen) = (vec![position("classic")], HashSet::new());
        while let Some(now) = open.pop() {
            if now.outcome() == Some(Outcome::Won(pupil.other())) {
                lost.push(now.to_string());
            } else if !now.is_over() && seen.insert(key(&now)) {
                let moves = if now.turn() == pupil { allowed(&now, rules) } else { now.legal_moves() };
                open.extend(moves.into_iter().map(|cell| now.after(cell).unwrap()));
            }
        }
    }
    lost
}

#[test]
fn a_player_who_follows_only_the_rules_never_loses_whatever_they_leave_open() {
    assert_eq!(losses(&Rule::ALL), [""; 0]);
}

#[test]
fn without_any_one_rule_of_defence_a_player_can_lose() {
    for dropped in [Rule::Block, Rule::TakeEdge, Rule::TakeCornerBetween, Rule::TakeCentre, Rule::TakeCorner] {
        let rules: Vec<Rule> = Rule::ALL.into_iter().filter(|&rule| rule != dropped).collect();
        assert!(!losses(&rules).is_empty(), "{dropped:?}");
    }
}

#[test]
fn each_rule_means_what_its_words_say() {
    for (record, rule, cells) in [
        ("a3 a1 b3 b1", Rule::Win, "c3"),
        ("a3 b2 b3", Rule::Block, "c3"),
        ("a2 c2 b1 b3", Rule::Fork, "a1"),
        ("a1 c3", Rule::SpringTrap, "c1 a3"),
        ("classic", Rule::OpenInCorner, "a1 c1 a3 c3"),
        ("a1 b2 c3", Rule::TakeEdge, "b1 a2 c2 b3"),
        ("a2 b2 b3", Rule::TakeCornerBetween, "a3"),
        ("c1 b2 b3", Rule::TakeCornerBetween, "c3"),
        ("b3", Rule::TakeCentre, "b2"),
        ("b2 a1 c3", Rule::TakeCorner, "c1 a3"),
    ] {
        let moves: Vec<String> = rule.moves(&position(record)).iter().map(Cell::to_string).collect();
        assert_eq!((Rule::for_position(&position(record)), moves.join(" ").as_str()), (Some(rule), cells), "{record}");
    }
}

#[test]
fn every_rule_is_shown_on_the_board_by_its_own_lesson() {
    for rule in Rule::ALL {
        let lesson = rule.lesson();
        let shows = |step| lesson.shows(step) && Rule::for_position(&lesson.step(step).unwrap().start) == Some(rule);
        assert!((0..lesson.length()).any(shows), "{rule:?}");
    }
}

#[test]
fn every_step_accepts_exactly_the_moves_that_a_search_of_its_own_proves_and_its_hint_is_one() {
    let mut minimax = Minimax::default();
    for (lesson, index) in Lesson::all().flat_map(|lesson| (0..lesson.length()).map(move |index| (lesson, index))) {
        let step = lesson.step(index).unwrap_or_else(|| panic!("{lesson:?} {index}"));
        let (start, me) = (&step.start, step.start.turn());
        assert_eq!(start.game(), lesson.game());
        let mut is_right = |cell: Cell| {
            let next = start.after(cell).unwrap();
            match step.goal {
                Goal::Move => true,
                Goal::Centre => cell.col == 3,
                Goal::WinBoard => !Board::of(start).filled_by(cell, me).is_empty(),
                Goal::Block => !wins_within(&next, me.other(), 1),
                Goal::BlockThree => !wins_within(&next, me.other(), 3),
                Goal::Hold => minimax.of_move(start, cell).0 != Value::Loss,
                win => wins_within(&next, me, win.plies().unwrap() - 1),
            }
        };
        let taught = Lesson::taught_moves(&step, start);
        let hint = advise_among(start, &taught, &mut Budget::of_nodes(100_000)).hint.unwrap();
        assert!(taught.into_iter().chain([hint.cell]).all(&mut is_right), "{start}");
        // On the big board, the cells far from the marks are all alike.
        let is_near = |cell: &Cell| start.moves().iter().any(|mark| mark.distance(*cell) <= 1) || cell.row == cell.col;
        for cell in start.legal_moves().into_iter().filter(|cell| start.game() != Game::GOMOKU || is_near(cell)) {
            let verdict = step.judge(&start.after(cell).unwrap(), &mut Budget::of_nodes(500_000)).verdict;
            assert_eq!(verdict.unwrap_or(Verdict::Right), if is_right(cell) { Verdict::Right } else { Verdict::Wrong });
        }
    }
}

#[test]
fn a_move_that_loses_is_played_out_until_the_loss_is_there_to_see() {
    let steps = Lesson::COURSE.into_iter().flat_map(|lesson| (0..).map_while(move |index| lesson.step(index)));
    let mut longest = 0;
    for step in steps.filter(|step| !step.goal.is_to_win()) {
        for (_, now) in step.start.children() {
            if let Judgement { verdict: Some(Verdict::Wrong), moves } = step.judge(&now, &mut Budget::unlimited()) {
                longest = longest.max(moves.len());
                let end = now.after_all(moves).unwrap();
                let threats = Board::of(&end).threats(now.turn()).len();
                assert!(end.outcome() == Some(Outcome::Won(now.turn())) || threats >= 2, "{end}");
            }
        }
    }
    assert_eq!(longest, 3);
}
