//! What a review points out in a big game, and the wins that it plays out.

use tictactoe_core::coach::{Comment, Flag, Review, play_out};
use tictactoe_core::engine::{Budget, Value};
use tictactoe_core::rules::{Mark, Outcome};
use tictactoe_text::coach::{Audience, Medium};

use crate::common::{position, random_round};
use crate::sentences::{casual_round, last_notes, reviewed, terminal};

#[test]
fn a_win_that_is_not_proven_to_be_kept_is_pointed_out_and_can_be_played_out() {
    let round = position("gomoku h8 i8 g7 f6 h7 i7 h6 h9 i5 j4 h5 h4 g5 j5 g6 g4 i4 f7");
    let note = last_notes(&round, 2, 200_000).into_iter().rfind(|note| note.index == 16).unwrap();
    assert_eq!((note.flag(), note.is_mistake()), (Some(Flag::WinNotKept), false));
    let comment = note.comment.as_ref().unwrap();
    let words = Audience { you: Some(Mark::X), medium: Medium::Window, ..terminal(&round) }.comment(comment);
    assert!(words.starts_with("You could have won ") && words.ends_with("but that is not proven."), "{words}");
    let begun = round.truncated(16).after(Comment::right_move(comment).unwrap()).unwrap();
    let moves = play_out(&begun, Mark::X, &mut Budget::of_nodes(2_000_000));
    let end = begun.after_all(moves).unwrap();
    assert_eq!(end.outcome(), Some(Outcome::Won(Mark::X)), "{end}");
}

#[test]
fn every_win_that_a_review_proves_can_be_played_out_to_its_end() {
    let long_win = position("gomoku h8 i9 g9 i7 i8 j8 h10 h6 g5 f8 h9 k9 l10 h7 k6");
    let casual = [("gomoku", 0..6), ("ultimate", 0..2), ("misere", 0..4)];
    let rounds = casual.into_iter().flat_map(|(game, seeds)| seeds.map(move |seed| casual_round(game, seed)));
    let mut played_out = 0;
    for round in rounds.chain([long_win]) {
        for note in reviewed(&round, 40_000).notes() {
            let missed = note.comment.as_ref().and_then(Comment::right_move);
            for cell in missed.into_iter().chain([note.cell]) {
                let winner = match note.analysis.of(cell).value() {
                    Some(Value::Win) => note.mark,
                    Some(Value::Loss) => note.mark.other(),
                    _ => continue,
                };
                let begun = round.truncated(note.index).after(cell).unwrap();
                let moves = play_out(&begun, winner, &mut Budget::of_nodes(3_000_000));
                let end = begun.after_all(moves).unwrap();
                assert_eq!(end.outcome(), Some(Outcome::Won(winner)), "from {begun}");
                played_out += 1;
            }
        }
    }
    assert!(played_out > 100, "{played_out}");
}

#[test]
fn a_second_losing_move_by_one_side_says_what_changed() {
    let (mut proven, mut unproven) = (0, 0);
    for (game, seeds) in [("classic", 0..60), ("9x9k5", 0..12)] {
        for round in seeds.map(|seed| casual_round(game, seed)) {
            let review = reviewed(&round, 3_000);
            let losing = |mark| review.notes().filter(move |it| it.mark == mark && it.flag().is_some_and(Flag::loses));
            for again in Mark::BOTH.into_iter().flat_map(|mark| losing(mark).skip(1)) {
                let words = terminal(&round).in_review(again, &review).unwrap();
                proven += usize::from(words.contains("but let the win go at move"));
                unproven += usize::from(words.contains("but no win is proven after move"));
                assert!(words.contains("could have won after move"), "{round}: {words}");
            }
        }
    }
    assert!(proven > 0 && unproven > 0, "{proven} and {unproven}");
}

#[test]
fn a_big_game_has_estimates_and_a_turning_point_where_nothing_is_proven() {
    let turning_points = |review: &Review| review.notes().filter(|it| it.flag() == Some(Flag::TurningPoint)).count();
    let early = |seed| reviewed(&casual_round("ultimate", seed).truncated(24), 8_000);
    let reviews = [0, 1, 2].map(early);
    assert!(reviews.iter().flat_map(Review::notes).all(|note| note.lead().is_some() && !note.is_mistake()));
    assert!(reviews.iter().map(turning_points).sum::<usize>() > 0);
    assert!(reviewed(&random_round("classic", 1), 100).notes().all(|note| note.estimate.is_none()));
}
