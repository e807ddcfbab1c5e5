//! Levels beaten, runs, and what is suggested next.

use tictactoe_core::engine::{Budget, Solver, Value, master_is_unbeatable};
use tictactoe_core::session::{NextStep, Streak};

use super::*;

/// The suggestion after each round, with the player moving first.
fn suggestions(session: &mut Session, rounds: &[&str]) -> Vec<Option<NextStep>> {
    session.change(|settings| settings.first_move = FirstMove::X);
    let after = |moves: &&str| {
        session.play(moves);
        let step = session.history().next_step(Game::CLASSIC, session.settings().level);
        session.act(Action::NewRound);
        step
    };
    rounds.iter().map(after).collect()
}

fn rounds_with(step: NextStep, steps: &[Option<NextStep>]) -> Vec<usize> {
    assert!(steps.iter().flatten().all(|&other| other == step), "{steps:?}");
    (1..=steps.len()).filter(|number| steps[number - 1].is_some()).collect()
}

#[test]
fn a_run_of_wins_suggests_the_next_level_without_nagging() {
    let steps = suggestions(&mut against(Level::Medium), &[FIRST_WINS; 21]);
    assert_eq!(rounds_with(NextStep::NextLevel(Level::Hard), &steps), [3, 6, 12]);
}

#[test]
fn a_loss_suggests_seeing_why_and_ends_the_run() {
    let mut session = against(Level::Easy);
    let steps = suggestions(&mut session, &[FIRST_WINS, FIRST_WINS, SECOND_WINS, FIRST_WINS, TIE, TIE]);
    assert_eq!(rounds_with(NextStep::SeeWhy, &steps), [3]);
    let history = session.history();
    assert_eq!(
        (history.current_streak(), history.longest_winning_streak()),
        (Some(Streak { result: Value::Tie, length: 2 }), 2)
    );
}

#[test]
fn ties_with_master_earn_its_star_and_suggest_another_game() {
    let mut session = against(Level::Master);
    assert_eq!(rounds_with(NextStep::AnotherGame(Game::Four), &suggestions(&mut session, &[TIE; 6])), [2, 4]);
    assert_eq!(earned(&session), [Star::Beat(Game::CLASSIC, Level::Master)]);
}

#[test]
fn master_is_called_unbeatable_only_in_games_that_are_proven_ties() {
    let games: Vec<Game> = grids().filter(|&game| master_is_unbeatable(game)).collect();
    assert!(games.contains(&Game::FOUR_BY_FOUR));
    for game in games {
        let value = Solver::new(game).value(&Position::new(game, Mark::X), &mut Budget::unlimited());
        assert_eq!(value, Some(Value::Tie), "{game}");
    }
}
