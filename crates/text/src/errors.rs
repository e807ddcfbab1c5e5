//! Why a record or a move was refused.

use tictactoe_core::record::RecordError;
use tictactoe_core::rules::{GameError, Illegal};
use tictactoe_core::session::Refusal;

use crate::t;

/// The place and the cause, in lower case as a command's message is.
pub fn record(error: &RecordError) -> String {
    match error {
        RecordError::TooLong => t!(record_too_long),
        RecordError::Game { name, cause } => t!(record_bad_game, name, cause = game(cause)),
        RecordError::NotAMove { number, text } => match cyrillic_letter(text) {
            Some(cause) => t!(record_illegal, number, cell = text, cause),
            None => t!(record_not_a_move, number, text),
        },
        RecordError::NotAColumn { number, text } => t!(record_not_a_column, number, text),
        RecordError::Misplaced { number, text } => t!(record_misplaced, number, text),
        RecordError::Illegal { number, cell, cause } => t!(record_illegal, number, cell, cause = illegal(*cause)),
    }
}

/// What to type instead, if this would be a cell but for its Cyrillic letter. Many of them look just like Latin ones.
pub fn cyrillic_letter(text: &str) -> Option<String> {
    const CYRILLIC: &str = "авсеніјкмор";
    const LATIN: &str = "abcehijkmop";
    let letter = text.chars().next().filter(|letter| ('\u{400}'..='\u{4ff}').contains(letter))?;
    let after = text[letter.len_utf8()..].trim_start();
    let row = after.split(|c: char| !c.is_ascii_digit()).next().filter(|row| !row.is_empty())?;
    let twin = CYRILLIC.chars().zip(LATIN.chars()).find(|&(cyrillic, _)| cyrillic == letter);
    let example = twin.map_or("b2".into(), |(_, latin)| format!("{latin}{row}"));
    Some(t!(record_cyrillic_letter, letter = letter.to_string(), example))
}

pub fn game(error: &GameError) -> String {
    match error {
        GameError::Width => t!(game_bad_width),
        GameError::Height => t!(game_bad_height),
        GameError::Length => t!(game_bad_length),
        GameError::LineDoesNotFit(side) => t!(game_line_does_not_fit, side),
        GameError::NoLength(example) => t!(game_no_length, example),
        GameError::BadSuffix => t!(game_bad_suffix),
        GameError::Unknown => t!(game_unknown),
    }
}

pub fn illegal(cause: Illegal) -> String {
    match cause {
        Illegal::Over => t!(illegal_over),
        Illegal::OffBoard(last) => t!(illegal_off_board, last),
        Illegal::Taken => t!(illegal_taken),
        Illegal::NotYetFree => t!(illegal_not_yet_free),
        Illegal::WrongBoard(board) => t!(illegal_wrong_board, board),
        Illegal::ClosedBoard => t!(illegal_closed_board),
        Illegal::NothingUnder(landing) => t!(illegal_nothing_under, landing),
        Illegal::FullColumn => t!(illegal_full_column),
    }
}

/// A whole sentence, for someone who is playing.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(Illegal::Over) => t!(refused_over),
        Refusal::Illegal(Illegal::OffBoard(last)) => t!(refused_off_board, last),
        Refusal::Illegal(Illegal::Taken) => t!(refused_taken),
        Refusal::Illegal(Illegal::NotYetFree) => t!(refused_not_yet_free),
        Refusal::Illegal(Illegal::WrongBoard(board)) => t!(refused_wrong_board, board),
        Refusal::Illegal(Illegal::ClosedBoard) => t!(refused_closed_board),
        Refusal::Illegal(Illegal::NothingUnder(landing)) => t!(refused_nothing_under, landing),
        Refusal::Illegal(Illegal::FullColumn) => t!(refused_full_column),
        Refusal::NotYourTurn => t!(refused_not_your_turn),
        Refusal::ComputerPlaysOn => t!(refused_computer_plays_on),
        Refusal::NothingToUndo => t!(refused_nothing_to_undo),
        Refusal::NothingToReset => t!(refused_nothing_to_reset),
        Refusal::NothingToRedo | Refusal::StaleReply | Refusal::NotNow => t!(refused_not_now),
    }
}
