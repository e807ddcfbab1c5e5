//! What the coach says. A claim about the result and what the move does are each a whole sentence.

use tictactoe_core::coach::{
    Better, Cells, Claim, Comment, Deed, Flag, Harm, Reason, Refutation, Resistance, Sending, Summary,
};
use tictactoe_core::engine::{Finding, Value};
use tictactoe_core::rules::{Cell, Game, Line, Mark};

use crate::t;

/// What a move leads to, if that is proven: "Wins in 2", "Tie", "Loses".
pub fn move_value(finding: Finding) -> Option<String> {
    Some(match finding.value()? {
        Value::Win => t!(value_wins, moves = length(finding.own_moves())),
        Value::Tie => t!(value_tie),
        Value::Loss => t!(value_loses),
    })
}

pub fn reason(reason: &Reason, game: Game) -> String {
    let follows = !matches!(reason.claim, None | Some(Claim::AllTie | Claim::Lost(Resistance::Unknown)));
    let claim = reason.claim.as_ref().map(|claim| claim_sentence(claim, reason, game));
    let deed = reason.deed.as_ref().map(|deed| deed_sentence(deed, reason, game, follows));
    sentences([claim, deed])
}

/// Whole sentences, one after another.
pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn claim_sentence(claim: &Claim, reason: &Reason, game: Game) -> String {
    let (cell, mover, opponent) = (reason.cell, reason.mover, reason.mover.other());
    let stands_alone = reason.deed.is_none();
    match claim {
        Claim::FillsBoard => t!(claim_fills_board, cell),
        Claim::MakesLosingLine { had_choice: true } => t!(claim_makes_losing_line, cell),
        Claim::MakesLosingLine { had_choice: false } => t!(claim_must_make_line, cell),
        Claim::WinsWithBoards => t!(claim_wins_with_boards, cell),
        Claim::WinsWithLine(line) if game.cell_count() == 9 => t!(claim_completes, cell, line = line_kind(game, line)),
        Claim::WinsWithLine(line) => t!(claim_makes_a_row, cell, count = line.cells().len()),
        Claim::WinsWithLines(count) => t!(claim_completes_lines, cell, count),
        Claim::WinsSlowly { moves, at_once } => {
            t!(claim_wins_slowly, cell, moves = length(*moves), cells = any_of(at_once))
        }
        Claim::Outlasts { moves } => t!(claim_outlasts, cell, opponent, moves = length(*moves)),
        Claim::ForcesWin { moves } => t!(claim_forces_win, cell, moves = length(*moves)),
        Claim::AllTie if stands_alone => t!(claim_as_good_as_any, cell),
        Claim::AllTie => t!(claim_all_tie),
        Claim::OnlyTie if stands_alone => t!(claim_all_others_lose, cell),
        Claim::OnlyTie => t!(claim_only_tie, cell),
        Claim::TiesWhereOthersLose(losing) => t!(claim_ties_where_others_lose, cell, cells = any_of(losing)),
        Claim::KeepsTie => t!(claim_keeps_tie, cell),
        Claim::BlocksOneOf(threats) => {
            t!(claim_blocks_one, cell, opponent, count = threats.count(), cells = all_of(threats))
        }
        Claim::BlocksNoneOf(threats) => {
            t!(claim_blocks_none, cell, opponent, count = threats.count(), cells = all_of(threats))
        }
        Claim::Lost(Resistance::Longest) => t!(claim_holds_out_longest, cell, mover, opponent),
        Claim::Lost(Resistance::BestTry) => t!(claim_best_try, cell, mover, opponent),
        Claim::Lost(Resistance::Unknown) if stands_alone => t!(claim_changes_nothing, cell, mover, opponent),
        Claim::Lost(Resistance::Unknown) => t!(claim_lost, mover, opponent),
        Claim::LooksStrongest => t!(claim_looks_strongest, cell),
    }
}

