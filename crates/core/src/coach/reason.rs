//! Why a move is good, in one sentence that is true of the board.

use super::tactics::{Fork, Prospects};
use super::words::{count, line_name, list};
use super::{Hint, ultimate_reason};
use crate::engine::{Analysis, Value};
use crate::rules::{Cell, Game, Line, Mark, Position, Shape};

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
    let (verdict, overall) = (analysis.of(cell), analysis.overall());
    let deed = deed(position, &after, cell, verdict.value());
    let (words, opponent) = (&deed.words, position.turn().other());
    let every_move_ties = analysis.0.iter().all(|(_, verdict)| verdict.value() == Some(Value::Tie));
    let sentence = match verdict.value() {
        _ if after.is_over() => ending(&after, cell),
        Some(Value::Loss) if overall.value() == Some(Value::Loss) => {
            let longest = overall.plies.is_some() && verdict.plies == overall.plies;
            let lost = format!("{opponent} can force a win whatever {} plays", position.turn());
            match (deed.weight == Weight::Urgent, longest) {
                (true, true) => format!("{lost}, but {cell} {words} and holds out longest."),
                (true, false) => format!("{lost}, though {cell} {words}."),
                (false, true) => format!("{lost}, but {cell} holds out longest."),
                (false, false) => format!("{lost}."),
            }
        }
        Some(Value::Win) if deed.weight < Weight::Forces || position.game() == Game::Ultimate => {
            let speed =
                verdict.own_moves().map_or(String::new(), |moves| format!(" in {}", count(moves.into(), "move")));
            format!("{cell} forces a win{speed}: it {words}.")
        }
        Some(Value::Tie) if every_move_ties && deed.weight <= Weight::Shape => match deed.weight {
            Weight::Nothing => format!("Every move here ties with best play, so {cell} is as good as any."),
            _ => format!("Every move here ties with best play, and {cell} {words}."),
        },
        Some(Value::Tie) if deed.weight <= Weight::Shape => format!("{cell} keeps the tie: it {words}."),
        None if recommended => format!("{cell} looks strongest: it {words}."),
        _ => format!("{cell} {words}."),
    };
    let lines = if sentence.contains(words) { deed.lines } else { Vec::new() };
    (deed.weight, Hint { cell, sentence, lines: if after.is_over() { after.lines() } else { lines } })
}

/// The sentence for a move that ends the round.
fn ending(after: &Position, cell: Cell) -> String {
    let (game, lines) = (after.game(), after.lines());
    match lines.as_slice() {
        [] => format!("{cell} is the last move, and the round is a tie."),
        _ if game.is_misere() => format!("{cell} makes a line and loses, as every move left would."),
        _ if game == Game::Ultimate => format!("{cell} wins: it takes a third board in a line."),
        [line] if game.cell_count() == 9 => format!("{cell} wins: it completes the {}.", line_name(game, line)),
        [line] => format!("{cell} wins: it makes {} in a row.", line.cells().len()),
        _ => format!("{cell} wins: it completes {} lines at once.", lines.len()),
    }
}

fn deed(position: &Position, after: &Position, cell: Cell, value: Option<Value>) -> Deed {
    match position.game() {
        Game::Ultimate => ultimate_reason::deed(position, after, cell),
        Game::Grid(shape) if shape.misere() => misere_deed(after),
        Game::Grid(shape) => GridMove::new(position, after, shape, cell).deed(value),
    }
}

fn misere_deed(after: &Position) -> Deed {
    let opponent = after.turn();
    let empty = after.game().cell_count() - after.moves().len();
    let safe = empty - after.completing_cells(opponent).len();
    let words = match safe {
        0 => format!("leaves {opponent} only moves that make a line"),
        _ if safe == empty => return Deed::new(Weight::Nothing, "makes no line".into(), Vec::new()),
        _ => format!("makes no line, and leaves {opponent} {}", count(safe, "safe cell")),
    };
    Deed::new(Weight::Shape, words, Vec::new())
}

/// One move in a game where a line wins, with both sides' prospects before and after it.
struct GridMove<'a> {
    after: &'a Position,
    shape: Shape,
    cell: Cell,
    opponent: Mark,
    mine: [Prospects; 2],
    theirs: [Prospects; 2],
}

impl<'a> GridMove<'a> {
    fn new(before: &Position, after: &'a Position, shape: Shape, cell: Cell) -> Self {
        let prospects = |mark| [before, after].map(|position| Prospects::of(position, shape, mark));
        let opponent = after.turn();
        Self { after, shape, cell, opponent, mine: prospects(opponent.other()), theirs: prospects(opponent) }
    }

    fn deed(&self, value: Option<Value>) -> Deed {
        let leads_to_fork = || self.leads_to_fork().filter(|_| value == Some(Value::Win));
        (self.blocks_or_forks().or_else(leads_to_fork).or_else(|| self.prevents_fork()))
            .or_else(|| self.threatens())
            .unwrap_or_else(|| self.open_lines())
    }

    fn own_threat_lines(&self) -> Vec<Line> {
        self.mine[1].threats().map(|open| open.line.clone()).collect()
    }

