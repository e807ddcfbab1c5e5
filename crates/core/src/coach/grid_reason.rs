//! What a move does in a grid game where a line wins.

use super::reason::{Deed, Weight};
use super::tactics::{Fork, OpenLine, Prospects};
use super::words::{count, line_name, list, threats_at};
use crate::engine::Value;
use crate::rules::{Cell, Line, Mark, Position, Shape};

/// On a board of more cells than this, most cells are on as many lines as any.
const MOST_CELLS_TO_COUNT_LINES: usize = 25;

pub fn deed(position: &Position, after: &Position, shape: Shape, cell: Cell, value: Option<Value>) -> Deed {
    GridMove::new(position, after, shape, cell).deed(value)
}

/// One move, with both sides' prospects before and after it.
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
            .or_else(|| self.builds_or_hinders())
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
        let forks =
            targets.len() >= 2 && self.mine[0].threats().next().is_none() && self.theirs[1].threats().next().is_none();
        let fork = format!("makes {}", threats_at(&targets, " at once"));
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
        let danger = dangers.iter().rev().max_by_key(|fork| (fork.is_straight, fork.at == self.cell))?;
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

    /// Adding to a line or spoiling one, where lines are long enough to be built up.
    fn builds_or_hinders(&self) -> Option<Deed> {
        let (k, is_small) = (usize::from(self.shape.k()), self.after.game().cell_count() <= MOST_CELLS_TO_COUNT_LINES);
        if k == 3 || is_small && self.is_on_most_lines() {
            return None;
        }
        let marks = |open: &OpenLine| k - open.empty.len();
        let [own, spoilt] = [&self.mine[0], &self.theirs[0]]
            .map(|prospects| prospects.through(self.cell).max_by_key(|open| marks(open)));
        let (me, opponent) = (self.opponent.other(), self.opponent);
        let (words, open) = if spoilt.map(marks) > own.map(marks) {
            let open = spoilt.filter(|open| marks(open) > 0)?;
            (format!("spoils a line in which {opponent} has {}", count(marks(open), "mark")), open)
        } else {
            let open = own.filter(|open| marks(open) > 0)?;
            (format!("gives {me} {} marks in a line with room for {k}", marks(open) + 1), open)
        };
        Some(Deed::new(Weight::Shape, words, vec![open.line.clone()]))
    }

    fn is_on_most_lines(&self) -> bool {
        let through = |cell| self.mine[0].through(cell).count();
        let here = through(self.cell);
        here >= 2 && self.after.game().cells().all(|cell| through(cell) <= here)
    }

    fn open_lines(&self) -> Deed {
        let here = self.mine[0].through(self.cell).count();
        let lines_of = |prospects: &Prospects| -> Vec<Line> {
            let drawn = prospects.through(self.cell).map(|open| open.line.clone());
            // More lines than meet at a 3×3 centre would only be clutter.
            Some(drawn.collect::<Vec<_>>()).filter(|lines| lines.len() <= 4).unwrap_or_default()
        };
        let (me, opponent, closed) = (self.opponent.other(), self.opponent, self.theirs[0].through(self.cell).count());
        let (weight, words, prospects) = match (here, closed) {
            (0, 0) => (Weight::Nothing, "changes no line that can still be won".into(), &self.mine),
            (0, _) => (
                Weight::Nothing,
                format!("closes {} that {opponent} could still fill", count(closed, "line")),
                &self.theirs,
            ),
            _ if self.is_on_most_lines() => {
                (Weight::Shape, format!("is on the most lines that {me} can still fill ({here})"), &self.mine)
            }
            _ => (Weight::Nothing, format!("is on {} that {me} can still fill", count(here, "line")), &self.mine),
        };
        Deed::new(weight, words, lines_of(&prospects[0]))
    }
}
