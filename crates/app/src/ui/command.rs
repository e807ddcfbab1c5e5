//! What the buttons and keys do. Screens only draw, and return a command.

use egui::{Key, ViewportCommand};
use tictactoe_core::coach::PuzzleSet;
use tictactoe_core::rules::{Game, Illegal, Outcome, Position};
use tictactoe_core::save::Preferences;
use tictactoe_core::session::{Action, Refusal};

use super::input::Gesture;
use super::screens::{Attempt, Question, Reviewing, Screen};
use super::{App, Sound, theme, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    Show(Screen),
    /// Closes the question or the screen on top.
    Back,
    Home,
    Play,
    Ask(Question),
    PickGame(Game),
    Prefer(Preferences),
    Hint,
    FlipValues,
    FlipSound,
    Review(Position),
    Solve(PuzzleSet),
    CopyGame,
    CopyLink,
    Paste,
    /// Opens a record.
    Open(String),
    Quit,
}

impl App {
    pub(super) fn shortcut(&self, gesture: &Gesture) -> Option<Command> {
        let is_free = self.question.is_none();
        let is_playing = is_free && self.screen() == Screen::Play;
        let (key, modifiers) = match gesture {
            Gesture::Key(key, modifiers) if !modifiers.alt => (*key, *modifiers),
            Gesture::Copy if is_free => return Some(Command::CopyGame),
            Gesture::Paste(text) if is_free => return Some(Command::Open(text.clone())),
            _ => return None,
        };
        Some(match (key, modifiers.command) {
            (Key::Q, true) if self.host.page_address().is_none() => Command::Quit,
            (Key::Escape, _) => Command::Back,
            (Key::F1, _) if is_free && self.screen() != Screen::Rules => Command::Show(Screen::Rules),
            (Key::M, false) => Command::FlipSound,
            (Key::Z, true) if is_playing && !modifiers.shift => Command::Do(Action::Undo),
            (Key::Z | Key::Y, true) if is_playing => Command::Do(Action::Redo),
            (Key::N, false) if is_playing => Command::Do(Action::NewRound),
            (Key::H, false) if is_playing => Command::Hint,
            _ => return None,
        })
    }

    pub(super) fn run(&mut self, command: Command) {
        // Any answer closes a question. The sound key is no answer.
        let was_asking = self.question.take_if(|_| command != Command::FlipSound).is_some();
        let preferences = self.saved.preferences;
        (self.refusal, self.toast) = (None, None);
        match command {
            Command::Do(action) => self.apply(action),
            Command::Show(screen) => {
                if screen == Screen::History {
                    self.history = self.session().history();
                }
                // A page opens at its top, wherever it was left.
                self.ctx.data_mut(|data| data.remove_by_type::<egui::scroll_area::State>());
                self.screens.push(screen);
            }
            Command::Back if was_asking => {}
            Command::Back => drop(self.screens.pop()),
            Command::Home => self.screens.clear(),
            Command::Play => {
                // This is refused, as it should be, unless the scored round is on top and over.
                self.apply(Action::NewRound);
                self.screens = vec![Screen::Play];
            }
            Command::Ask(question) => self.question = Some(question),
            Command::PickGame(game) if game == self.session().game() => self.screens.clear(),
            Command::PickGame(game)
                if self.session().scored_round().is_under_way() || self.session().side().is_some() =>
            {
                self.question = Some(Question::ChangeGame(game));
            }
            Command::PickGame(game) => self.apply(Action::PickGame(game)),
            Command::Prefer(preferences) => self.prefer(preferences),
            Command::Hint => self.wants_hint = self.session().awaits_person(),
            Command::FlipValues => {
                let move_values = !self.shows_values();
                self.hides_values = false;
                self.prefer(Preferences { move_values, ..preferences });
            }
            Command::FlipSound => {
                self.say(if preferences.muted { "Sound on" } else { "Sound off" });
                self.prefer(Preferences { muted: !preferences.muted, ..preferences });
            }
            Command::Review(round) => {
                self.reviewing = Some(Reviewing::new(round));
                self.screens.push(Screen::Review);
            }
            Command::Solve(set) => {
                self.attempt = Some(Attempt::new(set, &self.session().history()));
                self.screens.push(Screen::Puzzle);
            }
            Command::CopyGame => self.copy(self.record_showing(), "Game copied"),
            Command::CopyLink => {
                let address = self.host.page_address().unwrap_or_default();
                self.copy(format!("{address}#{}", self.record_showing().replace(' ', ",")), "Link copied");
            }
            Command::Paste => self.host.request_paste(),
            Command::Open(text) => self.open(&text),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn apply(&mut self, action: Action) {
        match self.saved.session.apply(action.clone(), self.host.now()) {
            Ok(()) => {}
            // A taken cell speaks for itself to the eye, but the other refusals do not.
            Err(Refusal::Illegal(cause @ (Illegal::WrongBoard(_) | Illegal::ClosedBoard))) => {
                return self.refusal = Some(words::sentence(&cause.to_string()));
            }
            Err(_) => return,
        }
        self.wants_hint = false;
        match action {
            Action::Play(_) | Action::Reply { .. } | Action::Forfeit(_) => self.sound(self.sound_of_round()),
            Action::Paste(_) | Action::Retry(_) => {
                self.hides_values = matches!(action, Action::Retry(_));
                self.screens = vec![Screen::Play];
            }
            Action::CloseSide | Action::ResetGame => self.hides_values = false,
            Action::PickGame(_) => (self.screens, self.hides_values) = (Vec::new(), false),
            Action::ClearHistory => self.history = self.session().history(),
            _ => {}
        }
        self.save();
    }

    fn sound_of_round(&self) -> Sound {
        match (self.session().round().outcome(), self.session().computer()) {
            (None, _) => Sound::Move,
            (Some(Outcome::Tie), _) => Sound::Tie,
            (Some(Outcome::Won(winner)), Some(computer)) if computer.mark == winner => Sound::Loss,
            (Some(Outcome::Won(_)), _) => Sound::Win,
        }
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if !self.saved.preferences.muted {
            self.host.play(sound);
        }
    }

    pub(super) fn shows_values(&self) -> bool {
        self.saved.preferences.move_values && !self.hides_values
    }

    fn prefer(&mut self, preferences: Preferences) {
        theme::install_style(&self.ctx, preferences.theme);
        self.saved.preferences = preferences;
        self.save();
    }

    fn record_showing(&self) -> String {
        let showing = match self.screen() {
            Screen::Review => self.reviewing.as_ref().map(Reviewing::round),
            Screen::Puzzle => self.attempt.as_ref().and_then(Attempt::position),
            _ => None,
        };
        showing.unwrap_or(self.session().position()).to_string()
    }

    fn copy(&mut self, text: String, remark: &str) {
        self.ctx.copy_text(text);
        self.say(remark);
    }

    fn open(&mut self, text: &str) {
        // A whole link is as good as the record in it.
        let link = text.trim().split_once('#').filter(|(address, _)| address.starts_with("http"));
        let record = link.map_or(text.to_string(), |(_, fragment)| fragment.replace("%20", " "));
        let cause = match record.parse::<Position>() {
            _ if record.trim().is_empty() => {
                "There is no text to paste. Copy a game first, such as “classic b2 a1”.".into()
            }
            Ok(position) => return self.apply(Action::Paste(position)),
            Err(error) => error.to_string(),
        };
        self.question = Some(Question::Notice("That game cannot be opened", cause));
    }
}
