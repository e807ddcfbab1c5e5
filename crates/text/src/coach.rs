//! What the coach says. What a move does, and what it means for the result, are each a whole sentence.

use tictactoe_core::coach::{
    Better, Claim, Comment, FalseThreat, Flag, Harm, MoveEffect, Note, Nudge, Reason, Refutation, Resistance, Review,
    SecondChance, Sending, Summary,
};
use tictactoe_core::engine::{Finding, Level, Value};
use tictactoe_core::rules::{Cell, Game, Line, Mark};

use crate::catalogue::{PLACES, level_key};
use crate::{sentences, t};

/// Whom the coach is talking to.
#[derive(Clone, Copy)]
pub struct Audience {
    pub game: Game,
    /// Between friends nobody is "you".
    pub you: Option<Mark>,
    pub medium: Medium,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// The right move is green on the board.
    Window,
    /// A cell has to be typed by name.
    Terminal,
}

/// What a move leads to, if that is proven: "Wins in 2", "Tie", "Loses".
pub fn move_value(finding: Finding) -> Option<String> {
    Some(match finding.value()? {
        Value::Win => t!(value_wins, moves = length(finding.own_moves())),
        Value::Tie => t!(value_tie),
        Value::Loss => t!(value_loses),
    })
}

/// A hint is always to the player who is to move.
pub fn hint(reason: &Reason, game: Game, medium: Medium) -> String {
    hint_against(None, reason, game, medium)
}

/// It calls the opponent by their character's name, if they have one.
pub fn hint_against(character: Option<Level>, reason: &Reason, game: Game, medium: Medium) -> String {
    let audience = Audience { game, you: Some(reason.mover), medium };
    let (place, cell) =
        if reason.is_estimate() { audience.cell(reason.cell) } else { audience.right_cell(reason.cell) };
    let advice = match reason.claim {
        Some(Claim::LooksStrongest | Claim::Lost(_) | Claim::BlocksOneOf(_)) => t!(hint_try, place, cell),
        _ => t!(hint_take, place, cell),
    };
    sentences([Some(advice), Some(audience.reason(reason, character)).filter(|words| !words.is_empty())])
}

pub fn nudge(reason: &Reason, game: Game, character: Option<Level>) -> String {
    let opponent = character.map_or(reason.mover.other().to_string(), |level| level_key(level).into());
    match reason.nudge(game) {
        Nudge::WinNow => t!(nudge_win_now),
        Nudge::LastMove => t!(nudge_last_move),
        Nudge::Block => t!(nudge_block, opponent),
        Nudge::Fork => t!(nudge_fork),
        Nudge::Stack => t!(nudge_stack),
        Nudge::KeepFromUnder => t!(nudge_keep_from_under, opponent),
        Nudge::FindCentre => t!(nudge_find_centre),
        Nudge::LeadToFork => t!(nudge_lead_to_fork, opponent),
        Nudge::StopFork => t!(nudge_stop_fork, opponent),
        Nudge::BlockOpenThree => t!(nudge_block_open_three, opponent),
        Nudge::KeepFromWinning => t!(nudge_keep_from_winning, opponent),
        Nudge::WinBoard => t!(nudge_win_board),
        Nudge::BlockBoard => t!(nudge_block_board, opponent),
        Nudge::FindWin => t!(nudge_find_win),
        Nudge::OnlyOneIsSafe => t!(nudge_only_one_is_safe),
        Nudge::HoldOut => t!(nudge_hold_out),
        Nudge::Threaten => t!(nudge_threaten),
        Nudge::Spoil => t!(nudge_spoil, opponent),
        Nudge::CountLines => t!(nudge_count_lines),
        Nudge::AvoidLines => t!(nudge_avoid_lines),
        Nudge::MindTheSending => t!(nudge_mind_the_sending, opponent),
        Nudge::AwaitCell => t!(nudge_await_cell, opponent),
        Nudge::MindTheGoing => t!(nudge_mind_the_going),
        Nudge::Build => t!(nudge_build),
    }
}

impl Audience {
    /// Whether cells go by their names, so that the board must show its coordinates.
    pub fn names_cells(self) -> bool {
        self.medium == Medium::Terminal || self.game.cell_count() != PLACES.len()
    }

    /// The mover and the opponent, as the messages take them.
    fn players(self, mover: Mark) -> [String; 2] {
        [mover, mover.other()].map(|mark| if self.you == Some(mark) { "you".into() } else { mark.to_string() })
    }

    /// A cell's place and name, as the messages take them.
    fn cell(self, cell: Cell) -> (&'static str, String) {
        let place = PLACES.get(self.game.index(cell)).filter(|_| self.game.cell_count() == PLACES.len());
        (place.unwrap_or(&"elsewhere"), if self.names_cells() { cell.to_string() } else { "unnamed".into() })
    }

