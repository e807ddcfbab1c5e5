//! What a move does in a grid game where a line wins.

use super::{MoveEffect, WithLines};
use crate::coach::tactics::{Fork, OpenLine, OpenLines};
use crate::engine::Value;
use crate::rules::{Cell, Line, Mark, Position, Shape};

/// On a board of more cells than this, most cells are on as many lines as any.
const MOST_CELLS_TO_COUNT_LINES: usize = 25;

pub fn of(position: &Position, after: &Position, shape: Shape, cell: Cell, value: Option<Value>) -> Option<WithLines> {
    let played = GridMove::new(position, after, shape, cell);
    let leads_to_fork = || played.leads_to_fork().filter(|_| value == Some(Value::Win));
    (played.blocks_or_forks().or_else(leads_to_fork).or_else(|| played.prevents_fork()))
        .or_else(|| played.threatens())
        .or_else(|| played.builds_or_hinders())
        .or_else(|| played.open_lines())
}

/// For a move that blocks a line, or forks, or both. A fork is given as its number of threats and their lines.
pub fn block_or_fork(blocked: Option<Line>, fork: Option<(usize, Vec<Line>)>) -> Option<WithLines> {
    Some(match (blocked, fork) {
        (Some(line), Some((count, lines))) => (MoveEffect::BlocksAndForks(count), [vec![line], lines].concat()),
        (Some(line), None) => (MoveEffect::Blocks(line.clone()), vec![line]),
        (None, Some((count, lines))) => (MoveEffect::Forks(count), lines),
        (None, None) => return None,
    })
}

pub fn builds_or_hinders(position: &Position, after: &Position, shape: Shape, cell: Cell) -> Option<WithLines> {
    GridMove::new(position, after, shape, cell).builds_or_hinders()
}

/// One move, with both sides' open lines before and after it.
struct GridMove<'a> {
    after: &'a Position,
    shape: Shape,
    cell: Cell,
    opponent: Mark,
    mine: [OpenLines; 2],
    theirs: [OpenLines; 2],
}

impl<'a> GridMove<'a> {
    fn new(before: &Position, after: &'a Position, shape: Shape, cell: Cell) -> Self {
        let prospects = |mark| [before, after].map(|position| OpenLines::of(position, shape, mark));
        let opponent = after.turn();
        Self { after, shape, cell, opponent, mine: prospects(opponent.other()), theirs: prospects(opponent) }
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

    fn blocks_or_forks(&self) -> Option<WithLines> {
        let blocked = self.theirs[0].threats().find(|open| open.empty == [self.cell]).map(|open| open.line.clone());
        let targets = self.mine[1].threat_cells();
        let has_threat = |lines: &OpenLines| lines.threats().next().is_some();
        let forks = targets.len() >= 2 && !has_threat(&self.mine[0]) && !has_threat(&self.theirs[1]);
        block_or_fork(blocked, forks.then(|| (targets.len(), self.own_threat_lines())))
    }

    fn leads_to_fork(&self) -> Option<WithLines> {
        let reply = self.forced_reply()?;
        let replied = self.after.after(reply)?;
        let their_threats = replied.completing_cells(self.opponent);
        let forks = OpenLines::of(&replied, self.shape, self.opponent.other()).forks();
        let fork = forks.into_iter().find(|fork| their_threats.iter().all(|&threat| threat == fork.at))?;
        Some((MoveEffect::LeadsToFork, [self.own_threat_lines(), fork.lines].concat()))
    }

    fn prevents_fork(&self) -> Option<WithLines> {
        let (dangers, left) = (self.theirs[0].forks(), self.theirs[1].forks());
        let danger = dangers.iter().rev().max_by_key(|fork| (fork.is_straight, fork.at == self.cell))?;
        if left.is_empty() {
            let is_open_three = danger.is_straight && self.shape.k() == 5;
            let effect = if is_open_three { MoveEffect::BlocksOpenThree } else { MoveEffect::StopsFork };
            return Some((effect, danger.lines.clone()));
        }
        let reply = self.forced_reply()?;
        left.iter().all(|fork| fork.at != reply).then(|| (MoveEffect::Diverts, self.own_threat_lines()))
    }

    /// A threat or an open three, on boards where that says more than a count of lines.
    fn threatens(&self) -> Option<WithLines> {
        if self.shape.k() == 3 {
            return None;
        }
        if self.forced_reply().is_some() {
            return Some((MoveEffect::Forces, self.own_threat_lines()));
        }
        let is_new = |fork: &Fork| fork.is_straight && fork.lines.iter().any(|line| line.cells().contains(&self.cell));
        let fork = self.mine[1].forks().into_iter().find(is_new)?;
        Some((if self.shape.k() == 5 { MoveEffect::MakesOpenThree } else { MoveEffect::PreparesFork }, fork.lines))
    }

    /// Adding to a line or spoiling one, where lines are long enough to be built up.
    fn builds_or_hinders(&self) -> Option<WithLines> {
        let k = usize::from(self.shape.k());
        if k == 3 || self.is_on_most_lines() {
            return None;
        }
        let marks = |open: &OpenLine| k - open.empty.len();
        let [own, spoilt] = [&self.mine[0], &self.theirs[0]]
            .map(|prospects| prospects.through(self.cell).max_by_key(|open| marks(open)));
        let (effect, open) = if spoilt.map(marks) > own.map(marks) {
            let open = spoilt.filter(|open| marks(open) > 0)?;
            (MoveEffect::Spoils, open)
        } else {
            let open = own.filter(|open| marks(open) > 0)?;
            (MoveEffect::Builds(marks(open) + 1), open)
        };
        Some((effect, vec![open.line.clone()]))
    }

    fn is_on_most_lines(&self) -> bool {
        let through = |cell| self.mine[0].through(cell).count();
        let (here, game) = (through(self.cell), self.after.game());
        here >= 2 && game.cell_count() <= MOST_CELLS_TO_COUNT_LINES && game.cells().all(|cell| through(cell) <= here)
    }

    fn open_lines(&self) -> Option<WithLines> {
        let lines: Vec<Line> = self.mine[0].through(self.cell).map(|open| open.line.clone()).collect();
        let effect = self.is_on_most_lines().then_some(MoveEffect::OnMostLines(lines.len()))?;
        // More lines than meet at a 3×3 centre would only be clutter.
        Some((effect, if lines.len() <= 4 { lines } else { Vec::new() }))
    }
}
