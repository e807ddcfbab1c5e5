//! The session and its save, driven as a front end drives them.

mod auto;
mod exercises;
mod form;
mod friends;
mod history;
mod keeping;
mod learning;
mod links;
mod migration;
mod players;
mod property;
mod rounds;
mod save;
mod scores;
mod sides;
mod stars;
mod trainer;
mod undo;

use tictactoe_core::engine::{Level, Skill};
use tictactoe_core::learn::Star;
use tictactoe_core::profile::Profile;
use tictactoe_core::record::Sent;
use tictactoe_core::rules::{Cell, Game, LineRule, Mark, Position, Shape};
use tictactoe_core::save::Saved;
use tictactoe_core::session::{
    Action, Author, Due, FirstMove, Opponent, PastRound, Person, Purpose, Refusal, Seat, Seats, Session, Settings,
};

/// The first player wins along the top row.
const FIRST_WINS: &str = "a3 a1 b3 b1 c3";
const SECOND_WINS: &str = "a1 a3 b1 b3 b2 c3";
const TIE: &str = "b2 a3 a2 c2 c1 b3 c3 a1 b1";
const NOW: i64 = 1_700_000_000;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn position(record: &str) -> Position {
    record.parse().unwrap()
}

fn sent(record: &str) -> Sent {
    Sent { record: position(record), forfeited_by: None }
}

fn paste(record: &str) -> Action {
    Action::Paste(sent(record))
}

/// Against Master, as the side to move.
fn play_on(start: &str) -> Action {
    Action::PlayOn(position(start), Seats { player: position(start).turn(), opponent: Seat::Computer(Level::Master) })
}

/// Every grid that can be played.
fn grids() -> impl Iterator<Item = Game> {
    let sizes = Shape::SIDES.flat_map(|width| Shape::SIDES.map(move |height| (width, height)));
    let lines = || Shape::LENGTHS.flat_map(|k| LineRule::ALL.map(|rule| (k, rule)));
    sizes
        .flat_map(move |(width, height)| lines().flat_map(move |(k, rule)| Shape::new(width, height, k, rule)))
        .map(Game::Grid)
}

fn guest(name: &str) -> Person {
    Person::Guest(name.to_owned().into())
}

fn earned(session: &Session) -> Vec<Star> {
    session.progress().stars().filter(|&star| session.progress().has_star(star)).collect()
}

/// In History, from the newest.
fn past(session: &Session, index: usize) -> PastRound {
    session.history().rounds().nth(index).unwrap().clone()
}

#[track_caller]
fn take_up(session: &mut Session, index: usize) {
    session.act(Action::ResumeFromHistory(past(session, index)));
}

fn friends() -> Session {
    Session::starting_from(&position(""), Settings { opponent: Opponent::Friend, ..Settings::default() })
}

fn against(level: Level) -> Session {
    Session::starting_from(&position(""), Settings { level, ..Settings::default() })
}

/// Short ways to drive a session.
trait Drive {
    fn act(&mut self, action: Action);
    /// Checks that the action is refused, for this reason, and changes nothing.
    fn refuses(&mut self, action: Action, refusal: Refusal);
    fn refuses_from(&mut self, author: Author, action: Action, refusal: Refusal);
    /// The computer, as asked just now.
    fn computer(&self) -> Author;
    /// Makes moves, for whoever is to play.
    fn play(&mut self, moves: &str);
    fn change(&mut self, change: impl FnOnce(&mut Settings));
    /// Chooses an opponent on Home, and presses Play.
    fn meet(&mut self, opponent: Seat);
    fn record(&self) -> String;
    fn purpose(&self) -> Option<Purpose>;
    /// X's wins, the ties and O's wins, as Home shows them.
    fn score(&self) -> [u32; 3];
    /// The records in History, newest first. A star marks those in the totals.
    fn kept(&self) -> Vec<String>;
    fn text(&self) -> String;
    /// The session as the next start finds it.
    fn reopened(&self) -> Session;
}

impl Drive for Session {
    #[track_caller]
    fn act(&mut self, action: Action) {
        self.apply(Author::Here, action, NOW).unwrap();
    }

    #[track_caller]
    fn refuses(&mut self, action: Action, refusal: Refusal) {
        self.refuses_from(Author::Here, action, refusal);
    }

    #[track_caller]
    fn refuses_from(&mut self, author: Author, action: Action, refusal: Refusal) {
        let before = self.clone();
        assert_eq!(self.apply(author, action, NOW), Err(refusal));
        assert_eq!(*self, before);
    }

    fn computer(&self) -> Author {
        Author::Computer { revision: self.revision() }
    }

    #[track_caller]
    fn play(&mut self, moves: &str) {
        for cell in moves.split(' ').map(cell) {
            let author = if self.awaits_person() { Author::Here } else { self.computer() };
            self.apply(author, Action::Play(cell), NOW).unwrap();
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.act(Action::Configure(settings));
    }

    fn meet(&mut self, opponent: Seat) {
        self.act(Action::Configure(self.settings().against(opponent)));
        self.act(Action::Start);
    }

    fn record(&self) -> String {
        self.position().to_string()
    }

    fn purpose(&self) -> Option<Purpose> {
        self.side().map(|side| side.purpose)
    }

    fn score(&self) -> [u32; 3] {
        let scores = self.scores(&self.coming_players());
        [scores.x, scores.ties, scores.o]
    }

    fn kept(&self) -> Vec<String> {
        self.history()
            .rounds()
            .map(|round| format!("{}{}", round.record, if round.is_counted() { "*" } else { "" }))
            .collect()
    }

    fn text(&self) -> String {
        Saved { profile: Profile { session: self.clone(), ..Profile::default() }, ..Saved::default() }.to_text()
    }

    #[track_caller]
    fn reopened(&self) -> Session {
        let opened = tictactoe_core::save::open(self.text().as_bytes()).unwrap();
        assert_eq!(opened.left_out, []);
        opened.saved.profile.session
    }
}
