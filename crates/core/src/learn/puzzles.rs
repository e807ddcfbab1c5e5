//! The sets of classic puzzles. The lab's `puzzles` program writes their files, a goal and a record to a line.

use super::Exercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PuzzleSet {
    WinNow,
    Block,
    MakeFork,
    StopFork,
    WinInThree,
    Mistakes,
}

impl PuzzleSet {
    /// The player's own, and then from the easiest up.
    pub const ALL: [Self; 6] =
        [Self::Mistakes, Self::WinNow, Self::Block, Self::MakeFork, Self::StopFork, Self::WinInThree];

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&set| set != self).nth(1).filter(|_| self != Self::Mistakes)
    }

    /// None for the set that is made from the player's own rounds.
    pub fn puzzles(self) -> Option<Vec<Exercise>> {
        let file = match self {
            Self::WinNow => include_str!("puzzles/win-now.txt"),
            Self::Block => include_str!("puzzles/block.txt"),
            Self::MakeFork => include_str!("puzzles/make-fork.txt"),
            Self::StopFork => include_str!("puzzles/stop-fork.txt"),
            Self::WinInThree => include_str!("puzzles/win-in-three.txt"),
            Self::Mistakes => return None,
        };
        Some(file.lines().filter_map(Exercise::parse).collect())
    }
}
