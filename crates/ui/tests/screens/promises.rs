//! What must hold after anything that the monkey does: results stay with their players, no round or seat is lost, no
//! secret leaks, and the screen tells the right person that they won.

use std::collections::BTreeMap;

use tictactoe_core::rules::{Outcome, Position};
use tictactoe_core::save::Saved;
use tictactoe_core::session::{Purpose, Session, Tally};

/// Every round that the player can still get to.
fn reachable(session: &Session) -> Vec<Position> {
    let open = session.sides().iter().map(|side| &side.round).chain([session.scored_round()]);
    session.history().rounds().map(|round| round.record.clone()).chain(open.map(|it| it.position().clone())).collect()
}

/// Of one step that neither cleared History nor put another save in place. A deleted player keeps everything too.
pub fn nothing_is_lost_or_credited_to_another(before: &Saved, after: &Saved) {
    for was in before.profiles().filter(|it| it.has_played()) {
        let is = after.profiles().find(|it| it.id() == was.id()).expect("a player is lost");
        assert!(
            was.session
                .progress()
                .stars()
                .all(|star| !was.session.progress().has_star(star) || is.session.progress().has_star(star))
        );
        player_keeps_rounds(&was.session, &is.session);
    }
}

fn player_keeps_rounds(before: &Session, after: &Session) {
    let (had, has, rounds) = (before.history(), after.history(), reachable(after));
    // Undo may reopen the scored round, and a link the round that it belongs to.
    let is_final = |record: &Position| record != before.scored_round().position();
    for round in had.rounds().filter(|round| is_final(&round.record)) {
        if round.is_counted() {
            assert!(has.rounds().any(|other| other == round), "{round:?} has changed");
        } else {
            let goes_through = |other: &Position| other.truncated(round.record.moves().len()) == round.record;
            assert!(rounds.iter().any(goes_through), "{round:?} is lost");
        }
    }
    let (was, is) = (before.scored_round(), after.scored_round());
    // A forfeit before the first move leaves the same board as the next round has.
    let is_same_round = was.position() == is.position() && was.outcome() == is.outcome();
    if !was.is_untouched() && is_same_round && has.rounds().eq(had.rounds()) {
        assert_eq!(was.players().seats, is.players().seats, "a round has changed hands");
    }
}

pub fn totals_are_those_of_the_rounds(saved: &Saved) {
    let (history, mut totals) = (saved.profile.session.history(), BTreeMap::<_, Tally>::new());
    for round in history.rounds().filter(|round| round.is_counted()) {
        totals
            .entry((round.record.game(), round.rival()))
            .or_default()
            .add(round.outcome().unwrap(), round.players.scorer());
    }
    assert_eq!(history.totals, totals);
}

pub fn seats_stay(before: &Saved, after: &Saved) {
    for seat in before.profiles().flat_map(|it| &it.online.seats).filter(|seat| seat.is_under_way()) {
        assert_eq!(after.profiles().find_map(|it| it.online.seat(seat.code)).map(|it| it.secret), Some(seat.secret));
    }
}

/// `names` are those of the screen of the session's round.
pub fn the_words_fit_the_round(saved: &Saved, names: &[&str]) {
    let (session, says) = (&saved.profile.session, |words: &str| names.iter().any(|name| name.contains(words)));
    let round = session.round();
    if says("You win!") {
        assert_eq!((round.outcome(), round.player().is_some()), (round.player().map(Outcome::Won), true));
    }
    if says("Your turn") {
        assert_eq!(round.player(), Some(round.position().turn()), "{names:?}");
    }
    if says("Your friend’s turn") {
        assert_eq!(round.player(), Some(round.position().turn().other()));
    }
    if says("Pasted game:") {
        assert_eq!(session.side().map(|side| side.purpose), Some(Purpose::Pasted));
    }
}
