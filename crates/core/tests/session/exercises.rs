//! Retries and puzzles, with their goals and verdicts.

use tictactoe_core::coach::Harm;
use tictactoe_core::engine::Budget;
use tictactoe_core::learn::{Exercise, Goal, Judgement, PuzzleSet, Solved, Source, Verdict};
use tictactoe_core::rules::Illegal;

use super::*;

/// Gives the judgement that is due, and says what the verdict then is.
#[track_caller]
pub fn judge(session: &mut Session) -> Option<Verdict> {
    let Some(Due::Judgement { exercise, now }) = session.due() else { panic!("no judgement is due") };
    let judgement = exercise.judge(&now, &mut Budget::of_nodes(20_000));
    session.apply(session.computer(), Action::Judge(judgement), NOW).unwrap();
    verdict(session)
}

fn verdict(session: &Session) -> Option<Verdict> {
    session.side().unwrap().verdict
}

fn solving(start: &str, goal: Goal) -> (Session, Exercise) {
    let (mut session, puzzle) = (friends(), Exercise { start: position(start), goal });
    session.act(Action::Solve(Source::Set(PuzzleSet::Mistakes), puzzle.clone()));
    (session, puzzle)
}

#[test]
fn a_retrys_first_move_is_judged_and_master_plays_on() {
    let mut session = friends();
    session.act(Action::Retry(position("a1 b2 c3"), Goal::Hold));
    session.play("a3");
    assert_eq!(judge(&mut session), Some(Verdict::Wrong));
    assert_eq!(
        (session.record().as_str(), session.due()),
        ("classic a1 b2 c3 a3", Some(Due::Move(Skill::Level(Level::Master))))
    );
    session.play("c1");
    let mut session = session.reopened();
    assert_eq!((session.purpose(), verdict(&session)), (Some(Purpose::Retry(Some(Goal::Hold))), Some(Verdict::Wrong)));
    session.act(Action::Undo);
    assert_eq!(verdict(&session), None);
    session.play("b1");
    assert_eq!(judge(&mut session.reopened()), Some(Verdict::Right));
}

#[test]
fn what_cannot_be_proven_is_not_called_wrong() {
    let mut session = friends();
    session.act(Action::Retry(position("gomoku h8 h9"), Goal::Win));
    session.play("a1");
    assert_eq!(judge(&mut session), Some(Verdict::NotProven));
    assert_eq!(verdict(&session.reopened()), Some(Verdict::NotProven));
}

#[test]
fn a_puzzle_is_defended_until_it_is_solved_and_then_stays_solved() {
    let (mut session, puzzle) = solving("b2 b1 a1 c3", Goal::Fork);
    session.play("a3");
    assert_eq!((judge(&mut session), session.awaits_person()), (None, true));
    let mut session = session.reopened();
    session.act(Action::Play(session.position().completing_cells(Mark::X)[0]));
    assert_eq!(session.progress().solved(PuzzleSet::Mistakes, &puzzle), None);
    assert_eq!(judge(&mut session), Some(Verdict::Right));
    session.act(Action::CloseSide);
    assert_eq!(session.reopened().progress().solved(PuzzleSet::Mistakes, &puzzle), Some(Solved::Alone));
    assert_eq!(session.kept(), [""; 0]);
}

#[test]
fn a_wrong_answer_is_refuted_even_after_a_restart_and_can_be_undone() {
    let (mut session, _) = solving("a1 b2 c3", Goal::Hold);
    session.play("a3");
    judge(&mut session);
    let mut session = session.reopened();
    let harm = session.side().unwrap().refutation().unwrap().harm;
    assert_eq!(harm, Harm::AllowsFork { reply: cell("c1"), is_block: true });
    session.refuses(Action::Play(cell("b1")), Illegal::Over.into());
    session.act(Action::Undo);
    session.refuses(Action::Redo, Refusal::NotNow);
    assert_eq!((session.record().as_str(), verdict(&session)), ("classic a1 b2 c3", None));
}

#[test]
fn only_the_computer_judges_and_only_the_move_that_it_was_asked_about() {
    let (mut session, _) = solving("a1 b2 c3", Goal::Hold);
    let right = Action::Judge(Judgement { verdict: Some(Verdict::Right), moves: Vec::new() });
    session.refuses_from(session.computer(), right.clone(), Refusal::StaleReply);
    session.play("b1");
    session.refuses(right.clone(), Refusal::NotYourTurn);
    session.refuses_from(session.computer(), Action::Play(cell("b3")), Refusal::StaleReply);
    let asked = session.computer();
    session.act(Action::Undo);
    session.play("a3");
    session.refuses_from(asked, right, Refusal::StaleReply);
}

#[test]
fn a_puzzle_solved_with_a_hint_is_marked_until_it_is_solved_alone() {
    let (mut session, puzzle) = solving("a1 b2 c3", Goal::Hold);
    session.act(Action::TakeHint);
    session.play("a3");
    judge(&mut session);
    session.act(Action::SolveAgain);
    for how in [Solved::WithHint, Solved::Alone] {
        session = session.reopened();
        session.play("b1");
        judge(&mut session);
        assert_eq!(session.reopened().progress().solved(PuzzleSet::Mistakes, &puzzle), Some(how));
        session.act(Action::Solve(Source::Set(PuzzleSet::Mistakes), puzzle.clone()));
    }
}

#[test]
fn a_hint_still_counts_after_the_puzzle_has_been_left() {
    let (mut session, puzzle) = solving("a1 b2 c3", Goal::Hold);
    session.act(Action::TakeHint);
    session.act(Action::CloseSide);
    let mut session = session.reopened();
    session.act(Action::Solve(Source::Set(PuzzleSet::Mistakes), puzzle.clone()));
    session.play("b1");
    judge(&mut session);
    assert_eq!(session.progress().solved(PuzzleSet::Mistakes, &puzzle), Some(Solved::WithHint));
}