/// `follows` says whether the sentence before has named the move.
fn deed_sentence(deed: &Deed, reason: &Reason, game: Game, follows: bool) -> String {
    let (cell, mover, opponent) = (reason.cell, reason.mover, reason.mover.other());
    match deed {
        Deed::BlocksAndForks(threats) => {
            t!(deed_blocks_and_forks, cell, follows, opponent, count = threats.count(), cells = all_of(threats))
        }
        Deed::Blocks(line) => t!(deed_blocks, cell, follows, opponent, line = line_kind(game, line)),
        Deed::Forks(threats) => {
            t!(deed_forks, cell, follows, opponent, count = threats.count(), cells = all_of(threats))
        }
        Deed::LeadsToFork { reply, fork } => t!(deed_leads_to_fork, cell, follows, opponent, reply, fork),
        Deed::BlocksOpenThree => t!(deed_blocks_open_three, cell, follows, opponent),
        Deed::StopsFork(fork) if *fork == cell => t!(deed_takes_forking_cell, cell, follows, opponent),
        Deed::StopsFork(fork) => t!(deed_stops_fork, cell, follows, opponent, fork),
        Deed::Diverts { reply, forks } => t!(deed_diverts, cell, follows, opponent, reply, cells = any_of(forks)),
        Deed::Forces(reply) => t!(deed_forces, cell, follows, opponent, reply),
        Deed::MakesOpenThree => t!(deed_makes_open_three, cell, follows),
        Deed::PreparesFork(fork) => t!(deed_prepares_fork, cell, follows, fork),
        Deed::Spoils { marks } => t!(deed_spoils, cell, follows, opponent, marks),
        Deed::Builds { marks, room } => t!(deed_builds, cell, follows, mover, marks, room),
        Deed::OnMostLines(lines) => t!(deed_on_most_lines, cell, follows, mover, lines),
        Deed::OnLines(lines) => t!(deed_on_lines, cell, follows, mover, lines),
        Deed::ClosesLines(lines) => t!(deed_closes_lines, cell, follows, opponent, lines),
        Deed::ChangesNoLine => t!(deed_changes_no_line, cell, follows),
        Deed::LeavesSafeCells(0) => t!(deed_leaves_only_lines, cell, follows, opponent),
        Deed::LeavesSafeCells(safe) => t!(deed_leaves_safe_cells, cell, follows, opponent, safe),
        Deed::KeepsApart => t!(deed_keeps_apart, cell, follows, mover),
        Deed::MakesNoLine => t!(deed_makes_no_line, cell, follows),
        Deed::WinsBoard(board) => t!(deed_wins_board, cell, follows, board),
        Deed::BlocksBoard(board) => t!(deed_blocks_board, cell, follows, opponent, board),
        Deed::ThreatensBoard(board) => t!(deed_threatens_board, cell, follows, board),
        Deed::FreesMove => t!(deed_frees_move, cell, follows, opponent),
        Deed::Sends(board, Sending::Plainly) => t!(deed_sends, cell, follows, opponent, board),
        Deed::Sends(board, Sending::AvoidsFreeMove) => t!(deed_avoids_free_move, cell, follows, opponent, board),
        Deed::Sends(board, Sending::OutOfReach) => t!(deed_sends_out_of_reach, cell, follows, opponent, board),
        Deed::Sends(board, Sending::Unmarked) => t!(deed_sends_to_unmarked, cell, follows, opponent, board),
    }
}

pub fn refutation(refutation: &Refutation) -> String {
    let (cell, mover, opponent) = (refutation.cell, refutation.mover, refutation.mover.other());
    match refutation.harm {
        Harm::MakesLine => t!(claim_makes_losing_line, cell),
        Harm::EndsInTie => t!(harm_ends_in_tie, cell),
        Harm::AllowsTie => t!(harm_allows_tie, cell, opponent),
        Harm::Loses => t!(harm_loses, cell, opponent),
        Harm::AllowsWin(reply) => t!(harm_allows_win, cell, opponent, reply),
        Harm::AllowsFork { reply, is_block: false } => t!(harm_allows_fork, cell, opponent, reply),
        Harm::AllowsFork { reply, is_block: true } => t!(harm_allows_blocking_fork, cell, opponent, reply),
        Harm::AllowsForcedWin { reply, moves } => {
            t!(harm_allows_forced_win, cell, opponent, reply, moves = length(moves))
        }
        Harm::Answered { reply, moves_left } => t!(harm_answered, mover, opponent, reply, moves_left),
        Harm::TooSlow => t!(harm_too_slow),
    }
}

pub fn comment(comment: &Comment, game: Game) -> String {
    match comment {
        Comment::Remark(remark) => reason(remark, game),
        Comment::Slip { refutation: slip, better } => {
            sentences([Some(refutation(slip)), better.as_ref().map(|better| better_sentence(better, slip.mover))])
        }
    }
}

fn better_sentence(better: &Better, mover: Mark) -> String {
    match better {
        Better::WinAtOnce(cells) => t!(better_win_at_once, mover, cells = any_of(cells)),
        Better::Win { moves, cells } => t!(better_win, mover, moves = length(*moves), cells = any_of(cells)),
        Better::Block => t!(better_block, mover),
        Better::Tie(cells) => t!(better_tie, mover, cells = any_of(cells)),
        Better::Try(cell) => t!(better_try, mover, cell),
    }
}

pub fn flag(flag: Flag, mover: Mark) -> String {
    match flag {
        Flag::WinToLoss => t!(flag_win_to_loss, mover),
        Flag::WinSlipped => t!(flag_win_slipped, mover),
        Flag::TieGivenUp => t!(flag_tie_given_up, mover),
        Flag::Lost => t!(flag_lost, mover),
    }
}

pub fn summary(summary: Summary) -> String {
    match summary {
        Summary::Decided(note) => t!(summary_decided, number = note.index + 1, cell = note.cell),
        Summary::LastSlip(note) => t!(summary_last_slip, number = note.index + 1, cell = note.cell),
        Summary::LostAfter(note) => {
            t!(summary_lost_after, mover = note.mark, number = note.index + 1, cell = note.cell)
        }
        Summary::NobodyErred => t!(summary_nobody_erred),
        Summary::NothingProven => t!(summary_nothing_proven),
    }
}

/// The messages take 0 for a win whose length is not proven.
fn length(moves: Option<u16>) -> u16 {
    moves.unwrap_or(0)
}

fn any_of(cells: &Cells) -> String {
    list(cells, |first, last| t!(list_or, first, last))
}

fn all_of(cells: &Cells) -> String {
    list(cells, |first, last| t!(list_and, first, last))
}

fn list(cells: &Cells, join: impl Fn(&str, &str) -> String) -> String {
    let others = (cells.others > 0).then(|| t!(list_others, others = cells.others));
    let items: Vec<String> = cells.named.iter().map(Cell::to_string).chain(others).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => join(&first.join(", "), last),
        _ => items.concat(),
    }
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
