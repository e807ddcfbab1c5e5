//! The puzzle trainer: a player's Elo rating in each game, the choice of the next puzzle, and the missed ones that come back.

use std::collections::{BTreeMap, HashMap};

use rand::{Rng, SeedableRng};

use super::{Day, Exercise, PuzzleFile};
use crate::engine::Random;
use crate::rules::Game;

const FIRST_RATING: u16 = 800;
/// A player solves three in four of the puzzles that are rated this far below them.
const MARGIN: u16 = 191;
/// The most that a result can move the rating. It shrinks from the first to the last of these as results come in.
const FIRST_STEP: f32 = 320.0;
const LAST_STEP: f32 = 32.0;
const RESULTS_TO_HALVE_STEP: f32 = 4.0;
/// A puzzle may be chosen though another is this much nearer to the player's level.
const VARIETY: usize = 60;
/// A solved puzzle counts as this much further from the player's level, rising to twice that for the most recent.
const REPEAT_PENALTY: usize = 200;
const DAYS_TO_COME_BACK: u32 = 3;

/// Which games the puzzles are of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    Mixed,
    Only(Game),
}

impl Selection {
    pub const GAMES: [Game; 6] =
        [Game::CLASSIC, Game::Four, Game::Vanishing, Game::FIVE_BY_FIVE, Game::GOMOKU, Game::Ultimate];

    /// A game that has no puzzles gives a mix.
    pub fn of(game: Game) -> Self {
        if Self::GAMES.contains(&game) { Self::Only(game) } else { Self::Mixed }
    }

    fn includes(self, game: Game) -> bool {
        self == Self::Mixed || self == Self::Only(game)
    }
}

/// How a puzzle went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attempt {
    Right,
    Hinted,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub points: u16,
    /// How many puzzles have moved it.
    pub results: u32,
}

