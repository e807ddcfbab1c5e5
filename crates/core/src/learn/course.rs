//! The lessons: seven that teach never to lose the classic game, five for Four in a row, and one to introduce each
//! other game that is unlike it.

use super::{Exercise, Goal, Rule};
use crate::engine::{Budget, Solver};
use crate::rules::{Cell, Game, Position};

const SHOWN: &str = "shown ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lesson {
    Finish,
    Block,
    Fork,
    FirstReply,
    CornerTrap,
    EdgeTraps,
    SetTrap,
    Four,
    FourCentre,
    FourUnder,
    FourFork,
    FourStack,
    Vanishing,
    Ultimate,
    FiveInARow,
    Misere,
}

impl Lesson {
    pub const COURSE: [Self; 7] =
        [Self::Finish, Self::Block, Self::Fork, Self::FirstReply, Self::CornerTrap, Self::EdgeTraps, Self::SetTrap];
    pub const FOUR_COURSE: [Self; 5] = [Self::Four, Self::FourCentre, Self::FourUnder, Self::FourFork, Self::FourStack];
    /// The first lesson of each game but the classic one.
    pub const INTRODUCTIONS: [Self; 5] = [Self::Four, Self::Vanishing, Self::Ultimate, Self::FiveInARow, Self::Misere];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::COURSE.into_iter().chain(Self::FOUR_COURSE).chain(Self::INTRODUCTIONS.into_iter().skip(1))
    }

    pub fn introducing(game: Game) -> Option<Self> {
        Self::INTRODUCTIONS.into_iter().find(|lesson| lesson.game() == game)
    }

    /// The lesson whose rule would have found a safe move in a classic position. Failing any, the danger is a fork.
    pub fn answering(position: &Position) -> Self {
        let question = Exercise { start: position.clone(), goal: Goal::Hold };
        let safe = question.answers(&mut Solver::classic(), &mut Budget::unlimited()).unwrap_or_default();
        let is_enough = |rule: &Rule| rule.moves(position).iter().all(|cell| safe.contains(cell));
        Rule::for_position(position).filter(is_enough).map_or(Self::Fork, Rule::lesson)
    }

    pub fn game(self) -> Game {
        match self {
            _ if Self::FOUR_COURSE.contains(&self) => Game::Four,
            Self::Vanishing => Game::Vanishing,
            Self::Ultimate => Game::Ultimate,
            Self::FiveInARow => Game::GOMOKU,
            Self::Misere => Game::MISERE,
            _ => Game::CLASSIC,
        }
    }

    /// The next of its game.
    pub fn next(self) -> Option<Self> {
        Self::all().find(|&other| other > self && other.game() == self.game())
    }

    /// Each is a line as in a puzzle file, and may be marked as shown.
    #[rustfmt::skip]
    fn lines(self) -> &'static [&'static str] {
        match self {
            Self::Finish => &["shown win-within-1 a3 a1 b3 c2", "win-within-1 a1 b1 b2 c1", "win-within-1 b1 a3 b3 a2"],
            Self::Block => &["shown block o-first a3 b2 b3", "block o-first b2 a1 c1", "block a1 b2 c2 b3"],
            Self::Fork => &["shown fork a2 c2 b1 b3", "fork a3 b3 b2 c1", "fork a1 a2 c1 b1"],
            Self::FirstReply => &["shown hold a3", "shown hold b2", "hold b3"],
            Self::CornerTrap => &["shown hold a1 b2 c3", "hold a3 b2 c1", "hold b2 a1 c3"],
            Self::EdgeTraps => &["shown hold a2 b2 b3", "shown hold c1 b2 b3", "hold a2 b2 c1"],
            Self::SetTrap => &["shown hold classic", "shown win-within-5 a3 b3", "win-within-5 a1 c3"],
            Self::Four => &[
                "move four",
                "win-within-1 four 324455",
                "block four 453545",
                "win-within-1 four 535533342446",
            ],
            Self::FourCentre => &["shown centre four", "centre four 4442", "win-within-1 four 336555434544"],
            Self::FourUnder => &["shown block four 1356463445", "block four 4552444343", "block four 56462325543442"],
            Self::FourFork => &["shown fork four 3355", "shown block-three four o-first 334", "fork four 63434335"],
            Self::FourStack => &[
                "shown win-within-3 four 44344335",
                "win-within-3 four 2555642351",
                "win-within-3 four 347567427645",
            ],
            Self::Vanishing => &[
                "move vanishing a3 a1 b1 c1 c2 b3",
                "win-within-1 vanishing b3 a1 c1 a2 a3 b1",
                "win-within-3 vanishing a1 a3 c1 b1 b3 a2",
            ],
            Self::Ultimate => &[
                "move ultimate",
                "move ultimate e5 f6",
                "win-board ultimate d4 b2 f6 h8",
                "win-board ultimate h1 f1 h3 f7 h2 d6 c8 g6 a8 c4",
                "win-within-1 ultimate e4 e2 e6 f7 h1 f1 g1 c1 i1 i7 e5 h5 c9 h8 c8 g6",
            ],
            Self::FiveInARow => &[
                "win-within-1 gomoku f8 e8 g8 g9 h8 h7 i8 f10",
                "block-three gomoku h8 g9 i7 h9 g6 i9",
                "fork gomoku g7 h7 h8 g9 i9 j7",
            ],
            Self::Misere => &["block misere b2 a3 c1 a2 c2 b1", "win-within-2 misere c1 c2 c3 a2 b1 a3"],
        }
    }

    pub fn length(self) -> usize {
        self.lines().len()
    }

    pub fn step(self, index: usize) -> Option<Exercise> {
        Exercise::parse(self.lines().get(index)?.trim_start_matches(SHOWN))
    }

    /// Whether the board shows a step's moves without being asked. Each step of an introduction has a new rule.
    pub fn shows(self, index: usize) -> bool {
        Self::INTRODUCTIONS.contains(&self) || self.lines().get(index).is_some_and(|line| line.starts_with(SHOWN))
    }

    /// The start of the course's first step that shows a rule, and the rule's move there.
    pub fn example_of(rule: Rule) -> Option<(Position, Cell)> {
        let mut starts = (0..).map_while(|index| rule.lesson().step(index)).map(|step| step.start);
        let start = starts.find(|start| Rule::for_position(start) == Some(rule))?;
        Some((start.clone(), *rule.moves(&start).first()?))
    }

    /// The moves that a step means to teach. If there are none, the hint is simply the best move.
    pub fn taught_moves(step: &Exercise, now: &Position) -> Vec<Cell> {
        match step.goal {
            Goal::WinBoard => step.start.legal_moves().into_iter().filter(|&cell| step.wins_board(cell)).collect(),
            Goal::Centre => vec![now.move_for(now.game().middle())],
            _ => Rule::for_position(now).map(|rule| rule.moves(now)).unwrap_or_default(),
        }
    }
}
