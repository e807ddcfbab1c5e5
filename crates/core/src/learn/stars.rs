//! Stars: one for each level beaten in each game, each lesson and the exam. Also which to try for next.

use super::{Lesson, Progress};
use crate::engine::{Level, Value, master_is_unbeatable};
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Star {
    Beat(Game, Level),
    Lesson(Lesson),
    Exam,
}

/// On a board this small, even Master finds no way past Hard's blocks when a line takes four.
const MOST_CELLS_THAT_HARD_HOLDS: usize = 16;

impl Star {
    /// A win, or a tie where a win cannot be had.
    pub fn result_needed(game: Game, level: Level) -> Value {
        let is_cramped = game.cell_count() <= MOST_CELLS_THAT_HARD_HOLDS && game.grid().is_some_and(|it| it.k() > 3);
        let holds = level == Level::Master || level == Level::Hard && is_cramped;
        if holds && master_is_unbeatable(game) { Value::Tie } else { Value::Win }
    }

    /// In the order in which they are suggested. The course's lessons come before the levels that need them.
    pub fn all_of(game: Game) -> Vec<Self> {
        let [easy, medium, hard, master] = Level::LADDER.map(|level| Self::Beat(game, level));
        if game == Game::Four {
            let [first, centre, under, fork, stack] = Lesson::FOUR_COURSE.map(Self::Lesson);
            return vec![first, easy, centre, under, medium, fork, stack, hard, master];
        }
        if game != Game::CLASSIC {
            return Lesson::introducing(game)
                .map(Self::Lesson)
                .into_iter()
                .chain([easy, medium, hard, master])
                .collect();
        }
        let [finish, block, fork, rest @ ..] = Lesson::COURSE.map(Self::Lesson);
        [&[easy, finish, block, fork, medium, hard][..], &rest, &[Self::Exam, master]].concat()
    }

    pub fn game(self) -> Game {
        match self {
            Self::Beat(game, _) => game,
            Self::Lesson(lesson) => lesson.game(),
            Self::Exam => Game::CLASSIC,
        }
    }

    pub fn is_for_a_tie(self) -> bool {
        matches!(self, Self::Beat(game, level) if Self::result_needed(game, level) == Value::Tie)
    }
}

impl Progress {
    pub fn has_star(&self, star: Star) -> bool {
        match star {
            Star::Beat(game, level) => self.beaten.contains(&(game, level)),
            Star::Lesson(lesson) => self.has_finished(lesson),
            Star::Exam => self.is_unbeatable,
        }
    }

    /// The picker's games, and then any other in which a star has been earned.
    pub fn games_with_stars(&self) -> Vec<Game> {
        let others = self.beaten.iter().map(|&(game, _)| game).filter(|game| !Game::NAMED.contains(game));
        let mut games: Vec<Game> = Game::NAMED.into_iter().chain(others).collect();
        games.dedup();
        games
    }

    /// Earned or not.
    pub fn stars(&self) -> impl Iterator<Item = Star> + use<> {
        self.games_with_stars().into_iter().flat_map(Star::all_of)
    }

    /// The first that is open in the game being played, or else in another. A tie, and whatever the player has
    /// outgrown, wait until nothing else is left.
    pub fn next_star(&self, playing: Game) -> Option<Star> {
        let open = self.stars().filter(|&star| !self.has_star(star));
        open.min_by_key(|&star| (star.is_for_a_tie(), self.has_outgrown(star), star.game() != playing))
    }

    fn has_outgrown(&self, star: Star) -> bool {
        let best = self.beaten.iter().filter(|(game, _)| *game == star.game()).map(|&(_, level)| level).max();
        match star {
            _ if star.game() == Game::CLASSIC && self.is_unbeatable => true,
            Star::Beat(_, level) => Some(level) < best,
            Star::Lesson(lesson) => Lesson::INTRODUCTIONS.contains(&lesson) && best.is_some(),
            Star::Exam => false,
        }
    }
}
