use tictactoe_core::rules::Mark::{O, X};
use tictactoe_core::rules::Outcome;
use tictactoe_core::session::Scores;

use super::*;

#[track_caller]
fn refuses(table: &Table, mark: Mark, request: Request, cause: Cause) {
    let mut after = table.clone();
    assert_eq!(after.apply(mark, request, false), Err(cause));
    assert_eq!(&after, table);
}

#[track_caller]
fn forbids(table: &Table, mark: Mark, act: Act, cause: Cause) {
    refuses(table, mark, Request { after: table.room.number, act }, cause);
}

#[test]
fn two_take_the_seats_and_keep_them() {
    let table = table("");
    assert_eq!(join(&table, "Cy").unwrap_err(), Cause::Full);
    assert_eq!(join(&table, "Ben").unwrap(), (table.clone(), O));
    let opening = hello(None, Some(Opening { game: Game::GOMOKU, mark: O }));
    assert_eq!(Table::admit(Some(&table), &opening, "ada".into(), |_| false).unwrap(), (table.clone(), X));
    assert_eq!(Table::admit(Some(&opened()), &opening, "Cy".into(), |_| false).unwrap_err(), Cause::CodeTaken);
    assert_eq!(Table::admit(None, &hello(None, None), "Cy".into(), |_| false).unwrap_err(), Cause::NoRoom);
}

#[test]
fn a_page_that_nobody_touched_holds_its_seat_only_while_it_is_connected() {
    let (mut previewed, _) = Table::admit(Some(&opened()), &hello(None, None), "preview".into(), |_| false).unwrap();
    let while_here = Table::admit(Some(&previewed), &hello(Some("Ben"), None), "Ben".into(), |_| true);
    assert_eq!(while_here.unwrap_err(), Cause::Full);
    let (joined, mark) = join(&previewed, "Ben").unwrap();
    assert_eq!((mark, joined.seat_of(&"preview".into())), (O, None));
    previewed.rename(O, &Name::default());
    assert_eq!(join(&previewed, "Ben").unwrap_err(), Cause::Full);
}

#[test]
fn a_freed_seat_goes_to_the_next_visitor_with_its_round_and_its_score() {
    let mut table = table("a1 a2 b1 b2 c1");
    for mark in Mark::BOTH {
        act(&mut table, mark, Act::Rematch).unwrap();
    }
    let before = table.room.clone();
    act(&mut table, X, Act::FreeSeat).unwrap();
    assert_eq!(table.room.player(O).unwrap().name, Name::new("Ben"));
    let opening = hello(None, Some(Opening { game: Game::CLASSIC, mark: O }));
    assert_eq!(Table::admit(Some(&table), &opening, "Cy".into(), |_| false).unwrap_err(), Cause::CodeTaken);

    let (mut taken, mark) = join(&table, "Cy").unwrap();
    assert_eq!((mark, &taken.room.record, taken.room.scores()), (O, &before.record, before.scores()));
    act(&mut taken, O, to("b2")).unwrap();
    assert_eq!(join(&taken, "Ben").unwrap_err(), Cause::Full);

    let (returned, mark) = join(&table, "Ben").unwrap();
    assert_eq!((mark, join(&returned, "Cy").unwrap_err()), (O, Cause::Full));
}

#[test]
fn only_the_seat_of_a_friend_who_is_away_can_be_freed() {
    forbids(&opened(), X, Act::FreeSeat, Cause::NotNow);
    for (moves, mark) in [("", X), ("b2", O), ("a1 a2 b1 b2 c1", X)] {
        let mut table = table(moves);
        let request = Request { after: table.room.number, act: Act::FreeSeat };
        assert_eq!(table.apply(mark, request, true), Err(Cause::NotNow));
        let mut deserted = table.clone();
        table.apply(mark, request, false).unwrap();
        refuses(&table, mark, request, Cause::Stale);
        forbids(&table, mark, Act::FreeSeat, Cause::NotNow);
        act(&mut deserted, mark.other(), Act::Leave).unwrap();
        forbids(&deserted, mark, Act::FreeSeat, Cause::NotNow);
    }
}