    /// The one cell where the opponent now has to play.
    fn forced_reply(&self) -> Option<Cell> {
        match self.mine[1].threat_cells()[..] {
            [reply] if self.theirs[1].threats().next().is_none() => Some(reply),
            _ => None,
        }
    }

    fn blocks_or_forks(&self) -> Option<Deed> {
        let blocked = self.theirs[0].threats().find(|open| open.empty == [self.cell]).map(|open| open.line.clone());
        let targets = self.mine[1].threat_cells();
        let forks = targets.len() >= 2 && self.theirs[1].threats().next().is_none();
        let number = if targets.len() == 2 { "two".into() } else { targets.len().to_string() };
        let fork = format!("makes {number} threats at once, at {}", list(&targets, "and"));
        let opponent = self.opponent;
        let words = match (&blocked, forks) {
            (Some(_), true) => format!("blocks {opponent} and {fork}"),
            (Some(line), false) => format!("blocks {opponent}’s {}", line_name(self.after.game(), line)),
            (None, true) => format!("{fork}, and {opponent} can block only one"),
            (None, false) => return None,
        };
        let lines = blocked.into_iter().chain(self.own_threat_lines().into_iter().filter(|_| forks));
        Some(Deed::new(Weight::Urgent, words, lines.collect()))
    }

    fn leads_to_fork(&self) -> Option<Deed> {
        let reply = self.forced_reply()?;
        let replied = self.after.after(reply)?;
        let their_threats = replied.completing_cells(self.opponent);
        let forks = Prospects::of(&replied, self.shape, self.opponent.other()).forks();
        let fork = forks.into_iter().find(|fork| their_threats.iter().all(|&threat| threat == fork.at))?;
        let words = format!("makes {} block at {reply}, and then {} makes two threats at once", self.opponent, fork.at);
        Some(Deed::new(Weight::Forces, words, [self.own_threat_lines(), fork.lines].concat()))
    }

    fn prevents_fork(&self) -> Option<Deed> {
        let (dangers, left) = (self.theirs[0].forks(), self.theirs[1].forks());
        let danger = dangers.iter().find(|fork| fork.at == self.cell).or(dangers.first())?;
        let (opponent, places) = (self.opponent, |forks: &[Fork]| forks.iter().map(|fork| fork.at).collect::<Vec<_>>());
        if left.is_empty() {
            let words = match danger {
                Fork { is_straight: true, .. } if self.shape.k() == 5 => format!("blocks {opponent}’s open three"),
                Fork { at, .. } if *at == self.cell => format!("stops a fork: {opponent} could make two threats there"),
                Fork { at, .. } => format!("stops a fork: {opponent} could make two threats with {at}"),
            };
            return Some(Deed::new(Weight::Prevents, words, danger.lines.clone()));
        }
        let reply = self.forced_reply().filter(|reply| !places(&left).contains(reply))?;
        let words = format!("makes {opponent} block at {reply} instead of forking at {}", list(&places(&left), "or"));
        Some(Deed::new(Weight::Prevents, words, self.own_threat_lines()))
    }

    /// A threat or an open three, on boards where that says more than a count of lines.
    fn threatens(&self) -> Option<Deed> {
        if self.shape.k() == 3 {
            return None;
        }
        if let Some(reply) = self.forced_reply() {
            let words = format!("makes {} block at {reply}", self.opponent);
            return Some(Deed::new(Weight::Shape, words, self.own_threat_lines()));
        }
        let is_new = |fork: &Fork| fork.is_straight && fork.lines.iter().any(|line| line.cells().contains(&self.cell));
        let fork = self.mine[1].forks().into_iter().find(is_new)?;
        let words = match self.shape.k() {
            5 => "makes an open three".into(),
            _ => format!("prepares two threats at once with {}", fork.at),
        };
        Some(Deed::new(Weight::Shape, words, fork.lines))
    }

    fn open_lines(&self) -> Deed {
        let through = |cell| self.mine[0].through(cell).count();
        let (here, most) = (through(self.cell), self.after.game().cells().map(through).max());
        let lines_of = |prospects: &Prospects| -> Vec<Line> {
            let drawn = prospects.through(self.cell).map(|open| open.line.clone());
            // More lines than meet at a 3×3 centre would only be clutter.
            Some(drawn.collect::<Vec<_>>()).filter(|lines| lines.len() <= 4).unwrap_or_default()
        };
        let (me, opponent, closed) = (self.opponent.other(), self.opponent, self.theirs[0].through(self.cell).count());
        let (weight, words, prospects) = match (here, closed) {
            (0, 0) => (Weight::Nothing, "changes no line that can still be won".into(), &self.mine),
            (0, _) => {
                (Weight::Nothing, format!("closes {} that {opponent} could use", count(closed, "line")), &self.theirs)
            }
            (2.., _) if Some(here) == most => {
                (Weight::Shape, format!("is on the most lines still open to {me} ({here})"), &self.mine)
            }
            _ => (Weight::Nothing, format!("is on {} still open to {me}", count(here, "line")), &self.mine),
        };
        Deed::new(weight, words, lines_of(&prospects[0]))
    }
}
