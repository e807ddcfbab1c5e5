use super::*;

#[test]
fn between_friends_undo_takes_back_one_move_and_a_new_move_drops_the_redo() {
    let mut session = friends();
    session.play("b2 a1 c3");
    session.act(Action::Undo);
    session.act(Action::Undo);
    assert_eq!(session.record(), "classic b2");
    session.act(Action::Redo);
    assert_eq!(session.record(), "classic b2 a1");
    session.play("a3");
    session.refuses(Action::Redo, Refusal::NothingToRedo);
}

#[test]
fn against_the_computer_undo_returns_to_the_players_turn_also_while_it_thinks() {
    let mut session = Session::default();
    session.play("b2 a1 c3");
    for (action, record) in [
        (Action::Undo, "classic b2 a1"),
        (Action::Undo, "classic"),
        (Action::Redo, "classic b2 a1"),
        (Action::Redo, "classic b2 a1 c3"),
    ] {
        session.act(action);
        assert_eq!(session.record(), record);
    }
    assert_eq!(session.due(), Some(Due::Move(Skill::Level(Level::Medium))));
}

#[test]
fn the_computers_opening_move_is_not_undone() {
    let mut session = Session::default();
    session.change(|settings| settings.player = Mark::O);
    session.play("b2");
    assert!(!session.can_undo());
    session.refuses(Action::Undo, Refusal::NothingToUndo);
}

#[test]
fn win_undo_and_win_again_is_one_win() {
    let mut session = Session::default();
    session.play(FIRST_WINS);
    session.act(Action::Undo);
    assert_eq!((session.score(), session.history().rounds().len()), ([0; 3], 0));
    session.play("c3");
    session.act(Action::NewRound);
    assert_eq!((session.score(), session.history().rounds().len()), ([1, 0, 0], 1));
}

#[test]
fn undo_reopens_a_round_that_the_computer_won() {
    let mut session = Session::default();
    session.play(SECOND_WINS);
    session.act(Action::Undo);
    assert_eq!((session.record().as_str(), session.score()), ("classic a1 a3 b1 b3", [0; 3]));
    session.act(Action::Redo);
    assert_eq!(session.score(), [0, 0, 1]);
}

#[test]
fn undo_reopens_a_forfeit_and_leaves_the_moves() {
    let mut session = Session::default();
    session.play("b2 a1");
    session.act(Action::Forfeit(Mark::X));
    session.act(Action::Undo);
    assert_eq!((session.record().as_str(), session.score(), session.awaits_person()), ("classic b2 a1", [0; 3], true));
    session.act(Action::Redo);
    assert_eq!((session.round().forfeited_by(), session.score()), (Some(Mark::X), [0, 0, 1]));
}

#[test]
fn undo_brings_back_a_cleared_board_even_after_the_computer_has_opened_again() {
    let mut session = Session::default();
    session.change(|settings| settings.first_move = FirstMove::O);
    session.play("b2 a1 c3");
    session.act(Action::ResetRound);
    session.play("a3");
    session.act(Action::Undo);
    assert_eq!(session.record(), "classic o-first b2 a1 c3");
    session.act(Action::Redo);
    assert_eq!(session.record(), "classic o-first a3");
}

#[test]
fn undo_never_crosses_new_round_or_reset_game() {
    for action in [Action::NewRound, Action::ResetGame] {
        let mut session = friends();
        session.play(FIRST_WINS);
        session.act(action);
        session.refuses(Action::Undo, Refusal::NothingToUndo);
        session.refuses(Action::Redo, Refusal::NothingToRedo);
    }
}

#[test]
fn endless_resets_keep_only_the_latest_boards() {
    let mut session = friends();
    for _ in 0..1500 {
        session.play("b2 a1");
        session.act(Action::ResetRound);
    }
    session.act(Action::Undo);
    assert_eq!(session.record(), "classic b2 a1");
    let undone = std::iter::from_fn(|| session.apply(Author::Here, Action::Undo, NOW).ok()).count();
    assert!((1990..2000).contains(&undone), "{undone}");
    assert_eq!(session.record(), "classic");
}