impl Rating {
    fn after(self, puzzle_rating: u16, attempt: Attempt) -> Self {
        let own = f32::from(self.points);
        let expected = 1.0 / (1.0 + 10_f32.powf((f32::from(puzzle_rating) - own) / 400.0));
        let step = (FIRST_STEP / (1.0 + self.results as f32 / RESULTS_TO_HALVE_STEP)).max(LAST_STEP);
        let score = match attempt {
            Attempt::Right => 1.0,
            Attempt::Hinted => 0.5,
            Attempt::Wrong => 0.0,
        };
        let points = (own + step * (score - expected)).round() as u16;
        Self { points, results: self.results.saturating_add(1) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trainer {
    /// Someone who is good at one game may be new to another, so each has its own.
    pub(crate) ratings: BTreeMap<Game, Rating>,
    /// Until the player chooses, it follows the game that they play.
    pub(crate) selection: Option<Selection>,
    /// By [`Position::key`](crate::rules::Position::key). The latest is last.
    pub(crate) solved: Vec<String>,
    /// With the day of the miss. The latest is last.
    pub(crate) missed: Vec<(Exercise, Day)>,
}

impl Trainer {
    /// A save must stay small enough to be read, so the oldest are dropped past these.
    pub const MOST_SOLVED: usize = 4000;
    pub const MOST_MISSED: usize = 200;

    /// Of a mix, it is the mean of the games that have been tried.
    pub fn rating(&self, selection: Selection) -> u16 {
        let tried =
            self.ratings.iter().filter(|(game, _)| selection.includes(**game)).map(|it| usize::from(it.1.points));
        tried.clone().sum::<usize>().checked_div(tried.count()).map_or(FIRST_RATING, |mean| mean as u16)
    }

    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub fn selection(&self, playing: Game) -> Selection {
        self.selection.unwrap_or(Selection::of(playing))
    }

    /// The oldest miss whose time has come.
    pub fn due(&self, selection: Selection, today: Day) -> Option<&Exercise> {
        let mut due = self.missed.iter().filter(|(_, missed_on)| is_due(*missed_on, today));
        due.find(|(puzzle, _)| selection.includes(puzzle.start.game())).map(|(puzzle, _)| puzzle)
    }

    /// A puzzle at the player's level, with its rating. It stays the same until it has been answered.
    pub fn choose(&self, selection: Selection) -> Option<(u16, Exercise)> {
        let results: u64 = self.ratings.values().map(|rating| u64::from(rating.results)).sum();
        let game = match selection {
            Selection::Mixed => Selection::GAMES[(results % Selection::GAMES.len() as u64) as usize],
            Selection::Only(game) => game,
        };
        let (name, random) = (game.to_string(), &mut Random::seed_from_u64(results));
        let level = self.rating(Selection::Only(game)).saturating_sub(MARGIN);
        let candidate = |line| {
            let (rating, puzzle) = str::split_once(line, ' ')?;
            let rating: u16 = rating.parse().ok().filter(|_| puzzle.split(' ').nth(1) == Some(&name))?;
            Some((usize::from(rating.abs_diff(level)) + random.random_range(0..VARIETY), rating, puzzle))
        };
        let mut candidates: Vec<(usize, u16, &str)> =
            PuzzleFile::Trainer.text().lines().filter_map(candidate).collect();
        candidates.sort_unstable();

        // Playing through every record would be slow on a phone, so only the nearest are read.
        let places: HashMap<&str, usize> = self.solved.iter().map(String::as_str).zip(1..).collect();
        let (mut least, mut chosen) = (usize::MAX, None);
        for (distance, rating, line) in candidates {
            if distance >= least {
                break;
            }
            let Some(puzzle) = Exercise::parse(line).filter(|it| !self.will_come_back(it)) else { continue };
            let place = places.get(puzzle.start.key().as_str());
            let cost = distance + place.map_or(0, |place| REPEAT_PENALTY + REPEAT_PENALTY * place / places.len());
            if cost < least && place != Some(&self.solved.len()) {
                (least, chosen) = (cost, Some((rating, puzzle)));
            }
        }
        chosen
    }

    fn place_of_miss(&self, puzzle: &Exercise) -> Option<usize> {
        self.missed.iter().position(|(other, _)| other == puzzle)
    }

    pub fn will_come_back(&self, puzzle: &Exercise) -> bool {
        self.place_of_miss(puzzle).is_some()
    }

    /// Whether the puzzle that is showing has had the answer that counts.
    pub fn has_answered(&self, puzzle: &Exercise, today: Day) -> bool {
        match self.place_of_miss(puzzle) {
            Some(place) => !is_due(self.missed[place].1, today),
            None => self.solved.last() == Some(&puzzle.start.key()),
        }
    }

    /// Only the first attempt counts. A puzzle that has come back has no rating.
    pub(super) fn note_answer(&mut self, puzzle: &Exercise, rating: Option<u16>, attempt: Attempt, today: Day) {
        match self.place_of_miss(puzzle) {
            _ if self.has_answered(puzzle, today) => return,
            Some(place) => drop(self.missed.remove(place)),
            None if let Some(rating) = rating => {
                let own =
                    self.ratings.entry(puzzle.start.game()).or_insert(Rating { points: FIRST_RATING, results: 0 });
                *own = own.after(rating, attempt);
            }
            None => {}
        }
        if attempt != Attempt::Right {
            self.add_missed(puzzle.clone(), today);
        }
    }

    pub(crate) fn add_solved(&mut self, key: String) {
        self.solved.retain(|other| *other != key);
        self.solved.push(key);
        self.solved.drain(..self.solved.len().saturating_sub(Self::MOST_SOLVED));
    }

    fn add_missed(&mut self, puzzle: Exercise, day: Day) {
        if !self.will_come_back(&puzzle) {
            self.missed.push((puzzle, day));
            self.missed.drain(..self.missed.len().saturating_sub(Self::MOST_MISSED));
        }
    }

    /// Of two ratings, the one that rests on more results stays.
    pub(super) fn merge(&mut self, other: Self) {
        for (game, rating) in other.ratings {
            let own = self.ratings.entry(game).or_insert(rating);
            *own = std::cmp::max_by_key(rating, *own, |it| it.results);
        }
        self.selection = self.selection.or(other.selection);
        let own = std::mem::take(&mut self.solved);
        other.solved.into_iter().chain(own).for_each(|key| self.add_solved(key));
        other.missed.into_iter().for_each(|(puzzle, day)| self.add_missed(puzzle, day));
    }
}

/// A miss may be dated in the future, if the clock was wrong.
fn is_due(missed_on: Day, today: Day) -> bool {
    missed_on.0.abs_diff(today.0) >= DAYS_TO_COME_BACK
}
