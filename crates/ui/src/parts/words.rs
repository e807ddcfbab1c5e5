//! Which message fits the state of a round.

use tictactoe_core::rules::{Game, Illegal, Mark, Outcome, Position};
use tictactoe_core::session::{Name, Players, Seat};
use tictactoe_text::coach::{Audience, Medium};
use tictactoe_text::{errors, games, of_friend, sentence};

use crate::prelude::*;

pub fn audience(game: Game, you: Option<Mark>) -> Audience {
    Audience { game, you, medium: Medium::Window }
}

/// A name as it goes into a sentence, unless it is blank.
pub fn name(name: &Name) -> Option<String> {
    name.to_show().map(marked_as_name)
}

/// The same, for whoever plays a mark.
pub fn name_at(model: &Model, players: &Players, mark: Mark) -> Option<String> {
    name(model.saved.name_of(players.person(mark))?)
}

/// Their name, or failing that the character's or their mark.
pub fn name_or_mark(model: &Model, players: &Players, mark: Mark) -> String {
    match players.seats.of(mark) {
        Seat::Computer(opponent) => t!(character, opponent),
        _ => name_at(model, players, mark).unwrap_or_else(|| mark.to_string()),
    }
}

/// The same, in the session's round.
pub fn display_name(model: &Model, mark: Mark) -> String {
    let session = model.session();
    // An exercise's replies come from no character.
    if session.source().is_some() { mark.to_string() } else { name_or_mark(model, &session.players(), mark) }
}

/// Who starts, or whose turn it is.
pub fn turn(model: &Model, players: &Players, position: &Position) -> String {
    let (mark, starts) = (position.turn(), position.moves().is_empty());
    let mover = name_at(model, players, mark);
    match (players.seats.of(mark), players.seats.lone_player(), starts) {
        (Seat::Computer(opponent), ..) if model.thinking.is_stuck() => t!(level_is_stuck, opponent),
        (Seat::Computer(opponent), _, true) => t!(level_starts, opponent),
        (Seat::Computer(opponent), _, false) => t!(level_thinks, opponent),
        (Seat::Elsewhere, _, true) => of_friend!(friend_starts, mover.as_deref()),
        (Seat::Elsewhere, _, false) => of_friend!(friend_turn, mover.as_deref()),
        (_, Some(_), true) => t!(you_start),
        (_, Some(_), false) => t!(your_turn),
        (_, None, true) => t!(player_starts, player = name_or_mark(model, players, mark)),
        (_, None, false) => t!(turn_of, player = name_or_mark(model, players, mark)),
    }
}

pub fn refusal(position: &Position, cause: Illegal) -> String {
    match cause {
        Illegal::WrongBoard(board) => t!(sent_to_board, board, mover = position.turn().other()),
        _ => errors::refusal(cause.into()),
    }
}

/// How a round came to be won.
pub fn how_won(model: &Model, mark: Mark) -> String {
    let (round, seats) = (model.session().round(), model.session().seats());
    let is_misere = round.position().game().is_misere();
    let moves = round.position().moves().len().div_ceil(2);
    let (winner, loser) = (display_name(model, mark), display_name(model, mark.other()));
    match seats.computer() {
        Some(_) if round.forfeited_by() == Some(seats.player) => t!(ending_you_forfeited),
        _ if round.forfeited_by().is_some() => t!(ending_forfeited, loser),
        Some(opponent) => match (is_misere, mark == seats.player) {
            (true, true) => t!(ending_level_made_a_line, opponent),
            (true, false) => t!(ending_you_made_a_line, opponent),
            (false, true) => t!(ending_you_won, opponent, moves),
            (false, false) if ended_in_a_fork(round.position()) => t!(ending_level_forked, opponent),
            (false, false) => t!(ending_level_won, opponent, moves),
        },
        None if is_misere => t!(ending_made_a_line, winner, loser),
        None => t!(ending_won, winner, moves),
    }
}

/// Whether the winner had two ways to win when the loser last moved.
fn ended_in_a_fork(won: &Position) -> bool {
    !won.truncated(won.moves().len().saturating_sub(2)).double_threat().is_empty()
}

/// The last move, for a screen reader.
pub fn last_move(model: &Model) -> Option<String> {
    let position = model.session().position();
    let (cell, mark) = (position.last_move()?, position.turn().other());
    // The computer did not make the moves that its side round began with.
    let is_given = model.session().round().start().moves().len() == position.moves().len();
    let mover = if is_given { mark.to_string() } else { display_name(model, mark) };
    let won = position.region_of(cell).filter(|&board| position.region_outcome(board) == Some(Outcome::Won(mark)));
    Some(match won {
        Some(board) => t!(spoken_board_won, mover, cell, board),
        None => {
            let cell = games::spoken_cell(position.game(), cell);
            spoken([Some(t!(spoken_move, mover, cell)), games::vanished(position)])
        }
    })
}

/// Whole sentences, one after another.
pub fn spoken(parts: impl IntoIterator<Item = Option<String>>) -> String {
    tictactoe_text::sentences(parts.into_iter().map(|part| part.map(sentence)))
}
