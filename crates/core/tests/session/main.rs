//! The session and its save, driven as a front end drives them.

mod history;
mod property;
mod rounds;
mod save;
mod sides;
mod undo;

use tictactoe_core::engine::Level;
use tictactoe_core::rules::{Cell, Position};
use tictactoe_core::session::{Action, Opponent, Refusal, Session, Settings};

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
    /// Makes moves, for whoever is to play.
    fn play(&mut self, moves: &str);
    fn change(&mut self, change: impl FnOnce(&mut Settings));
    fn record(&self) -> String;
    /// X's wins, the ties and O's wins.
    fn score(&self) -> [u32; 3];
}

impl Drive for Session {
    #[track_caller]
    fn act(&mut self, action: Action) {
        assert_eq!(self.apply(action, NOW), Ok(()));
    }

    #[track_caller]
    fn refuses(&mut self, action: Action, refusal: Refusal) {
        let before = self.clone();
        assert_eq!(self.apply(action, NOW), Err(refusal));
        assert_eq!(*self, before);
    }

    #[track_caller]
    fn play(&mut self, moves: &str) {
        for cell in moves.split(' ').map(cell) {
            let revision = self.revision();
            self.act(self.pending_reply().map_or(Action::Play(cell), |_| Action::Reply { cell, revision }));
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.act(Action::Configure(settings));
    }

    fn record(&self) -> String {
        self.position().to_string()
    }

    fn score(&self) -> [u32; 3] {
        [self.scores().x, self.scores().ties, self.scores().o]
    }
}
