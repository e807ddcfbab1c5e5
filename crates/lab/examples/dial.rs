//! Measures the dial of strength, in Four in a row, Vanishing, five in a row and Ultimate, or in the game that is named.
//!
//! `cargo run --release --example dial -- steps [GAME [GAMES [FROM [TO]]]]` plays each tenth strength against the one
//! below, with the first move alternating. `… -- players [GAME [ROUNDS]]` plays three scripted players against Auto,
//! and `… -- beginner` plays the weakest against the levels. All count nodes and no time, so they repeat exactly on any machine.

use std::error::Error;

use rand::SeedableRng;
use tictactoe_core::engine::{Budget, Level, Random, Skill, Strength};
use tictactoe_core::rules::{Cell, Game, Mark, Position};
use tictactoe_core::session::{Action, Author, Due, Session, Settings};
use tictactoe_lab::players::Player;
use tictactoe_lab::{round, score};
use tictactoe_text::errors;

/// About what a desktop searches in Master's time.
const MASTER_NODES: u64 = 1_000_000;
const STEP: u8 = 10;
/// Auto is judged from the round after these.
const ROUNDS_TO_SETTLE: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let games = match arguments.get(1) {
        Some(name) => vec![name.parse().map_err(|error| errors::game(&error))?],
        None => vec![Game::Four, Game::Vanishing, Game::GOMOKU, Game::Ultimate],
    };
    let number = |index: usize, default: u8| arguments.get(index).map_or(Ok(default), |text| text.parse());
    let (count, lowest, highest) = (number(2, 100)?, number(3, STEP)?, number(4, Strength::MOST)?);
    for game in games {
        match arguments.first().map(String::as_str) {
            Some("steps") => (lowest..=highest).step_by(STEP.into()).for_each(|points| step(game, points, count)),
            Some("players") => {
                Player::ALL.into_iter().for_each(|player| follow(game, player, Level::Auto, count.into()))
            }
            Some("beginner") => {
                Level::LADDER[..3].iter().for_each(|&level| follow(game, Player::Beginner, level, count.into()))
            }
            _ => return Err("usage: dial steps|players|beginner [GAME [COUNT [FROM [TO]]]]".into()),
        }
    }
    Ok(())
}

fn computer_move(skill: Skill, position: &Position, random: &mut Random) -> Option<Cell> {
    skill.choose(position, random, &mut Budget::of_nodes(MASTER_NODES))
}

fn step(game: Game, points: u8, count: u8) {
    let Some(higher) = Strength::new(points) else { return };
    let lower = higher.turned(-(STEP as i8));
    let play = |number: u8| {
        let mut random = Random::seed_from_u64(u64::from(points) << 8 | u64::from(number));
        let end = round::play(game, Mark::BOTH[usize::from(number % 2)], |position| {
            computer_move(Skill::Strength([higher, lower][position.turn().index()]), position, &mut random)
        });
        score::points_of_x(end.outcome())
    };
    print!("{game}, {higher} against {lower}: ");
    score::report_score(&(0..count).map(play).collect::<Vec<_>>());
}

/// The player is X, and the loser starts, as in the window.
fn follow(game: Game, player: Player, level: Level, count: usize) {
    let settings = Settings { level, ..Settings::default() };
    let (mut session, mut random) =
        (Session::starting_from(&Position::new(game, Mark::X), settings), Random::seed_from_u64(0));
    let mut play = |_| {
        while session.round().outcome().is_none() {
            let (position, revision) = (session.position(), session.revision());
            let (author, cell) = match session.due() {
                Some(Due::Move(skill)) => (Author::Computer { revision }, computer_move(skill, position, &mut random)),
                _ => (Author::Here, player.choose(position, &mut random)),
            };
            session.apply(author, Action::Play(cell.expect("there is a move")), 0).expect("it is legal");
        }
        let played = (score::points_of_x(session.round().outcome()), f64::from(session.strength().points()));
        session.apply(Author::Here, Action::NewRound, 0).expect("the round is over");
        played
    };
    let rounds: Vec<(f64, f64)> = (0..ROUNDS_TO_SETTLE + count).map(&mut play).collect();
    let (points, strengths): (Vec<f64>, Vec<f64>) = rounds[ROUNDS_TO_SETTLE..].iter().copied().unzip();
    let name = if level == Level::Auto {
        format!("Auto at {:.0} on average", strengths.iter().sum::<f64>() / count as f64)
    } else {
        format!("{level:?}")
    };
    print!("{game}, {player:?} against {name}: ");
    score::report_score(&points);
}
