//! Games, levels and parts of the board.

use tictactoe_core::engine::{Level, Skill};
use tictactoe_core::rules::{Cell, Game, LineRule, Position, Region};

use crate::catalogue::PLACES;
use crate::t;

/// The end is counted down from so many moves, in a game that has a limit on them.
const COUNTDOWN: usize = 10;
const OPENING_MOVES: usize = 4;

/// A game that has no name of its own goes by its rule.
pub fn name(game: Game) -> String {
    own_name(game).unwrap_or_else(|| rule(game))
}

pub fn own_name(game: Game) -> Option<String> {
    Some(match game {
        Game::CLASSIC => t!(game_classic),
        Game::MISERE => t!(game_misere),
        Game::FIVE_BY_FIVE => t!(game_five_by_five),
        Game::GOMOKU => t!(game_gomoku),
        Game::GOMOKU_EXACT => t!(game_gomoku_exact),
        Game::Ultimate => t!(game_ultimate),
        Game::Vanishing => t!(game_vanishing),
        Game::Four => t!(game_four),
        Game::Grid(_) => return None,
    })
}

/// Why one would choose a game.
pub fn appeal(game: Game) -> String {
    match game {
        Game::CLASSIC => t!(appeal_classic),
        Game::MISERE => t!(appeal_misere),
        Game::FIVE_BY_FIVE => t!(appeal_five_by_five),
        Game::GOMOKU | Game::GOMOKU_EXACT => t!(appeal_gomoku),
        Game::Vanishing => t!(appeal_vanishing),
        Game::Four => t!(appeal_four),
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
                LineRule::Exact => t!(rule_exact, width, height, count),
            }
        }
        Game::Vanishing => t!(rule_vanishing),
        Game::Four => t!(rule_four),
        Game::Ultimate => t!(rule_ultimate),
    }
}

pub fn rules_in_full(game: Game) -> String {
    match game {
        Game::Grid(shape) => match shape.rule() {
            LineRule::Wins => t!(rules_grid, count = shape.k()),
            LineRule::Loses => t!(rules_misere, count = shape.k()),
            LineRule::Exact => t!(rules_exact, count = shape.k()),
        },
        Game::Ultimate => t!(rules_ultimate),
        Game::Vanishing => t!(rules_vanishing),
        Game::Four => t!(rules_four),
    }
}

/// As the terminal's greeting gives them.
pub fn rules_in_brief(game: Game) -> String {
    match game {
        Game::Grid(shape) => match shape.rule() {
            LineRule::Wins => t!(play_rules_grid, count = shape.k()),
            LineRule::Loses => t!(play_rules_misere, count = shape.k()),
            LineRule::Exact => t!(play_rules_exact, count = shape.k()),
        },
        Game::Ultimate => t!(play_rules_ultimate),
        Game::Vanishing => t!(play_rules_vanishing),
        Game::Four => t!(play_rules_four),
    }
}

/// How the rules affect this move, or else the game's rule during the first moves. Misère, 5×5 and custom
/// boards keep showing their rule, because nothing else on a small screen gives it.
pub fn reminder(position: &Position) -> Option<String> {
    let game = position.game();
    let is_opening = game != Game::CLASSIC && position.moves().len() < OPENING_MOVES;
    let is_hidden = game.is_misere() || game == Game::FIVE_BY_FIVE || game.named().is_none();
    rule_reminder(position).or_else(|| (is_opening || is_hidden).then(|| rule(game)))
}

/// How the rules bear on this very move.
pub fn rule_reminder(position: &Position) -> Option<String> {
    let going = position.vanishing_mark(position.turn()).and_then(|cell| PLACES.get(position.game().index(cell)));
    match (position.confined_to(), going) {
        (Some(board), _) => Some(t!(play_in_board, board)),
        _ if position.has_regions() => Some(t!(play_in_any_board)),
        (_, Some(_)) if position.moves_left() <= COUNTDOWN => Some(t!(moves_to_a_tie, moves = position.moves_left())),
        (_, Some(place)) => Some(t!(mark_vanishes_next, place, mark = position.turn())),
        // The computer may reply at once, so this stays for a second move.
        (None, None) => position.moves().iter().rev().take(2).find_map(|&cell| too_long(position, cell)),
    }
}

/// Why the line through a cell has not won.
pub fn too_long(position: &Position, cell: Cell) -> Option<String> {
    let count = position.game().grid()?.k();
    (position.is_in_long_line(cell) && !position.is_over()).then(|| t!(line_is_too_long, count))
}

/// Why a round was tied though its board still has room.
pub fn out_of_moves(position: &Position) -> Option<String> {
    position.just_freed().map(|_| t!(out_of_moves, moves = position.moves().len()))
}

/// What the last move took off the board, as a sentence.
pub fn vanished(position: &Position) -> Option<String> {
    position.just_freed().map(|cell| t!(mark_vanished, cell))
}

/// Where a move was made, for a screen reader.
pub fn spoken_cell(game: Game, cell: Cell) -> String {
    if game.marks_fall() {
        t!(column_and_row, column = cell.letter().to_string(), row = cell.row + 1)
    } else {
        cell.to_string()
    }
}

pub fn level(level: Level) -> String {
    t!(level_name, level)
}

pub fn skill(skill: Skill) -> String {
    match skill {
        Skill::Level(named) => level(named),
        Skill::Strength(strength) => t!(strength_name, strength),
    }
}

/// How a level's character plays a game.
pub fn level_description(level: Level, game: Game) -> String {
    match game {
        _ if level == Level::Auto => t!(auto_manner),
        Game::Vanishing if level == Level::Master => t!(master_in_vanishing),
        Game::Four if level == Level::Master => t!(master_in_four),
        Game::CLASSIC => t!(level_in_classic, level),
        _ if game.is_misere() && level == Level::Medium => t!(medium_in_misere),
        _ => t!(level_in_other_games, level),
    }
}

pub fn small_board(board: Region) -> String {
    t!(board_name, board)
}
