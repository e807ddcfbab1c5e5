//! One player's rounds, scoreboards and History: the state that every front end drives through `apply`.

mod action;
mod apply;
mod auto;
mod face;
mod history;
mod link;
mod merge;
mod name;
mod pairing;
mod players;
mod round;
mod settings;
mod sharing;
mod side;
mod streaks;

use std::collections::BTreeMap;

pub use action::{Action, Applied, Refusal};
pub use auto::Dial;
pub use face::Face;
pub(crate) use history::ROUNDS_SEARCHED;
pub use history::{History, Kind, PastRound, ROUNDS_KEPT};
pub use name::Name;
pub use pairing::{FirstTo, Scores, Tally};
pub(crate) use pairing::{Match, Pairing};
pub use players::{Author, Person, PlayerId, Players, Rival, Seat, Seats};
pub(crate) use round::Step;
pub use round::{MOST_STEPS, Round};
pub use settings::{FirstMove, Opponent, Settings};
pub use side::{Purpose, SideRound};
pub use streaks::{NextStep, Streak};

use crate::engine::{Level, Skill, Strength};
use crate::learn::{Day, Exercise, Lesson, Progress, Source};
use crate::rules::{Game, Mark, Position};

/// What the computer has to do next in the round that is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Due {
    Move(Skill),
    /// On the move that led to `now`.
    Judgement {
        exercise: Exercise,
        now: Position,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(crate) settings: Settings,
    /// The two at one screen: X, then O. A guest's name is as it was typed.
    pub(crate) people: [Person; 2],
    /// The length of a new match between friends, if they play matches.
    pub(crate) first_to: Option<FirstTo>,
    /// Only finished rounds that have been left are counted here. The scored round is added when the scores are
    /// read, so an undo never has to subtract.
    pub(crate) pairings: BTreeMap<(Game, Rival), Pairing>,
    pub(crate) scored: Round,
    /// When the scored round ended, if it is over and History has not been cleared since.
    pub(crate) ended: Option<i64>,
    /// The length of the match that the scored round ended in.
    pub(crate) ended_in_match: Option<FirstTo>,
    /// Auto's strength in each game, not counting the scored round.
    pub(crate) dials: BTreeMap<Game, Dial>,
    /// At most a pasted round or a round by link, and then an exercise.
    pub(crate) sides: Vec<SideRound>,
    pub(crate) history: History,
    pub(crate) progress: Progress,
    pub(crate) revision: u64,
    pub(crate) moves_made: u64,
}

impl Default for Session {
    fn default() -> Self {
        Self::starting_from(&Position::new(Game::CLASSIC, Mark::X), Settings::default())
    }
}

impl Session {
    /// A new player's. They meet Easy, and are X beside a guest.
    pub fn of(owner: PlayerId) -> Self {
        let settings = Settings { level: Level::Easy, ..Settings::default() };
        Self {
            people: [Person::Player(owner), Person::default()],
            history: History { owner, ..History::default() },
            ..Self::starting_from(&Position::new(Game::CLASSIC, Mark::X), settings)
        }
    }

