//! What is wrong with a saved game.

use tictactoe_core::save::{Damage, LeftOut};

use crate::t;

pub fn damage(damage: Damage) -> String {
    match damage {
        Damage::TooLarge => t!(damage_too_large),
        Damage::NotText => t!(damage_not_text),
        Damage::NotASave => t!(damage_not_a_save),
        Damage::CutShort => t!(damage_cut_short),
        Damage::Garbled { line, column } => t!(damage_garbled, line, column),
    }
}

/// None if nothing was.
pub fn left_out(parts: &[LeftOut]) -> Option<String> {
    let name = |part: &LeftOut| match part {
        LeftOut::Theme => t!(left_out_theme),
        LeftOut::WindowSize => t!(left_out_window_size),
        LeftOut::Preferences => t!(left_out_preferences),
        LeftOut::Choices => t!(left_out_choices),
        LeftOut::Name => t!(left_out_name),
        LeftOut::Player => t!(left_out_player),
        LeftOut::Scores => t!(left_out_scores),
        LeftOut::Strength => t!(left_out_strength),
        LeftOut::Round => t!(left_out_round),
        LeftOut::PlaceInRound => t!(left_out_place_in_round),
        LeftOut::SideRound => t!(left_out_side_round),
        LeftOut::Totals => t!(left_out_totals),
        LeftOut::PastRounds => t!(left_out_past_rounds),
        LeftOut::Learning => t!(left_out_learning),
        LeftOut::Rooms => t!(left_out_rooms),
        LeftOut::SolvedPuzzles => t!(left_out_solved_puzzles),
    };
    (!parts.is_empty()).then(|| t!(left_out, parts = crate::list(parts.iter().map(name))))
}
