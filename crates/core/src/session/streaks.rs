//! Streaks of results in History, and the next step to suggest from them.

use super::{History, PastRound, Seat};
use crate::engine::{Level, Strength, Value, master_is_unbeatable};
use crate::rules::Game;

const WINS_TO_MOVE_UP: usize = 3;
const TIES_TO_MOVE_ON: usize = 2;

/// Rounds in a row that ended alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub result: Value,
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    SeeWhy,
    NextLevel(Level),
    AnotherGame(Game),
}

impl PastRound {
    /// How a counted round against the computer went for the player.
    pub fn result(&self) -> Option<Value> {
        self.own_result().filter(|_| self.is_counted() && self.opponent().level().is_some())
    }

    /// How a round went for the player, unless both players were at this screen.
    pub fn own_result(&self) -> Option<Value> {
        Some(Value::of(self.outcome()?, self.player()?))
    }
}

impl Streak {
    /// The streak that a list of results starts with.
    fn leading(results: impl Iterator<Item = Value>) -> Option<Self> {
        let mut results = results.peekable();
        let result = *results.peek()?;
        Some(Self { result, length: results.take_while(|&other| other == result).count() })
    }

    /// Each time a suggestion is ignored, the next comes after a streak twice as long.
    fn calls_for_a_suggestion(self, shortest: usize) -> bool {
        self.length.is_multiple_of(shortest) && (self.length / shortest).is_power_of_two()
    }
}

impl History {
    /// The results against the computer, newest first.
    fn results(&self) -> impl Iterator<Item = Value> {
        self.rounds().filter_map(PastRound::result)
    }

    pub fn current_streak(&self) -> Option<Streak> {
        Streak::leading(self.results())
    }

    /// The most wins in a row among the rounds that are kept.
    pub fn longest_winning_streak(&self) -> usize {
        let results: Vec<Value> = self.results().collect();
        results.split(|&result| result != Value::Win).map(<[Value]>::len).max().unwrap_or(0)
    }

    /// The current streak in one game against one level.
    pub fn streak_against(&self, game: Game, level: Level) -> Option<Streak> {
        let opponent = Seat::Computer(level);
        let rounds = self.rounds().filter(|round| round.record.game() == game && round.opponent() == opponent);
        Streak::leading(rounds.filter_map(PastRound::result))
    }

    /// Auto's strength in each of its finished rounds of a game, oldest first.
    pub fn strengths(&self, game: Game) -> Vec<Strength> {
        let rounds = self.rounds().rev().filter(|round| round.is_counted() && round.record.game() == game);
        rounds.filter_map(|round| round.strength).collect()
    }

    /// What to suggest after the latest round of a game against a level.
    pub fn next_step(&self, game: Game, level: Level) -> Option<NextStep> {
        let streak = self.streak_against(game, level)?;
        let harder = Level::LADDER.into_iter().find(|&other| other > level);
        match (streak.result, harder) {
            (Value::Loss, _) => Some(NextStep::SeeWhy),
            _ if level == Level::Auto => None,
            (Value::Win, _) if !streak.calls_for_a_suggestion(WINS_TO_MOVE_UP) => None,
            (Value::Win, Some(harder)) => Some(NextStep::NextLevel(harder)),
            (Value::Win, None) => self.least_played_besides(game).map(NextStep::AnotherGame),
            (Value::Tie, None) if master_is_unbeatable(game) && streak.calls_for_a_suggestion(TIES_TO_MOVE_ON) => {
                self.least_played_besides(game).map(NextStep::AnotherGame)
            }
            (Value::Tie, _) => None,
        }
    }

    /// Among the games in which Master can be beaten.
    fn least_played_besides(&self, played: Game) -> Option<Game> {
        let rounds_of = |game: &Game| -> u64 {
            self.totals.iter().filter(|((other, _), _)| other == game).map(|(_, tally)| tally.rounds()).sum()
        };
        Game::NAMED.into_iter().filter(|&game| game != played && !master_is_unbeatable(game)).min_by_key(rounds_of)
    }
}
