//! Auto's strength, from Easy at 0 to Master at 100, in every game.
//!
//! Each move may be a lapse: a move that a weaker level would play. Lapses get rarer as the strength rises. Any
//! other move comes from Master's search, with more nodes at a higher strength.

use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::engine;
use crate::play::pick;
use crate::rules::{Cell, Position};
use crate::{Budget, Level, Random, choose, sensible_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strength(u8);

impl Strength {
    pub const MOST: u8 = 100;
    /// Where Auto starts.
    pub const FIRST: Self = Self(30);

    pub fn new(points: u8) -> Option<Self> {
        (points <= Self::MOST).then_some(Self(points))
    }

    pub fn points(self) -> u8 {
        self.0
    }

    /// It stops at the ends of the dial.
    pub fn turned(self, by: i8) -> Self {
        Self(self.0.saturating_add_signed(by).min(Self::MOST))
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well the computer plays a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    Level(Level),
    Strength(Strength),
}

impl Skill {
    /// A move for the player whose turn it is, or none if the round is over.
    pub fn choose(self, position: &Position, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
        match self {
            Self::Level(level) => choose(position, level, random, budget),
            Self::Strength(Strength(0)) => choose(position, Level::Easy, random, budget),
            Self::Strength(Strength(Strength::MOST)) => choose(position, Level::Master, random, budget),
            Self::Strength(_) if position.is_over() => None,
            Self::Strength(Strength(points)) => choose_between(position, points.into(), random, budget),
        }
    }
}

/// How often Auto plays as a weaker level: always up to some strength, and then ever more rarely.
#[derive(Clone, Copy)]
pub struct Lapse {
    always_until: u8,
    points_to_halve: u8,
}

impl Lapse {
    /// The chance is 1 up to the strength `always_until`, and a half at `points_to_halve` above that.
    pub const fn new(always_until: u8, points_to_halve: u8) -> Self {
        Self { always_until, points_to_halve }
    }

    fn chance_at(self, points: f64) -> f64 {
        let halvings = (points - f64::from(self.always_until)).max(0.0) / f64::from(self.points_to_halve);
        0.5_f64.powf(halvings.powf(1.5))
    }
}

/// The lab's `dial` shows whether a game's numbers give even steps.
pub struct Lapses {
    pub easy: Lapse,
    /// Medium, looking only near the last moves.
    pub distracted: Option<Lapse>,
    pub medium: Lapse,
    pub hard: Lapse,
}

fn choose_between(position: &Position, points: f64, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
    let engine = engine(position.game());
    let (lapses, luck) = (engine.lapses(), random.random::<f64>());
    let happens = |lapse: Lapse| luck < lapse.chance_at(points);
    if happens(lapses.easy) {
        choose(position, Level::Easy, random, budget)
    } else if lapses.distracted.is_some_and(happens) {
        distracted(position, random, budget)
    } else if happens(lapses.medium) {
        choose(position, Level::Medium, random, budget)
    } else if happens(lapses.hard) {
        choose(position, Level::Hard, random, budget)
    } else {
        engine.choose_at(position, points, random, budget)
    }
}

/// A distracted player looks no further than this from the last two moves.
const ATTENTION: u8 = 2;

/// Medium's move among the cells near the play, so that a threat further off is overlooked.
fn distracted(position: &Position, random: &mut Random, budget: &mut Budget) -> Option<Cell> {
    let is_near = |cell: &Cell| position.moves().iter().rev().take(2).any(|last| last.distance(*cell) <= ATTENTION);
    let near =
        |moves: Vec<Cell>| Some(moves.into_iter().filter(is_near).collect()).filter(|it: &Vec<_>| !it.is_empty());
    let seen = near(sensible_moves(position)).or_else(|| near(position.legal_moves()));
    pick(position, Level::Medium, &seen.unwrap_or_else(|| sensible_moves(position)), random, budget)
}

/// Up to strength 80, a slow phone has time for all the nodes. From there they rise faster, to about what a desktop
/// can search.
fn nodes_at(points: f64) -> u64 {
    const AT_80: f64 = 16_000.0;
    let points_to_double = if points < 80.0 { 5.0 } else { 2.75 };
    (AT_80 * ((points - 80.0) / points_to_double).exp2()) as u64
}

/// The nodes that a strength allows. The clock is ignored until half the time is gone, so that a seed gives the same
/// move on any machine that is fast enough.
pub fn limited<'a>(points: f64, budget: &'a Budget) -> Budget<'a> {
    let nodes = nodes_at(points);
    let clock = || Some(budget.used()).filter(|&used| used > 0.5).unwrap_or(0.0);
    Budget::new(move |done| (done as f64 / nodes as f64).max(clock()))
}
