use tictactoe_core::rules::Outcome;
use tictactoe_core::session::{ROUNDS_KEPT, Rival};

use super::*;

/// Each total as game, opponent, wins, ties and losses.
fn totals(session: &Session) -> Vec<String> {
    let name = |rival| match rival {
        Rival::Computer(level) => format!("{level:?}"),
        Rival::Friends(_) => "Friend".into(),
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
    let round = past(&session, 0);
    assert_eq!((round.ended, round.forfeited_by, round.outcome()), (77, Some(Mark::X), Some(Outcome::Won(Mark::O))));
    assert_eq!(totals(&session), ["classic Friend 0 0 1"]);
}

#[test]
fn clear_leaves_the_stars_and_the_players_mistakes() {
    let mut session = against(Level::Easy);
    session.play(FIRST_WINS);
    let own_rounds = session.history().own_rounds();
    for _ in 0..2 {
        session.act(Action::ClearHistory);
        let history = session.reopened().history();
        assert_eq!((history.is_empty(), history.own_rounds()), (true, own_rounds.clone()));
        assert_eq!(earned(&session.reopened()), [Star::Beat(Game::CLASSIC, Level::Easy)]);
    }
}

#[test]
fn five_thousand_finished_rounds_are_kept_and_every_unfinished_one() {
    let mut session = friends();
    session.play("b2");
    session.act(Action::ResetGame);
    for time in NOW..NOW + 5010 {
        session.apply(Author::Here, Action::Forfeit(Mark::O), time).unwrap();
        session.act(Action::NewRound);
    }
    let history = session.reopened().history();
    assert_eq!((history.rounds().len(), history.rounds_dropped()), (5001, 10));
    assert_eq!([0, ROUNDS_KEPT - 1].map(|index| past(&session, index).ended - NOW), [5009, 10]);
    assert_eq!(session.kept().last().unwrap(), "classic b2");
    assert_eq!(totals(&session), ["classic Friend 5010 0 0"]);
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
    assert_eq!((session.history().is_empty(), session.score()), (true, [0, 1, 0]));
}
