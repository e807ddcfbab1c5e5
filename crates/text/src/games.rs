//! Games, levels and parts of the board.

use tictactoe_core::engine::Level;
use tictactoe_core::rules::{Game, LineRule, Region};

use crate::t;

/// A game that has no name of its own goes by its rule.
pub fn name(game: Game) -> String {
    own_name(game).unwrap_or_else(|| rule(game))
}

pub fn own_name(game: Game) -> Option<String> {
    Some(match game {
        Game::CLASSIC => t!(game_classic),
        Game::MISERE => t!(game_misere),
        Game::FOUR_BY_FOUR => t!(game_four_by_four),
        Game::FIVE_BY_FIVE => t!(game_five_by_five),
        Game::GOMOKU => t!(game_gomoku),
        Game::Ultimate => t!(game_ultimate),
        Game::Grid(_) => return None,
    })
}

/// Why one would choose a game.
pub fn appeal(game: Game) -> String {
    match game {
        Game::CLASSIC => t!(appeal_classic),
        Game::MISERE => t!(appeal_misere),
        Game::FOUR_BY_FOUR => t!(appeal_four_by_four),
        Game::FIVE_BY_FIVE => t!(appeal_five_by_five),
        Game::GOMOKU => t!(appeal_gomoku),
        Game::Ultimate => t!(appeal_ultimate),
        Game::Grid(_) => t!(appeal_custom),
    }
}

/// The rule in a few words.
pub fn rule(game: Game) -> String {
    match game {
        Game::Grid(shape) => {
            let (width, height, count) = (shape.width(), shape.height(), shape.k());
            match shape.rule() {
                LineRule::Wins => t!(rule_grid, width, height, count),
                LineRule::Loses => t!(rule_misere, width, height, count),
            }
        }
        Game::Ultimate => t!(rule_ultimate),
    }
}

pub fn rules_in_full(game: Game) -> String {
    match game {
        Game::Grid(shape) => match shape.rule() {
            LineRule::Wins => t!(rules_grid, count = shape.k()),
            LineRule::Loses => t!(rules_misere, count = shape.k()),
        },
        Game::Ultimate => t!(rules_ultimate),
    }
}

pub fn level(level: Level) -> String {
    t!(level_name, level)
}

/// How a level plays in a game.
pub fn level_manner(level: Level, game: Game) -> String {
    match game {
        Game::CLASSIC => t!(level_in_classic, level),
        _ if game.is_misere() && level == Level::Medium => t!(medium_in_misere),
        Game::Grid(_) | Game::Ultimate => t!(level_in_other_games, level),
    }
}

pub fn small_board(board: Region) -> String {
    t!(board_name, board)
}