    fn right_cell(self, cell: Cell) -> (&'static str, String) {
        let (place, name) = self.cell(cell);
        (if self.medium == Medium::Window && self.names_cells() { "green" } else { place }, name)
    }

    fn reason(self, reason: &Reason, character: Option<Level>) -> String {
        let [mover, opponent] = self.players(reason.mover);
        let players = [mover, character.map_or(opponent, |level| level_key(level).into())];
        let effect = reason.effect.as_ref().map(|effect| self.effect(effect, reason.mover, &players));
        sentences([effect, reason.claim.as_ref().map(|claim| self.claim(claim, reason, &players))])
    }

    fn effect(self, effect: &MoveEffect, mark: Mark, [mover, opponent]: &[String; 2]) -> String {
        match effect {
            MoveEffect::BlocksAndForks(count) => t!(effect_blocks_and_forks, opponent, count),
            MoveEffect::Blocks(line) => t!(effect_blocks, opponent, line = line_kind(self.game, line)),
            MoveEffect::Forks(count) => t!(effect_forks, opponent, count),
            MoveEffect::LeadsToFork => t!(effect_leads_to_fork, mover, opponent),
            MoveEffect::BlocksOpenThree => t!(effect_blocks_open_three, opponent),
            MoveEffect::StopsFork => t!(effect_stops_fork, opponent),
            MoveEffect::Diverts => t!(effect_diverts, opponent),
            MoveEffect::Forces => t!(effect_forces, opponent),
            MoveEffect::MakesOpenThree => t!(effect_makes_open_three),
            MoveEffect::PreparesFork => t!(effect_prepares_fork),
            MoveEffect::Spoils => t!(effect_spoils, opponent),
            MoveEffect::Builds(count) => t!(effect_builds, mover, count),
            MoveEffect::OnMostLines(count) => t!(effect_on_most_lines, count),
            MoveEffect::Stacks => t!(effect_stacks),
            MoveEffect::KeepsFromUnder(cell) => t!(effect_keeps_from_under, opponent, cell),
            MoveEffect::TakesCentre => t!(effect_takes_centre),
            MoveEffect::LeavesSafeCells(0) => t!(effect_leaves_only_lines, opponent),
            MoveEffect::LeavesSafeCells(count) => t!(effect_leaves_safe_cells, opponent, count),
            MoveEffect::KeepsApart => t!(effect_keeps_apart),
            MoveEffect::KeepsFromWinning => t!(effect_keeps_from_winning, opponent),
            MoveEffect::WinsBoard(board) => t!(effect_wins_board, board),
            MoveEffect::BlocksBoard(board) => t!(effect_blocks_board, opponent, board),
            MoveEffect::ThreatensBoard(board) => t!(effect_threatens_board, board),
            MoveEffect::FreesMove => t!(effect_frees_move, opponent),
            MoveEffect::Sends(board, Sending::Plainly) => t!(effect_sends, opponent, board),
            MoveEffect::Sends(board, Sending::AvoidsFreeMove) => t!(effect_avoids_free_move, opponent, board),
            MoveEffect::Sends(board, Sending::OutOfReach) => t!(effect_sends_out_of_reach, opponent, board),
            MoveEffect::AwaitsCell(cell) => t!(effect_awaits_cell, opponent, place = self.cell(*cell).0),
            MoveEffect::GivesUpCell(cell) => {
                t!(effect_gives_up_cell, owner = mover, opponent, place = self.cell(*cell).0)
            }
            MoveEffect::PassesOver(false_threat) => {
                let (owner, place, line) = self.false_threat(false_threat);
                if false_threat.owner == mark {
                    t!(effect_line_will_not_last, owner, place, line)
                } else {
                    t!(effect_line_needs_no_block, owner, place, line)
                }
            }
        }
    }

    /// Its owner, the place of the mark that goes, and its line, as the messages take them.
    fn false_threat(self, false_threat: &FalseThreat) -> (String, &'static str, &'static str) {
        let [owner, _] = self.players(false_threat.owner);
        (owner, self.cell(false_threat.going).0, line_kind(self.game, &false_threat.line))
    }

