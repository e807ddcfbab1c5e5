//! The coach's own reasons in Four in a row, each checked by playing it out.

use std::collections::HashSet;

use tictactoe_core::coach::{Comment, MoveEffect, Reason, advise, advise_among};
use tictactoe_core::engine::Budget;
use tictactoe_core::learn::{Goal, Lesson, find_mistakes};
use tictactoe_core::rules::{Cell, Game, Mark, Position};
use tictactoe_text::coach::{self as text, Audience, Medium};

use crate::board::Board;
use crate::common::{position, random_round};
use crate::sentences::{LONGEST_COMMENT, LONGEST_HINT, last_notes, reviewed};
use crate::short_wins::{wins_at, wins_within};

const NODES: u64 = 30_000;
const TO_X: Audience = Audience { game: Game::Four, you: Some(Mark::X), medium: Medium::Window };

fn check(reason: &Reason, start: &Position) {
    let (after, me) = (start.after(reason.cell).unwrap(), start.turn());
    let others: Vec<Position> = start.children().filter(|&(cell, _)| cell != reason.cell).map(|it| it.1).collect();
    let is_true = match &reason.effect {
        None | Some(MoveEffect::Builds(_) | MoveEffect::Spoils) => true,
        Some(MoveEffect::Blocks(_)) => others.iter().all(|next| next.is_over() || wins_at(next, reason.cell)),
        Some(MoveEffect::Forks(_) | MoveEffect::BlocksAndForks(_)) => wins_within(&after, me, 2),
        Some(MoveEffect::Stacks) => {
            let threats = Board::of(&after).threats(me);
            threats.iter().any(|cell| threats.contains(&Cell::new(cell.col, cell.row + 1)))
        }
        Some(MoveEffect::Forces) => after.children().filter(|(_, next)| !wins_within(next, me, 1)).count() <= 1,
        Some(MoveEffect::StopsFork) => {
            !wins_within(&after, me.other(), 3) && others.iter().any(|next| wins_within(next, me.other(), 3))
        }
        Some(MoveEffect::KeepsFromUnder(cell)) => {
            !wins_within(&after, me.other(), 1) && others.iter().any(|next| wins_at(next, *cell))
        }
        Some(MoveEffect::TakesCentre) => reason.cell.col == 3,
        Some(_) => false,
    };
    assert!(is_true, "{start}: {reason:?}");
}

#[test]
fn every_hint_and_every_note_is_true_and_short() {
    let mut kinds = HashSet::new();
    for round in (0..14).map(|seed| random_round("four", seed)) {
        for start in (0..round.moves().len()).map(|moves| round.truncated(moves)) {
            let hint = advise(&start, &mut Budget::of_nodes(NODES)).hint.unwrap();
            check(&hint, &start);
            kinds.insert(hint.effect.as_ref().map(std::mem::discriminant));
            let words = text::hint(&hint, Game::Four, Medium::Window);
            assert!(words.chars().count() <= LONGEST_HINT, "{words}");
        }
        for note in last_notes(&round, round.moves().len(), NODES) {
            if let Some(Comment::Remark(reason)) = &note.comment {
                check(reason, &round.truncated(note.index));
            }
            if let Some(missed) = note.missed_defence.as_ref().filter(|it| it.plies <= 7) {
                let (start, them) = (round.truncated(note.index), note.mark.other());
                assert!(wins_within(&round.truncated(note.index + 1), them, missed.plies), "{start}");
                assert!(!wins_within(&start.after(missed.moves[0]).unwrap(), them, missed.plies), "{start}");
            }
            let words = note.comment.map(|comment| TO_X.comment(&comment)).unwrap_or_default();
            assert!(words.chars().count() <= LONGEST_COMMENT, "{words}");
        }
    }
    assert!(kinds.len() >= 9, "{}", kinds.len());
}

#[test]
fn the_coach_speaks_the_games_own_ideas() {
    let said = |record| {
        let hint = advise(&position(record), &mut Budget::of_nodes(400_000)).hint.unwrap();
        [text::nudge(&hint, Game::Four, None), text::hint(&hint, Game::Four, Medium::Window)]
    };
    assert_eq!(
        said("four"),
        [
            "Which column is on the most lines?",
            "Take the green cell, d1. The centre column is on the most lines. That leads to a sure win."
        ]
    );
    assert!(said("four 3355")[1].starts_with("Take the green cell, d1. It makes two threats at once"));
    assert_eq!(
        said("four 44344335")[1],
        "Take the green cell, a1. It makes two threats, one above the other. That wins in 2 moves."
    );
    assert!(!said("four 43")[0].contains("Can you find it?"), "that win is too long to find");
    assert!(said("four 4").concat().contains("With perfect play X would win, so make it hard."));
}

#[test]
fn each_step_of_the_course_has_a_hint_about_its_own_idea() {
    for (lesson, index) in
        [Lesson::FourUnder, Lesson::FourStack].into_iter().flat_map(|it| (0..3).map(move |n| (it, n)))
    {
        let step = lesson.step(index).unwrap();
        let taught = Lesson::taught_moves(&step, &step.start);
        let effect = advise_among(&step.start, &taught, &mut Budget::of_nodes(400_000)).hint.unwrap().effect;
        let fits = matches!(
            (lesson, &effect),
            (Lesson::FourUnder, Some(MoveEffect::KeepsFromUnder(_))) | (Lesson::FourStack, Some(MoveEffect::Stacks))
        );
        assert!(fits, "{}: {effect:?}", step.start);
    }
}

#[test]
fn a_move_under_a_winning_cell_is_named_as_that() {
    let note = last_notes(&position("four 3355245524 6"), 1, 2_000_000).remove(0);
    let said = TO_X.comment(&note.comment.unwrap());
    assert!(said.starts_with("It is right under O’s winning cell. You "), "{said}");
}

#[test]
fn a_missed_block_is_taught_even_in_a_round_that_was_lost_to_perfect_play() {
    // O has the first player's sure win all along, and X then overlooks three in a column.
    let round = position("four o-first 4 1 4 1 4 7 4");
    let review = reviewed(&round, 1_000_000);
    let note = review.key_move(Some(Mark::X)).unwrap();
    assert_eq!(TO_X.comment(note.comment.as_ref().unwrap()), "Now O can win at once with d4. You had to block there.");
    assert_eq!(TO_X.summary(review.summary(&round)), "The last slip was move 6.");
    assert!(note.is_advice_proven());
    assert_eq!(review.last_savable_move(note.index).map(Goal::before), Some(Goal::Block));
    let puzzles = find_mistakes(&[(round.clone(), vec![Mark::X])], &mut Budget::unlimited());
    assert_eq!((puzzles[0].goal, &puzzles[0].start), (Goal::Block, &round.truncated(5)));
}

#[test]
fn a_fork_that_could_have_been_stopped_gives_a_goal_that_is_proven() {
    // X has lost to perfect play from the first move, and lets O's two become three with both ends free.
    let round = position("four o-first 4 4 5 5 3 2 6");
    let puzzles = find_mistakes(&[(round.clone(), vec![Mark::X])], &mut Budget::unlimited());
    assert_eq!((puzzles[0].goal, &puzzles[0].start), (Goal::Survive(7), &round.truncated(3)));
    assert_eq!(Goal::parse("survive-7"), Some(Goal::Survive(7)));
    crate::puzzles::check(&puzzles[0]);
    let note = last_notes(&round.truncated(4), 1, 300_000).remove(0);
    assert_eq!(Goal::before(&note), Goal::Survive(7));
    assert!(
        TO_X.comment(&note.comment.unwrap()).contains("two threats at once. You could have held out with the green")
    );
}
