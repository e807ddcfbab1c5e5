//! Which message fits the state of a round.

use tictactoe_core::rules::{Game, Outcome, Position};
use tictactoe_core::session::{Seat, Seats, Session, SideRound};
use tictactoe_text::{games, t};

/// Who starts, whose turn it is, or how the round ended.
pub fn headline(session: &Session) -> String {
    if let Some(outcome) = session.round().outcome() {
        return outcome.winner().map_or_else(|| t!(a_tie), |mark| t!(mark_wins, mark));
    }
    let (mark, starts) = (session.position().turn(), session.position().moves().is_empty());
    match (session.seats().of(mark), session.seats().computer(), starts) {
        (Seat::Computer(level), _, true) => t!(level_starts, level),
        (Seat::Computer(level), _, false) => t!(level_thinks, level),
        (_, Some(_), true) => t!(you_start),
        (_, Some(_), false) => t!(your_turn),
        (_, None, true) => t!(mark_starts, mark),
        (_, None, false) => t!(turn_of, mark),
    }
}

/// What the player needs to know of the rules just now.
pub fn reminder(position: &Position) -> Option<String> {
    match position.confined_to() {
        Some(board) => Some(t!(play_in_board, board)),
        None if position.has_regions() => Some(t!(play_in_any_board)),
        None => (position.game() != Game::CLASSIC).then(|| games::rule(position.game())),
    }
}

/// Where the scored round counts, if that is not on the scoreboard that shows.
pub fn counted_elsewhere(session: &Session) -> Option<String> {
    let counted = session.counted_seats().filter(|_| session.side().is_none())?;
    (counted.opponent != session.seats().opponent).then(|| match counted.computer() {
        Some(level) => t!(counts_against_level, level),
        None => t!(counts_between_friends),
    })
}

/// How a finished round came about.
pub fn ending(session: &Session, outcome: Outcome) -> String {
    let (round, position) = (session.round(), session.position());
    let Outcome::Won(winner) = outcome else { return t!(ending_tie) };
    // The settings may have changed since.
    let seats = session.side().map(SideRound::seats).or(round.counted_seats()).unwrap_or(Seats::FRIENDS);
    let (loser, moves) = (winner.other(), position.moves().len().div_ceil(2));
    match seats.computer() {
        Some(_) if round.forfeited_by() == Some(seats.player) => t!(ending_you_forfeited),
        _ if round.forfeited_by().is_some() => t!(ending_forfeited, loser),
        Some(level) => match (position.game().is_misere(), winner == seats.player) {
            (true, true) => t!(ending_level_made_a_line, level),
            (true, false) => t!(ending_you_made_a_line, level),
            (false, true) => t!(ending_you_won, level, moves),
            (false, false) => t!(ending_level_won, level, moves),
        },
        None if position.game().is_misere() => t!(ending_made_a_line, winner, loser),
        None => t!(ending_won, winner, moves),
    }
}

/// The last move, for a screen reader.
pub fn last_move(position: &Position) -> Option<String> {
    let (cell, mover) = (position.last_move()?, position.turn().other());
    let won = position.region_of(cell).filter(|&board| position.region_outcome(board) == Some(Outcome::Won(mover)));
    Some(match won {
        Some(board) => t!(spoken_board_won, mover, cell, board),
        None => t!(spoken_move, mover, cell),
    })
}
