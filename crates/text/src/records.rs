//! Why a record from elsewhere cannot be opened, or what there is to know about it.

use tictactoe_core::import::{Breach, ImportError, MAX_DEPTH, Remark};
use tictactoe_core::record::RecordError;
use tictactoe_core::session::Refusal;

use crate::{errors, sentences, t};

pub fn refusal(error: &ImportError) -> String {
    match error {
        ImportError::Empty => t!(records_empty),
        ImportError::TooLarge => t!(records_too_large),
        ImportError::NotText => t!(records_not_text),
        ImportError::Save => t!(records_save),
        ImportError::NotARecord(text) => t!(records_not_a_record, text),
        ImportError::NoMoves => t!(records_no_moves),
        ImportError::Record(error) => errors::record(error),
        &ImportError::Illegal(Breach { number, cell, cause }) => match cell {
            Some(cell) => errors::record(&RecordError::Illegal { number, cell, cause }),
            None => t!(records_illegal_unnamed_cell, number, cause = errors::illegal(cause)),
        },
        ImportError::UnnamedGame { number, cell } => t!(records_unnamed_game, number, cell),
        ImportError::NoGameInLink => t!(records_no_game_in_link),
        ImportError::UnplayedRule(rule) => t!(records_unplayed_rule, rule),
        ImportError::OtherGame => t!(records_other_game),
        ImportError::LooksLikeGo => t!(records_looks_like_go),
        ImportError::LooksLikeHex => t!(records_looks_like_hex),
        ImportError::BoardSize => t!(records_board_size),
        ImportError::NoBoardSize => t!(records_no_board_size),
        ImportError::DigitPairs => t!(records_digit_pairs),
        ImportError::BoardThenCell => t!(records_board_then_cell),
        ImportError::Numbers => t!(records_numbers),
        ImportError::YixinSave => t!(records_yixin_save),
        ImportError::DiagramShape => t!(records_diagram_shape),
        ImportError::DiagramOfGame => t!(records_diagram_of_game),
        ImportError::Unreachable => t!(records_unreachable),
        ImportError::TooDeep => t!(records_too_deep, depth = MAX_DEPTH),
        ImportError::CutShort => t!(records_cut_short),
        ImportError::UnclearEncoding => t!(records_unclear_encoding),
        ImportError::Garbled(text) => t!(records_garbled, text),
        ImportError::OutOfTurn { number } => t!(records_out_of_turn, number),
        ImportError::Edited => t!(records_edited),
    }
}

/// That a game was opened only up to an illegal move.
pub fn stopped(Breach { number, cell, cause }: Breach) -> String {
    let place = match cell {
        Some(cell) => t!(records_stopped, number, cell),
        None => t!(records_stopped_unnamed_cell, number),
    };
    sentences([Some(place), Some(errors::refusal(Refusal::Illegal(cause)))])
}

pub fn remark(remark: Remark) -> String {
    match remark {
        Remark::FirstOfSeveral(count) => t!(records_first_of_several, count),
        Remark::OrderMadeUp => t!(records_order_made_up),
        Remark::MayBeUltimate => t!(records_may_be_ultimate),
        Remark::MayBeGo => t!(records_may_be_go),
        Remark::TakenAsExact => t!(records_taken_as_exact),
        Remark::LongLineWon => t!(records_long_line_won),
        Remark::EndedEarly => t!(records_ended_early),
        Remark::ResultDiffers => t!(records_result_differs),
    }
}