#[test]
fn only_a_legal_move_in_turn_is_played() {
    forbids(&opened(), X, to("b2"), Cause::NotNow);
    forbids(&opened(), O, to("b2"), Cause::NotNow);
    forbids(&table(""), O, to("b2"), Cause::NotYourTurn);
    forbids(&table("b2"), O, to("b2"), Cause::Illegal);
    forbids(&table("b2"), O, to("d4"), Cause::Illegal);
    forbids(&table("a1 a2 b1 b2 c1"), O, to("c2"), Cause::NotNow);
}

#[test]
fn a_request_that_comes_again_changes_nothing_even_after_an_undo() {
    let mut table = table("");
    let request = Request { after: table.room.number, act: to("b2") };
    table.apply(X, request, false).unwrap();
    act(&mut table, X, Act::AskUndo).unwrap();
    act(&mut table, O, Act::AllowUndo).unwrap();
    refuses(&table, X, request, Cause::Stale);
    refuses(&table, X, Request { after: u64::MAX, ..request }, Cause::Stale);
}

#[test]
fn requests_that_cross_on_the_way_both_count_unless_the_board_changed() {
    let mut table = table("b2");
    let after = table.room.number;
    act(&mut table, X, Act::AskUndo).unwrap();
    table.apply(O, Request { after, act: to("a1") }, false).unwrap();
    assert_eq!(table.room.undo, None);

    let after = table.room.number;
    play(&mut table, "c3");
    refuses(&table, O, Request { after, act: Act::AskUndo }, Cause::Stale);
    table.apply(O, Request { after, act: Act::Forfeit }, false).unwrap();
    assert_eq!(table.room.outcome(), Some(Outcome::Won(X)));
}

#[test]
fn an_undo_needs_the_friend_and_goes_back_to_the_askers_move() {
    forbids(&table("b2"), O, Act::AskUndo, Cause::NotNow);
    forbids(&table("b2"), O, Act::AllowUndo, Cause::NotNow);
    forbids(&table("a1 a2 b1 b2 c1"), O, Act::AskUndo, Cause::NotNow);
    for (asker, left) in [(X, "classic b2 a1"), (O, "classic b2")] {
        let mut table = table("b2 a1 c3");
        act(&mut table, asker, Act::AskUndo).unwrap();
        forbids(&table, asker, Act::AllowUndo, Cause::NotNow);
        let mut refused = table.clone();
        act(&mut table, asker.other(), Act::AllowUndo).unwrap();
        assert_eq!(table.room.record.to_string(), left);

        act(&mut refused, asker.other(), Act::RefuseUndo).unwrap();
        forbids(&refused, asker, Act::AskUndo, Cause::NotNow);
        forbids(&refused, asker.other(), Act::AllowUndo, Cause::NotNow);
    }
}

#[test]
fn a_rematch_needs_both_and_the_loser_starts() {
    forbids(&table("b2"), X, Act::Rematch, Cause::NotNow);
    let mut table = table("a1 a2 b1 b2 c1");
    act(&mut table, X, Act::Rematch).unwrap();
    forbids(&table, X, Act::Rematch, Cause::NotNow);
    act(&mut table, O, Act::Rematch).unwrap();
    assert_eq!(table.room.record.to_string(), "classic o-first");
    play(&mut table, "a1 b2 c3 b1 b3 a3 c1 c2 a2");
    for mark in [O, X] {
        act(&mut table, mark, Act::Rematch).unwrap();
    }
    assert_eq!(table.room.record.to_string(), "classic");
    act(&mut table, X, Act::Forfeit).unwrap();
    assert_eq!(table.room.scores(), Scores { x: 1, o: 1, ties: 1 });
}

#[test]
fn leaving_forfeits_only_a_round_that_has_begun_and_closes_the_room() {
    for (moves, wins) in [("", 0), ("b2", 1), ("a1 a2 b1 b2 c1", 1)] {
        let mut table = table(moves);
        act(&mut table, O, Act::Leave).unwrap();
        assert_eq!(table.room.scores(), Scores { x: wins, o: 0, ties: 0 });
        for act in [Act::Rematch, Act::Forfeit, to("c3")] {
            forbids(&table, X, act, Cause::NotNow);
        }
    }
    let mut unjoined = opened();
    act(&mut unjoined, X, Act::Leave).unwrap();
    assert_eq!(join(&unjoined, "Ben").unwrap_err(), Cause::NoRoom);
}