    fn claim(self, claim: &Claim, reason: &Reason, [mover, opponent]: &[String; 2]) -> String {
        let game = self.game;
        match claim {
            Claim::FillsBoard => t!(claim_fills_board),
            Claim::MakesLosingLine { had_choice: true } => t!(claim_makes_losing_line),
            Claim::MakesLosingLine { had_choice: false } => t!(claim_must_make_line),
            Claim::WinsWithBoards => t!(claim_wins_with_boards),
            Claim::WinsWithLine(line) if game.cell_count() == 9 => t!(claim_completes, line = line_kind(game, line)),
            Claim::WinsWithLine(line) => t!(claim_makes_a_row, count = line.cells().len()),
            Claim::WinsWithLines(count) => t!(claim_completes_lines, count),
            Claim::WinsSlowly(at_once) => {
                let (place, cell) = self.right_cell(*at_once);
                t!(claim_wins_slowly, mover, place, cell)
            }
            Claim::Outlasts => t!(claim_outlasts, opponent),
            Claim::ForcesWin { moves } if reason.effect.is_some() => t!(claim_that_wins, mover, moves = length(*moves)),
            Claim::ForcesWin { moves } => t!(claim_forces_win, mover, opponent, moves = length(*moves)),
            Claim::AllTie => t!(claim_all_tie),
            Claim::OnlyTie => t!(claim_only_tie),
            Claim::KeepsTie => t!(claim_keeps_tie, mover),
            Claim::BlocksOneOf(count) => t!(claim_blocks_one, opponent, count),
            Claim::BlocksNoneOf(count) => t!(claim_blocks_none, opponent, count),
            Claim::Lost(Resistance::Longest) => t!(claim_holds_out_longest, opponent),
            Claim::Lost(Resistance::BestTry) => t!(claim_best_try, opponent),
            Claim::Lost(Resistance::FarOff) => t!(claim_lost_far_off, opponent),
            Claim::Lost(Resistance::Unknown) => t!(claim_lost, opponent),
            Claim::LooksStrongest => t!(claim_looks_strongest),
        }
    }

    fn refutation(self, refutation: &Refutation) -> String {
        sentences([self.trap(refutation), Some(self.harm(refutation))])
    }

    /// The same for a puzzle, where the opponent's reply is already on the board.
    pub fn refutation_played(self, refutation: &Refutation) -> String {
        let Some(reply) = refutation.reply() else { return self.refutation(refutation) };
        let played = t!(spoken_sentence, words = self.played(refutation.mover.other(), reply));
        let [first, second] = match refutation.harm {
            Harm::MissesWin(_) => [t!(harm_too_slow), played],
            Harm::Answered(_) => [played, t!(reply_stopped_win)],
            Harm::AllowsWin(_) => [played, t!(reply_won)],
            Harm::AllowsFork { .. } => [played, t!(reply_forked)],
            _ => [played, t!(harm_loses, opponent = refutation.mover.other())],
        };
        sentences([self.trap(refutation), Some(first), Some(second)])
    }

    /// The trap that a move fell into, in the games that have one of their own.
    fn trap(self, refutation: &Refutation) -> Option<String> {
        let [_, opponent] = self.players(refutation.mover);
        if self.game.above(refutation.cell).is_some_and(|above| refutation.harm == Harm::AllowsWin(above)) {
            return Some(t!(harm_played_under, opponent));
        }
        refutation.false_threat.as_ref().map(|false_threat| {
            let (owner, place, _) = self.false_threat(false_threat);
            if false_threat.owner == refutation.mover {
                t!(harm_line_did_not_last, owner, place)
            } else {
                t!(harm_needless_block, owner, place)
            }
        })
    }

    fn harm(self, refutation: &Refutation) -> String {
        let [_, opponent] = self.players(refutation.mover);
        let (place, cell) = self.cell(refutation.reply().unwrap_or(refutation.cell));
        match refutation.harm {
            Harm::MakesLine => t!(claim_makes_losing_line),
            Harm::EndsInTie => t!(harm_ends_in_tie),
            Harm::AllowsTie => t!(harm_allows_tie, opponent),
            Harm::Loses => t!(harm_loses, opponent),
            Harm::AllowsWin(_) => t!(harm_allows_win, opponent, place, cell),
            Harm::AllowsFork { is_block: false, .. } => t!(harm_allows_fork, opponent, place, cell),
            Harm::AllowsFork { is_block: true, .. } => t!(harm_allows_blocking_fork, opponent, place, cell),
            Harm::AllowsForcedWin { moves, .. } => {
                t!(harm_allows_forced_win, opponent, place, cell, moves = length(moves))
            }
            Harm::Answered(_) | Harm::MissesWin(_) | Harm::TooSlow => t!(harm_too_slow),
            Harm::WinsNoBoard => t!(harm_wins_no_board),
            Harm::MissesCentre => t!(harm_misses_centre),
            Harm::MayLoseWin => t!(harm_may_lose_win),
            Harm::LooksWorse => t!(harm_looks_worse, opponent),
        }
    }

