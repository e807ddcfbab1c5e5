//! The coach's own reasons in Vanishing, each checked by playing it out.

use std::collections::{HashSet, VecDeque};

use tictactoe_core::coach::{Comment, FalseThreat, MoveEffect, Reason, advise};
use tictactoe_core::engine::Budget;
use tictactoe_core::rules::{Cell, Game, Mark, Position};
use tictactoe_text::coach::{self as text, Audience, Medium};

use crate::common::position;
use crate::sentences::{LONGEST_COMMENT, LONGEST_HINT, hint_in, last_notes};
use crate::short_wins::wins_at;

/// Up to symmetry.
fn every_position() -> Vec<Position> {
    let (mut open, mut seen, mut all) = (VecDeque::from([position("vanishing")]), HashSet::new(), Vec::new());
    while let Some(start) = open.pop_front() {
        if !start.is_over() && seen.insert(start.key()) {
            open.extend(start.children().map(|(_, next)| next));
            all.push(start);
        }
    }
    all
}

/// It looks like a threat, and its owner does not win by that line.
fn is_empty_threat(false_threat: &FalseThreat, start: &Position) -> bool {
    let held =
        false_threat.line.cells().iter().filter(|&&cell| start.mark_at(cell) == Some(false_threat.owner)).count();
    let turns = if false_threat.owner == start.turn() {
        vec![start.clone()]
    } else {
        start.children().map(|it| it.1).collect()
    };
    let mut tries = turns.iter().filter_map(|turn| turn.after(false_threat.gap));
    held == 2
        && tries
            .all(|tried| tried.just_freed() == Some(false_threat.going) && !tried.lines().contains(&false_threat.line))
}

fn check(reason: &Reason, start: &Position) {
    let after = start.after(reason.cell).unwrap();
    let mut others = start.children().filter(|&(cell, _)| cell != reason.cell).map(|(_, next)| next);
    let replies: Vec<(Cell, Position)> = after.children().collect();
    let is_true = match &reason.effect {
        None => true,
        Some(MoveEffect::Blocks(_)) => others.all(|next| next.is_over() || wins_at(&next, reason.cell)),
        Some(MoveEffect::Forces) => {
            replies.iter().any(|(block, _)| replies.iter().all(|(cell, next)| cell == block || wins_at(next, *block)))
        }
        Some(MoveEffect::AwaitsCell(freed)) => {
            replies.iter().all(|(_, next)| next.just_freed() == Some(*freed) && wins_at(next, *freed))
        }
        Some(MoveEffect::GivesUpCell(freed)) => after.just_freed() == Some(*freed) && wins_at(&after, *freed),
        Some(MoveEffect::PassesOver(false_threat)) => is_empty_threat(false_threat, start),
        Some(_) => false,
    };
    assert!(is_true, "{start}: {reason:?}");
}

#[test]
fn every_hint_and_every_note_is_true_and_short() {
    let audience = Audience { game: Game::Vanishing, you: None, medium: Medium::Window };
    for start in every_position() {
        let hint = advise(&start, &mut Budget::unlimited()).hint.unwrap();
        check(&hint, &start);
        let words = text::hint(&hint, Game::Vanishing, Medium::Window);
        assert!(words.chars().count() <= LONGEST_HINT, "{words}");
        for comment in start.children().filter_map(|(_, next)| last_notes(&next, 1, 1 << 30).remove(0).comment) {
            match &comment {
                Comment::Remark(reason) => check(reason, &start),
                Comment::Slip { refutation, .. } => {
                    assert!(refutation.false_threat.iter().all(|it| is_empty_threat(it, &start)))
                }
            }
            assert!(audience.comment(&comment).chars().count() <= LONGEST_COMMENT, "{}", audience.comment(&comment));
        }
    }
}

#[test]
fn the_coach_says_which_mark_is_about_to_go() {
    assert_eq!(
        hint_in("vanishing a1 a3 c1 b1 b3 a2"),
        "Take the top right corner. It lines up with O’s top left mark, which vanishes next. That wins in 2 moves."
    );
    let note = last_notes(&position("vanishing b3 a1 c1 a2 a3 b1 c3"), 1, 1 << 30).remove(0);
    let said =
        Audience { game: Game::Vanishing, you: Some(Mark::X), medium: Medium::Window }.comment(&note.comment.unwrap());
    assert!(said.starts_with("Your top mark had to go, so that made no line."), "{said}");
}