    /// A session whose first round goes on from a record.
    pub fn starting_from(record: &Position, settings: Settings) -> Self {
        let mut scored = Round::from_record(record, 0, None, Players::unnamed(settings.seats()));
        scored.strength = (settings.seats().computer() == Some(Level::Auto)).then_some(Strength::FIRST);
        Self {
            settings,
            people: Default::default(),
            first_to: None,
            pairings: BTreeMap::new(),
            scored,
            ended: None,
            ended_in_match: None,
            dials: BTreeMap::new(),
            sides: Vec::new(),
            history: History::default(),
            progress: Progress::default(),
            revision: 0,
            moves_made: 0,
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn owner(&self) -> PlayerId {
        self.history.owner
    }

    /// One of the two who are chosen to play at this screen.
    pub fn person(&self, mark: Mark) -> &Person {
        &self.people[mark.index()]
    }

    /// Grows with every change, so that a reply to an earlier state can be told from a current one.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Grows with each move made or pasted here.
    pub fn moves_made(&self) -> u64 {
        self.moves_made
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The game of the scored round.
    pub fn game(&self) -> Game {
        self.scored.position().game()
    }

    pub fn scored_round(&self) -> &Round {
        &self.scored
    }

    pub fn sides(&self) -> &[SideRound] {
        &self.sides
    }

    /// The side round that is showing.
    pub fn side(&self) -> Option<&SideRound> {
        self.sides.get(self.showing_side()?)
    }

    /// What the puzzle that is showing counts towards.
    pub fn source(&self) -> Option<Source> {
        self.side()?.source()
    }

    /// The introduction to a game that has just been picked for the first time.
    pub fn offered_lesson(&self) -> Option<Lesson> {
        let lesson = Lesson::introducing(self.game()).filter(|lesson| !self.progress.offered.contains(lesson))?;
        let has_played = self.history.totals.keys().any(|(game, _)| *game == self.game());
        (self.scored.is_fresh() && !has_played).then_some(lesson)
    }

    /// A day's puzzles for this player, any one of which solves the day. One on a 3×3 board comes first for someone who
    /// has chosen Vanishing, or has played on no other board.
    pub fn daily_puzzles(&self, day: Day) -> Vec<Exercise> {
        let mut games = self.history.totals.keys().map(|&(game, _)| game).chain([self.game()]);
        let own = match self.game() {
            Game::Vanishing => Some(Game::Vanishing),
            _ => games.all(|game| game.cell_count() == Game::CLASSIC.cell_count()).then_some(Game::CLASSIC),
        };
        let mut puzzles: Vec<Exercise> = [own, None].into_iter().filter_map(|game| day.puzzle(game)).collect();
        puzzles.dedup();
        puzzles
    }

    /// Opens a miss that is due, or else a new puzzle. No two misses come in a row, since they are the hard ones.
    pub fn next_in_trainer(&self, today: Day) -> Option<Action> {
        let (trainer, follows_miss) = (self.progress.trainer(), self.source() == Some(Source::Trainer(None)));
        let selection = trainer.selection(self.game());
        let (rating, puzzle) = match trainer.due(selection, today).filter(|_| !follows_miss) {
            Some(missed) => (None, missed.clone()),
            None => trainer.choose(selection).map(|(rating, puzzle)| (Some(rating), puzzle))?,
        };
        Some(Action::Solve(Source::Trainer(rating), puzzle))
    }

    fn showing_side(&self) -> Option<usize> {
        self.sides.iter().rposition(|side| !side.is_waiting)
    }

    /// The round that is showing, which is the one that moves go to.
    pub fn round(&self) -> &Round {
        self.side().map_or(&self.scored, |side| &side.round)
    }

    pub fn position(&self) -> &Position {
        self.round().position()
    }

    /// Who plays the round that is showing. A name that is typed for a friend who had none applies to the scored round.
    pub fn players(&self) -> Players {
        let players = self.round().players().clone();
        let takes_names = self.side().is_none() && self.scored.outcome().is_none() && self.is_scored_chosen();
        if takes_names { Players { people: self.chosen_players().people, ..players } } else { players }
    }

    pub fn seats(&self) -> Seats {
        self.round().players().seats
    }

    /// Who would play a new round.
    pub fn chosen_players(&self) -> Players {
        let seats = self.settings.seats();
        let people =
            if seats == Seats::FRIENDS { self.people.each_ref().map(Person::trimmed) } else { Default::default() };
        Players { seats, people }
    }

    /// Whether the scored round is between the players who are chosen. A blank name may be filled in only at 0–0.
    pub fn is_scored_chosen(&self) -> bool {
        let (players, chosen) = (self.scored.players(), self.chosen_players());
        players.are(&chosen) || players.can_be(&chosen) && self.scores(players) == Scores::default()
    }

    /// The round in History that [`Action::Start`] would bring back.
    fn waiting_round(&self) -> Option<&PastRound> {
        let chosen = self.chosen_players();
        let mut waiting = self.history.rounds().filter(|round| round.is_waiting && round.record.game() == self.game());
        let theirs = waiting.find(|round| round.players.are(&chosen));
        theirs.filter(|_| !self.is_chosen_under_way() || self.scored.is_untouched())
    }

    fn is_chosen_under_way(&self) -> bool {
        self.scored.is_under_way() && self.is_scored_chosen()
    }

    /// The seats of the round that [`Action::Start`] would go on with, unless it would begin a new one.
    pub fn resumable_seats(&self) -> Option<Seats> {
        match self.waiting_round() {
            Some(round) => Some(round.players.seats),
            None => self.is_chosen_under_way().then_some(self.scored.players().seats),
        }
    }

    /// Who plays the round that [`Action::Start`] leads to.
    pub fn coming_players(&self) -> Players {
        let goes_on = self.scored.outcome().is_none() && self.is_scored_chosen();
        let seats = self.resumable_seats().or(goes_on.then_some(self.scored.players().seats));
        Players { seats: seats.unwrap_or(self.settings.seats()), ..self.chosen_players() }
    }

    /// Whose turn it is, unless the round takes no more moves.
    pub fn seat_to_move(&self) -> Option<Seat> {
        let goes_on = self.round().outcome().is_none() && !self.side().is_some_and(SideRound::is_settled);
        goes_on.then(|| self.seats().of(self.position().turn()))
    }

    pub fn awaits_person(&self) -> bool {
        self.seat_to_move() == Some(Seat::Here)
    }

    pub fn due(&self) -> Option<Due> {
        match self.side().and_then(|side| Some((side.unjudged()?, side.exercise()?))) {
            Some((now, exercise)) => Some(Due::Judgement { exercise, now }),
            None => self.seat_to_move()?.level().map(|level| Due::Move(self.skill_of(level))),
        }
    }

    /// In a round by link, only what has not been sent.
    pub fn can_undo(&self) -> bool {
        let is_allowed = self.source() != Some(Source::Exam) && self.link_side().is_none_or(SideRound::has_unsent_step);
        is_allowed && self.round().undo_target().is_some()
    }

    /// Whether the round that is showing still takes moves, and has had no help yet.
    pub fn is_unhelped(&self) -> bool {
        !self.round().is_helped && self.seat_to_move().is_some()
    }

    /// History, with the scored round in it if that is over.
    pub fn history(&self) -> History {
        let mut history = self.history.clone();
        if let Some(round) = self.own_finished_round() {
            history.add(round);
        }
        history
    }

    /// A round between other players goes only to their Histories.
    fn own_finished_round(&self) -> Option<PastRound> {
        self.finished_round().filter(|round| !round.players.marks_for(self.owner()).is_empty())
    }

    pub(crate) fn finished_round(&self) -> Option<PastRound> {
        Some(PastRound::of(&self.scored, Kind::Scored, self.scored.outcome().and(self.ended)?))
    }
}
