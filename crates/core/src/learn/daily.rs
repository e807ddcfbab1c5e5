//! The daily puzzle, and the player's log of them.

use std::collections::BTreeMap;

use super::{Exercise, PuzzleFile};
use crate::rules::Game;

/// The games that have a puzzle of their own each day. Any one of a day's puzzles solves the day.
const OWN_PUZZLES: [(Game, PuzzleFile); 2] =
    [(Game::Vanishing, PuzzleFile::DailyVanishing), (Game::CLASSIC, PuzzleFile::DailyClassic)];
const SECONDS_A_DAY: i64 = 86_400;
/// Even from one side of the date line to the other, a calendar moves on by no more days than this.
const LONGEST_JUMP: u32 = 3;

/// A time, and the player's time zone then. Both are in seconds: since 1970 in UTC, and ahead of UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub seconds: i64,
    pub utc_offset: i32,
}

/// In UTC.
impl From<i64> for Moment {
    fn from(seconds: i64) -> Self {
        Self { seconds, utc_offset: 0 }
    }
}

impl Moment {
    fn local_seconds(self) -> i64 {
        self.seconds.saturating_add(self.utc_offset.into())
    }

    pub fn day(self) -> Day {
        Day(self.local_seconds().div_euclid(SECONDS_A_DAY).clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    pub fn seconds_to_midnight(self) -> i64 {
        SECONDS_A_DAY - self.local_seconds().rem_euclid(SECONDS_A_DAY)
    }

    /// For a time whose zone was not saved: the zone nearest to UTC in which it falls on this day, if there is one.
    pub(crate) fn likely_on(day: Day, seconds: i64) -> Self {
        let in_zone = |hours: i32| Self { seconds, utc_offset: hours * 3600 };
        let zones = (-12..=14).map(in_zone).filter(|moment| moment.day() == day);
        zones.min_by_key(|moment| moment.utc_offset.abs()).unwrap_or(seconds.into())
    }

    /// Whether a later moment is on the same day or the next. Travel can skip a date, so the earlier time zone
    /// counts too.
    fn leads_to(self, later: Self) -> bool {
        let days_to = |moment: Self| moment.day().0.abs_diff(self.day().0);
        days_to(later) <= 1 || days_to(later) <= LONGEST_JUMP && days_to(Self { seconds: later.seconds, ..self }) <= 1
    }
}

/// A date on the player's own calendar, in days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i32);

impl Day {
    /// Monday 21 December 2026, the day of the first puzzle.
    pub const FIRST: Self = Self(20_808);
    /// There are puzzles for 105 weeks.
    pub const PUZZLES: i32 = 735;

    /// From 1. The puzzles start again after two years and four days.
    pub fn number(self) -> usize {
        (i64::from(self.0) - i64::from(Self::FIRST.0)).rem_euclid(Self::PUZZLES.into()) as usize + 1
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.number() - 1) % 7
    }

    /// In seconds since 1970. It is the same date even if the clocks have changed since.
    pub fn noon(self, utc_offset: i32) -> i64 {
        i64::from(self.0) * SECONDS_A_DAY + SECONDS_A_DAY / 2 - i64::from(utc_offset)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// From Monday to Sunday.
    pub fn week(self) -> [Self; 7] {
        std::array::from_fn(|weekday| self.plus(weekday as i32 - self.weekday() as i32))
    }

    /// The day's usual puzzle, and then each game's own. A date's puzzle must never change.
    ///
    /// The usual one follows the week: three in a row on Monday, then 5×5, five in a row and Ultimate as wins in 2, and
    /// the same three as longer wins. Vanishing's go from a win in 2 on Monday to a win in 5 on Sunday.
    pub fn puzzles(self) -> impl Iterator<Item = Exercise> {
        let files = [PuzzleFile::Daily].into_iter().chain(OWN_PUZZLES.map(|(_, file)| file));
        files.filter_map(move |file| Exercise::parse(file.text().lines().cycle().nth(self.number() - 1)?))
    }

    /// The game's own if it has one, or else the usual one.
    pub fn puzzle(self, game: Option<Game>) -> Option<Exercise> {
        let own = self.puzzles().find(|puzzle| Some(puzzle.start.game()) == game);
        own.or_else(|| self.puzzles().next())
    }
}

pub(super) fn has_own_puzzles(game: Game) -> bool {
    OWN_PUZZLES.iter().any(|&(other, _)| other == game)
}

/// How one day's puzzle went. Nothing changes once it is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayResult {
    pub misses: u8,
    pub is_hinted: bool,
    pub solved_at: Option<Moment>,
    /// The game whose own puzzle was solved. None for the usual one.
    pub solved_in: Option<Game>,
}

/// Entries go by date and are never dropped, so a clock that is changed and put right again loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyLog(pub(crate) BTreeMap<Day, DayResult>);

impl DailyLog {
    /// Fifty years. A save must stay small enough to be read.
    pub const MOST_DAYS: usize = 18_262;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn on(&self, day: Day) -> DayResult {
        self.0.get(&day).copied().unwrap_or_default()
    }

    pub fn has_solved(&self, day: Day) -> bool {
        self.on(day).solved_at.is_some()
    }

    /// When a puzzle was solved, if that was on its own day. Only then does it count towards a streak.
    pub fn solved_on_time(&self, day: Day) -> Option<Moment> {
        self.on(day).solved_at.filter(|moment| moment.day() == day)
    }

    pub fn solved_in_week_of(&self, day: Day) -> usize {
        day.week().into_iter().filter(|&other| self.has_solved(other)).count()
    }

    pub(super) fn write(&mut self, day: Day, change: impl FnOnce(&mut DayResult)) {
        if !self.has_solved(day) {
            change(self.0.entry(day).or_default());
        }
    }

    fn runs(&self) -> Vec<Vec<Moment>> {
        let solved: Vec<Moment> = self.0.keys().filter_map(|&day| self.solved_on_time(day)).collect();
        solved.chunk_by(|&one, &next| one.leads_to(next)).map(<[_]>::to_vec).collect()
    }

    /// The length of the streak that includes today, or that today's puzzle would extend.
    pub fn streak(&self, now: Moment) -> usize {
        let is_alive = |run: &&Vec<Moment>| run.iter().any(|solved| solved.leads_to(now));
        self.runs().iter().filter(is_alive).map(Vec::len).max().unwrap_or(0)
    }

    pub fn longest_streak(&self) -> usize {
        self.runs().iter().map(Vec::len).max().unwrap_or(0)
    }
}
