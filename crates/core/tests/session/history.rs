use tictactoe_core::rules::{Game, Mark, Outcome};
use tictactoe_core::session::{History, ROUNDS_KEPT, Rival, Seat};

use super::*;

/// Each total as game, opponent, wins, ties and losses.
fn totals(session: &Session) -> Vec<String> {
    let name = |rival| match rival {
        Rival::Seat(Seat::Computer(level)) => format!("{level:?}"),
        Rival::Seat(Seat::Here) => "Friend".into(),
        other => format!("{other:?}"),
    };
    let totals = session.history().totals.into_iter();
    totals.map(|((game, rival), it)| format!("{game} {} {} {} {}", name(rival), it.wins, it.ties, it.losses)).collect()
}

#[test]
fn totals_are_kept_by_game_and_opponent_as_the_player_sees_them() {
    let mut session = against(Level::Hard);
    session.change(|settings| settings.player = Mark::O);
    session.play(FIRST_WINS);
    session.act(Action::NewRound);
    session.play(FIRST_WINS);
    session.act(Action::NewRound);
    session.play(SECOND_WINS);
    session.act(Action::PickGame(Game::MISERE));
    session.change(|settings| settings.opponent = Opponent::Friend);
    session.play(TIE);
    assert_eq!(totals(&session), ["classic Hard 2 0 1", "classic-misere Friend 0 1 0"]);
    assert_eq!(session.history().own_rounds()[1].1, [Mark::O]);
}

#[test]
fn a_round_is_dated_when_it_ends_and_keeps_its_forfeit() {
    let mut session = friends();
    session.play("b2");
    session.apply(Author::Here, Action::Forfeit(Mark::X), 77).unwrap();
    session.change(|settings| settings.opponent = Opponent::Computer);
    session.act(Action::NewRound);
    let round = &session.history().rounds[0];
    assert_eq!((round.ended, round.forfeited_by, round.outcome()), (77, Some(Mark::X), Some(Outcome::Won(Mark::O))));
    assert_eq!(totals(&session), ["classic Friend 0 0 1"]);
}

#[test]
fn a_change_is_forgotten_with_the_moves_made_before_it() {
    for action in [Action::ResetRound, Action::Undo] {
        let mut session = against(Level::Easy);
        session.play("b2 a1");
        session.change(|settings| settings.level = Level::Master);
        session.act(action);
        session.play(FIRST_WINS);
        assert_eq!(totals(&session), ["classic Master 1 0 0"]);
    }
}

#[test]
fn only_the_latest_rounds_are_kept_but_all_are_counted() {
    let mut session = friends();
    for time in 0..510 {
        session.apply(Author::Here, Action::Forfeit(Mark::O), time).unwrap();
        session.act(Action::NewRound);
    }
    let rounds = session.history().rounds;
    assert_eq!((rounds.len(), rounds[0].ended, rounds[ROUNDS_KEPT - 1].ended), (500, 509, 10));
    assert_eq!(totals(&session), ["classic Friend 510 0 0"]);
}

#[test]
fn reset_game_leaves_history_alone_and_clear_leaves_the_scores() {
    let mut session = friends();
    session.play(FIRST_WINS);
    session.act(Action::ResetGame);
    session.play("b2");
    session.act(Action::ResetGame);
    assert_eq!(totals(&session), ["classic Friend 1 0 0"]);
    session.play(TIE);
    session.act(Action::ClearHistory);
    session.act(Action::NewRound);
    assert_eq!((session.history(), session.score()), (History::default(), [0, 1, 0]));
}