    pub fn comment(self, comment: &Comment) -> String {
        match comment {
            Comment::Remark(remark) => self.reason(remark, None),
            // Two sentences are all that there is room for.
            Comment::Slip { refutation, better } if let Some(trap) = self.trap(refutation) => match better {
                Some(Better::Block(_)) | None => self.refutation(refutation),
                Some(better) => sentences([Some(trap), Some(self.better(*better, refutation.mover))]),
            },
            Comment::Slip { refutation, better } => {
                let harm = Some(self.refutation(refutation));
                let better = better.map(|better| self.better(better, refutation.mover));
                sentences(if refutation.harm == Harm::MayLoseWin { [better, harm] } else { [harm, better] })
            }
        }
    }

    /// The comment on a move, and what had changed since the same player last lost the round.
    pub fn in_review(self, note: &Note, review: &Review) -> Option<String> {
        let second_chance = review.second_chance(note).map(|second_chance| self.second_chance(second_chance));
        Some(sentences([Some(self.comment(note.comment.as_ref()?)), second_chance]))
    }

    fn better(self, better: Better, mover: Mark) -> String {
        let ([mover, _], (place, cell)) = (self.players(mover), self.right_cell(better.cell()));
        match better {
            Better::WinAtOnce(_) => t!(better_win_at_once, mover, place, cell),
            Better::Win { moves, .. } => t!(better_win, mover, moves = length(moves), place, cell),
            Better::Block(_) => t!(better_block, mover),
            Better::Tie(_) => t!(better_tie, mover, place, cell),
            Better::HoldOut(_) => t!(better_hold_out, mover, place, cell),
            Better::Try(estimate) => {
                let (place, cell) = self.cell(estimate);
                t!(better_try, place, cell)
            }
        }
    }

    fn second_chance(self, SecondChance { lost_at, let_off_at }: SecondChance) -> String {
        let ([_, opponent], is_proven) = (self.players(lost_at.mark), let_off_at.after().at_most < Value::Win);
        let (lost_at, let_off_at) = (lost_at.index + 1, let_off_at.index + 1);
        if is_proven {
            t!(reprieve_proven, opponent, lost_at, let_off_at)
        } else {
            t!(reprieve_unproven, opponent, lost_at, let_off_at)
        }
    }

    pub fn played(self, mover: Mark, cell: Cell) -> String {
        let ([mover, _], (place, cell)) = (self.players(mover), self.cell(cell));
        t!(review_played, mover, place, cell)
    }

    /// Of a win that is being played out.
    pub fn playout(self, winner: Mark) -> String {
        let [_, opponent] = self.players(winner);
        t!(playout_text, opponent)
    }

    pub fn flag(self, note: &Note) -> Option<String> {
        let [mover, opponent] = self.players(note.mark);
        Some(match note.flag()? {
            Flag::WinToLoss => t!(flag_win_to_loss, mover),
            Flag::WinSlipped | Flag::WinNotKept => t!(flag_had_a_win, mover),
            Flag::TieGivenUp => t!(flag_loses, opponent),
            Flag::LosesSooner => t!(flag_loses_quickly, opponent),
            Flag::Lost => t!(flag_lost_after, opponent),
            Flag::TurningPoint => t!(flag_turning_point),
        })
    }

    pub fn summary(self, summary: Summary) -> String {
        match summary {
            Summary::Decided(note) => t!(summary_decided, number = note.index + 1),
            Summary::LastSlip(note) => t!(summary_last_slip, number = note.index + 1),
            Summary::LostAfter(note) => {
                let [_, opponent] = self.players(note.mark);
                t!(summary_lost_after, opponent, number = note.index + 1)
            }
            Summary::Suspected(note) => t!(summary_suspected, number = note.index + 1),
            Summary::NobodyErred => t!(summary_nobody_erred),
            Summary::NothingProven => t!(summary_nothing_proven),
        }
    }
}

/// The messages take 0 for a win whose length is not proven.
fn length(moves: Option<u16>) -> u16 {
    moves.unwrap_or(0)
}

/// Only three lines side by side have names of their own.
fn line_kind(game: Game, line: &Line) -> &'static str {
    let (from, to) = line.ends();
    let named = |names: [&'static str; 3], across: u8, index: u8| (across == 3).then(|| names[usize::from(index)]);
    if from.row == to.row {
        named(["bottom_row", "middle_row", "top_row"], game.height(), from.row).unwrap_or("row")
    } else if from.col == to.col {
        named(["left_column", "middle_column", "right_column"], game.width(), from.col).unwrap_or("column")
    } else {
        "diagonal"
    }
}
