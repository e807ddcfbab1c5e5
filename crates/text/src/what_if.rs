//! Leaving the moves of a round: What if, and Try again.

use tictactoe_core::coach::{Appraisal, Note};
use tictactoe_core::engine::{Finding, Lead, Value};
use tictactoe_core::rules::{Mark, Outcome};

use crate::coach::move_value;
use crate::t;

pub fn result(outcome: Outcome) -> String {
    outcome.winner().map_or_else(|| t!(what_if_tied), |mark| t!(what_if_won, mark))
}

/// Who wins with best play, or else who looks ahead.
pub fn standing(appraisal: &Appraisal, mover: Mark) -> String {
    let overall = appraisal.analysis.overall();
    match (overall.value(), appraisal.best_moves.iter().find_map(|&(_, lead)| lead)) {
        (Some(Value::Win), _) => t!(what_if_wins, mark = mover, moves = overall.own_moves().unwrap_or(0)),
        (Some(Value::Loss), _) => t!(what_if_wins, mark = mover.other(), moves = overall.plies.unwrap_or(0) / 2),
        (Some(Value::Tie), _) => t!(what_if_ties),
        (None, _) if overall.at_least == Value::Tie => t!(what_if_is_safe, mark = mover),
        (None, Some(lead)) => lead.leader(mover).map_or_else(|| t!(what_if_even), |mark| t!(what_if_ahead, mark)),
        (None, None) => t!(what_if_unknown),
    }
}

/// What a move is proven to lead to, or else its estimated chance of winning.
pub fn worth(finding: Finding, lead: Option<Lead>) -> String {
    let chance = lead.map(|lead| t!(what_if_chance, percent = (100.0 * lead.chance()).round() as u8));
    move_value(finding).or(chance).unwrap_or_else(|| t!(puzzle_not_proven))
}

/// Why Try again starts at another move than the one that was showing, if it does. `own` is the player's nearest.
pub fn why_retry_moved(showing: usize, own: &Note, start: usize) -> Option<String> {
    let number = own.index + 1;
    Some(match own {
        _ if start == showing => return None,
        _ if start == own.index => t!(retry_was_theirs, number = showing + 1, opponent = own.mark.other()),
        _ if own.analysis.0.len() < 2 => t!(retry_was_forced, number),
        _ if own.before().at_most == Value::Loss => t!(retry_was_lost, number),
        _ => t!(retry_looked_lost, number),
    })
}
