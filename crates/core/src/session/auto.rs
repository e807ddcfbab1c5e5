//! Auto's strength follows the player's results: up after a win, and down after a loss.

use super::Session;
use crate::engine::{Level, Skill, Strength, Value};
use crate::rules::Game;

/// The strength changes in large steps at first, to find the player's level quickly, and later in small ones.
const FIRST_STEP: u8 = 20;
const STEP_SHRINKS_BY: u8 = 2;
const SMALLEST_STEP: u8 = 5;

/// Where Auto stands in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    pub strength: Strength,
    /// How many rounds have changed it.
    pub turns: u8,
}

impl Default for Dial {
    fn default() -> Self {
        Self { strength: Strength::FIRST, turns: 0 }
    }
}

impl Dial {
    /// After a round with this result for the player.
    pub fn after(self, result: Value) -> Self {
        let step = FIRST_STEP.saturating_sub(self.turns.saturating_mul(STEP_SHRINKS_BY)).max(SMALLEST_STEP) as i8;
        let by = match result {
            Value::Win => step,
            Value::Tie => return self,
            Value::Loss => -step,
        };
        Self { strength: self.strength.turned(by), turns: self.turns.saturating_add(1) }
    }
}

impl Session {
    /// Where Auto stands, with the scored round counted if that is over.
    pub fn dial(&self, game: Game) -> Dial {
        let (round, banked) = (&self.scored, self.banked_dial(game));
        // A round from History may be at a strength that Auto has since left.
        let is_fair = game == self.game() && !round.is_helped && round.strength == Some(banked.strength);
        match round.outcome().filter(|_| is_fair) {
            Some(outcome) => banked.after(Value::of(outcome, round.players().seats.player)),
            None => banked,
        }
    }

    /// Whether the scored round's result has changed Auto's strength.
    pub fn dial_has_turned(&self) -> bool {
        self.dial(self.game()) != self.banked_dial(self.game())
    }

    fn banked_dial(&self, game: Game) -> Dial {
        self.dials.get(&game).copied().unwrap_or_default()
    }

    pub(super) fn bank_dial(&mut self) {
        let dial = self.dial(self.game());
        if dial.turns > 0 {
            self.dials.insert(self.game(), dial);
        }
    }

    /// Auto's strength in the scored round, from its first move to its last.
    pub fn strength(&self) -> Strength {
        self.scored.strength.unwrap_or_else(|| self.dial(self.game()).strength)
    }

    /// Auto's strength in the scored round, or in the next one if that is over.
    pub fn coming_strength(&self) -> Strength {
        if self.scored.outcome().is_none() { self.strength() } else { self.dial(self.game()).strength }
    }

    pub(super) fn skill_of(&self, level: Level) -> Skill {
        match (level, self.side()) {
            (Level::Auto, None) => Skill::Strength(self.strength()),
            (Level::Auto, Some(_)) => Skill::Strength(self.dial(self.position().game()).strength),
            _ => Skill::Level(level),
        }
    }
}
