//! Why a move is good, in one sentence that is true of the board.

use super::words::{count, in_moves, line_name, list, number_word, threats_at};
use super::{Hint, grid_reason, ultimate_reason};
use crate::engine::{Analysis, Value};
use crate::rules::{Cell, Game, Line, LineRule, Position};

/// How much a reason teaches. Among equally good moves the coach shows the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Nothing,
    Shape,
    Prevents,
    Forces,
    Urgent,
}

/// Something that a move does, worded to follow the cell's name or "it".
pub struct Deed {
    pub weight: Weight,
    pub words: String,
    pub lines: Vec<Line>,
}

impl Deed {
    pub fn new(weight: Weight, words: String, lines: Vec<Line>) -> Self {
        Self { weight, words, lines }
    }
}

/// Explains a legal move, as a hint if `recommended` and otherwise as a remark on a move made.
/// The move must not be one that is proven to lower the value.
pub fn explain(position: &Position, analysis: &Analysis, cell: Cell, recommended: bool) -> (Weight, Hint) {
    let after = position.after(cell).unwrap_or_else(|| position.clone());
    let value = analysis.of(cell).value();
    let deed = deed(position, &after, cell, value);
    let sentence = match value {
        _ if after.is_over() => ending(position, &after, cell),
        Some(Value::Win) => winning(position, analysis, cell, &deed),
        Some(Value::Tie) => tying(analysis, cell, &deed),
        Some(Value::Loss) => losing(position, analysis, cell, &deed, recommended),
        None if recommended => format!("{cell} looks strongest: it {}.", deed.words),
        None => format!("{cell} {}.", deed.words),
    };
    let lines = if after.is_over() {
        after.lines()
    } else if sentence.contains(&deed.words) {
        deed.lines
    } else if value == Some(Value::Loss) {
        let opponent = after.turn();
        double_threat(position).into_iter().flat_map(|threat| position.lines_through(threat, opponent)).collect()
    } else {
        Vec::new()
    };
    (deed.weight, Hint { cell, sentence, lines })
}

fn winning(position: &Position, analysis: &Analysis, cell: Cell, deed: &Deed) -> String {
    let (game, words, speed) = (position.game(), &deed.words, in_moves(analysis.of(cell)));
    let at_once = analysis.moves_where(|finding| finding.at_least == Value::Win && finding.plies == Some(1));
    if !at_once.is_empty() {
        format!("{cell} still wins{speed}, but {} would have won at once.", list(&at_once, "or"))
    } else if game.is_misere() && deed.weight == Weight::Nothing {
        format!("{cell} forces a win{speed}: {} will run out of safe cells first.", position.turn().other())
    } else if deed.weight < Weight::Forces || game == Game::Ultimate {
        format!("{cell} forces a win{speed}. It {words}.")
    } else {
        format!("{cell} {words}.")
    }
}

fn tying(analysis: &Analysis, cell: Cell, deed: &Deed) -> String {
    let words = &deed.words;
    let ties = analysis.moves_where(|finding| finding.value() == Some(Value::Tie)).len();
    let losses = analysis.moves_where(|finding| finding.at_most == Value::Loss);
    match (deed.weight, ties == analysis.0.len(), losses.len() + 1 == analysis.0.len()) {
        (Weight::Prevents | Weight::Forces | Weight::Urgent, ..) => format!("{cell} {words}."),
        (Weight::Shape, true, _) => format!("Every move here ties with best play. {cell} {words}."),
        (Weight::Nothing, true, _) => format!("Every move here ties with best play, so {cell} is as good as any."),
        (Weight::Shape, _, true) => format!("Only {cell} keeps the tie. It {words}."),
        (Weight::Nothing, _, true) => format!("Only {cell} keeps the tie: every other move loses."),
        (Weight::Nothing, ..) if !losses.is_empty() => {
            format!("{cell} keeps the tie, while {} would lose.", list(&losses, "or"))
        }
        _ => format!("{cell} keeps the tie. It {words}."),
    }
}

fn losing(position: &Position, analysis: &Analysis, cell: Cell, deed: &Deed, recommended: bool) -> String {
    let (me, opponent, words) = (position.turn(), position.turn().other(), &deed.words);
    let threats = double_threat(position);
    if threats.contains(&cell) {
        return format!("{opponent} has {}, and {cell} blocks only one.", threats_at(&threats, ""));
    }
    let lost = format!("{opponent} can force a win whatever {me} plays");
    let longest = analysis.overall().plies;
    match (deed.weight == Weight::Urgent, longest.is_some() && analysis.of(cell).plies == longest) {
        _ if !threats.is_empty() => format!("{opponent} has {}, and {cell} blocks none.", threats_at(&threats, "")),
        (true, true) => format!("{lost}, but {cell} {words} and holds out longest."),
        (true, false) => format!("{lost}, though {cell} {words}."),
        (false, true) => format!("{lost}, but {cell} holds out longest."),
        (false, false) if recommended => format!("{lost}, but {cell} looks the best try."),
        (false, false) => format!("{lost}, and {cell} does not change that."),
    }
}

/// The cells where the opponent threatens to win, if one move cannot block them all.
fn double_threat(position: &Position) -> Vec<Cell> {
    let line_wins = position.game().plain_grid().is_some();
    Some(position.completing_cells(position.turn().other()))
        .filter(|cells| line_wins && cells.len() > 1)
        .unwrap_or_default()
}

/// The sentence for a move that ends the round.
fn ending(position: &Position, after: &Position, cell: Cell) -> String {
    let had_choice = position.completing_cells(position.turn()) != position.legal_moves();
    let (game, lines) = (after.game(), after.lines());
    match lines.as_slice() {
        [] => format!("{cell} is the last move, and the round is a tie."),
        _ if game.is_misere() && had_choice => format!("{cell} makes a line, which loses."),
        _ if game.is_misere() => format!("{cell} makes a line and loses, as every move left would."),
        _ if game == Game::Ultimate => format!("{cell} wins: it takes a third board in a line."),
        [line] if game.cell_count() == 9 => format!("{cell} wins: it completes the {}.", line_name(game, line)),
        [line] => format!("{cell} wins: it makes {} in a row.", number_word(line.cells().len())),
        _ => format!("{cell} wins: it completes {} lines at once.", number_word(lines.len())),
    }
}

fn deed(position: &Position, after: &Position, cell: Cell, value: Option<Value>) -> Deed {
    match position.game() {
        Game::Ultimate => ultimate_reason::deed(position, after, cell),
        Game::Grid(shape) => match shape.rule() {
            LineRule::Wins => grid_reason::deed(position, after, shape, cell, value),
            LineRule::Loses => misere_deed(position, after, cell),
        },
    }
}

fn misere_deed(position: &Position, after: &Position, cell: Cell) -> Deed {
    let (me, opponent) = (position.turn(), after.turn());
    let own_marks = position.moves().iter().filter(|&&other| position.mark_at(other) == Some(me));
    let stands_apart = own_marks.map(|other| other.distance(cell)).min() > Some(1);
    let empty = after.game().cell_count() - after.moves().len();
    let safe = empty - after.completing_cells(opponent).len();
    let words = match safe {
        0 => format!("leaves {opponent} only moves that make a line"),
        _ if safe == empty && stands_apart => {
            return Deed::new(Weight::Nothing, format!("keeps away from {me}’s other marks"), Vec::new());
        }
        _ if safe == empty => return Deed::new(Weight::Nothing, "makes no line".into(), Vec::new()),
        _ => format!("is safe, and leaves {opponent} {}", count(safe, "safe cell")),
    };
    Deed::new(Weight::Shape, words, Vec::new())
}
