use tictactoe_core::rules::Mark::{O, X};
use tictactoe_core::rules::Outcome;
use tictactoe_core::session::Scores;

use super::*;

#[track_caller]
fn refuses(referee: &Referee, mark: Mark, request: Request, cause: Cause) {
    let mut after = referee.clone();
    assert_eq!(after.apply(mark, request, false), Err(cause));
    assert_eq!(&after, referee);
}

#[track_caller]
fn forbids(referee: &Referee, mark: Mark, act: Act, cause: Cause) {
    refuses(referee, mark, Request { after: referee.room.number, act }, cause);
}

#[test]
fn two_take_the_seats_and_keep_them() {
    let referee = referee("");
    assert_eq!(join(&referee, "Cy").unwrap_err(), Cause::Full);
    assert_eq!(join(&referee, "Ben").unwrap(), (referee.clone(), O));
    let new_room = hello(None, Some(NewRoom { game: Game::GOMOKU, mark: O }));
    assert_eq!(admit(Some(&referee), &new_room, "ada", &[]).unwrap(), (referee.clone(), X));
    assert_eq!(admit(Some(&opened()), &new_room, "Cy", &[]).unwrap_err(), Cause::CodeTaken);
    assert_eq!(admit(None, &hello(None, None), "Cy", &[]).unwrap_err(), Cause::NoRoom);
}

#[test]
fn a_page_that_nobody_touched_holds_its_seat_only_while_it_is_connected() {
    let (mut previewed, _) = admit(Some(&opened()), &hello(None, None), "preview", &[]).unwrap();
    let while_here = admit(Some(&previewed), &hello(Some("Ben"), None), "Ben", &["preview".into()]);
    assert_eq!(while_here.unwrap_err(), Cause::Full);
    let (joined, mark) = join(&previewed, "Ben").unwrap();
    assert_eq!((mark, joined.seat_of(&"preview".into())), (O, None));
    previewed.introduce(O, &Name::default(), None);
    assert_eq!(join(&previewed, "Ben").unwrap_err(), Cause::Full);
}

#[test]
fn a_freed_seat_goes_to_the_next_visitor_with_its_round_and_its_score() {
    let mut referee = referee("a1 a2 b1 b2 c1");
    for mark in Mark::BOTH {
        act(&mut referee, mark, Act::Rematch).unwrap();
    }
    let before = referee.room.clone();
    act(&mut referee, X, Act::FreeSeat).unwrap();
    assert_eq!(referee.room.player(O).unwrap().name, Name::new("Ben"));
    let new_room = hello(None, Some(NewRoom { game: Game::CLASSIC, mark: O }));
    assert_eq!(admit(Some(&referee), &new_room, "Cy", &[]).unwrap_err(), Cause::CodeTaken);

    let (mut taken, mark) = join(&referee, "Cy").unwrap();
    assert_eq!((mark, &taken.room.record, taken.room.scores()), (O, &before.record, before.scores()));
    act(&mut taken, O, to("b2")).unwrap();
    assert_eq!(join(&taken, "Ben").unwrap_err(), Cause::Full);

    let (returned, mark) = join(&referee, "Ben").unwrap();
    assert_eq!((mark, join(&returned, "Cy").unwrap_err()), (O, Cause::Full));
}

#[test]
fn only_the_seat_of_a_friend_who_is_away_can_be_freed() {
    forbids(&opened(), X, Act::FreeSeat, Cause::NotNow);
    for (moves, mark) in [("", X), ("b2", O), ("a1 a2 b1 b2 c1", X)] {
        let mut referee = referee(moves);
        let request = Request { after: referee.room.number, act: Act::FreeSeat };
        assert_eq!(referee.apply(mark, request, true), Err(Cause::NotNow));
        let mut deserted = referee.clone();
        referee.apply(mark, request, false).unwrap();
        refuses(&referee, mark, request, Cause::Stale);
        forbids(&referee, mark, Act::FreeSeat, Cause::NotNow);
        act(&mut deserted, mark.other(), Act::Leave).unwrap();
        forbids(&deserted, mark, Act::FreeSeat, Cause::NotNow);
    }
}

#[test]
fn only_a_legal_move_in_turn_is_played() {
    forbids(&opened(), X, to("b2"), Cause::NotNow);
    forbids(&opened(), O, to("b2"), Cause::NotNow);
    forbids(&referee(""), O, to("b2"), Cause::NotYourTurn);
    forbids(&referee("b2"), O, to("b2"), Cause::Illegal);
    forbids(&referee("b2"), O, to("d4"), Cause::Illegal);
    forbids(&referee("a1 a2 b1 b2 c1"), O, to("c2"), Cause::NotNow);
}

#[test]
fn a_request_that_comes_again_changes_nothing_even_after_an_undo() {
    let mut referee = referee("");
    let request = Request { after: referee.room.number, act: to("b2") };
    referee.apply(X, request, false).unwrap();
    act(&mut referee, X, Act::AskUndo).unwrap();
    act(&mut referee, O, Act::AllowUndo).unwrap();
    refuses(&referee, X, request, Cause::Stale);
    refuses(&referee, X, Request { after: u64::MAX, ..request }, Cause::Stale);
}

#[test]
fn requests_that_cross_on_the_way_both_count_unless_the_board_changed() {
    let mut referee = referee("b2");
    let after = referee.room.number;
    act(&mut referee, X, Act::AskUndo).unwrap();
    referee.apply(O, Request { after, act: to("a1") }, false).unwrap();
    assert_eq!(referee.room.undo, None);

    let after = referee.room.number;
    play(&mut referee, "c3");
    refuses(&referee, O, Request { after, act: Act::AskUndo }, Cause::Stale);
    referee.apply(O, Request { after, act: Act::Forfeit }, false).unwrap();
    assert_eq!(referee.room.outcome(), Some(Outcome::Won(X)));
}

#[test]
fn an_undo_needs_the_friend_and_goes_back_to_the_askers_move() {
    forbids(&referee("b2"), O, Act::AskUndo, Cause::NotNow);
    forbids(&referee("b2"), O, Act::AllowUndo, Cause::NotNow);
    forbids(&referee("a1 a2 b1 b2 c1"), O, Act::AskUndo, Cause::NotNow);
    for (asker, left) in [(X, "classic b2 a1"), (O, "classic b2")] {
        let mut referee = referee("b2 a1 c3");
        act(&mut referee, asker, Act::AskUndo).unwrap();
        forbids(&referee, asker, Act::AllowUndo, Cause::NotNow);
        let mut refused = referee.clone();
        act(&mut referee, asker.other(), Act::AllowUndo).unwrap();
        assert_eq!(referee.room.record.to_string(), left);

        act(&mut refused, asker.other(), Act::RefuseUndo).unwrap();
        forbids(&refused, asker, Act::AskUndo, Cause::NotNow);
        forbids(&refused, asker.other(), Act::AllowUndo, Cause::NotNow);
    }
}

#[test]
fn a_rematch_needs_both_and_the_loser_starts() {
    forbids(&referee("b2"), X, Act::Rematch, Cause::NotNow);
    let mut referee = referee("a1 a2 b1 b2 c1");
    act(&mut referee, X, Act::Rematch).unwrap();
    forbids(&referee, X, Act::Rematch, Cause::NotNow);
    act(&mut referee, O, Act::Rematch).unwrap();
    assert_eq!(referee.room.record.to_string(), "classic o-first");
    play(&mut referee, "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    for mark in [O, X] {
        act(&mut referee, mark, Act::Rematch).unwrap();
    }
    assert_eq!(referee.room.record.to_string(), "classic");
    act(&mut referee, X, Act::Forfeit).unwrap();
    assert_eq!(referee.room.scores(), Scores { x: 1, o: 1, ties: 1 });
}

#[test]
fn leaving_forfeits_only_a_round_that_has_begun_and_closes_the_room() {
    for (moves, wins) in [("", 0), ("b2", 1), ("a1 a2 b1 b2 c1", 1)] {
        let mut referee = referee(moves);
        act(&mut referee, O, Act::Leave).unwrap();
        assert_eq!(referee.room.scores(), Scores { x: wins, o: 0, ties: 0 });
        for act in [Act::Rematch, Act::Forfeit, to("c3")] {
            forbids(&referee, X, act, Cause::NotNow);
        }
    }
    let mut unjoined = opened();
    act(&mut unjoined, X, Act::Leave).unwrap();
    assert_eq!(join(&unjoined, "Ben").unwrap_err(), Cause::NoRoom);
}
