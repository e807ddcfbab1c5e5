//! What the buttons and keys do. Screens only draw, and return a command.

use egui::{Key, ViewportCommand};
use tictactoe_core::coach::PuzzleSet;
use tictactoe_core::rules::{Game, Illegal, Mark, Outcome, Position};
use tictactoe_core::save::Preferences;
use tictactoe_core::session::{Action, Refusal, Side};

use super::input::Gesture;
use super::screens::{Attempt, Question, Reviewing, Screen};
use super::{App, Sound, theme};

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
    /// With who forfeited the round, if anyone did.
    Review(Position, Option<Mark>),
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
            (Key::H, false) if is_free => Command::Hint,
            _ => return None,
        })
    }

    pub(super) fn run(&mut self, command: Command) {
        // Any answer closes a question. The sound key is no answer.
        let was_asking = self.question.take_if(|_| command != Command::FlipSound).is_some();
        let (preferences, screen_before) = (self.saved.preferences, self.screen());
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
            Command::Back if was_asking => self.focus.go_back(),
            Command::Back if self.screen() != Screen::Play => self.close_screen(),
            Command::Back | Command::Home => self.screens.clear(),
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
            Command::Hint => {
                self.wants_hint = self.position_to_advise().is_some();
                self.board.renew_hint();
            }
            Command::FlipValues => {
                let move_values = !self.shows_values();
                self.hides_values = false;
                self.prefer(Preferences { move_values, ..preferences });
            }
            Command::FlipSound => {
                self.say(if preferences.muted { "Sound on" } else { "Sound off" });
                self.prefer(Preferences { muted: !preferences.muted, ..preferences });
            }
            Command::Review(round, forfeited_by) => {
                self.reviews.push(Reviewing::new(round, forfeited_by));
                self.screens.push(Screen::Review);
            }
            Command::Solve(set) => {
                self.attempt = Some(Attempt::new(set, &self.session().history()));
                self.screens.push(Screen::Puzzle);
            }
            Command::CopyGame => self.copy(self.position_showing().to_string(), "Game copied"),
            Command::CopyLink => {
                let address = self.host.page_address().unwrap_or_default();
                self.copy(
                    format!("{address}#{}", self.position_showing().to_string().replace(' ', ",")),
                    "Link copied",
                );
            }
            Command::Paste => self.host.request_paste(),
            Command::Open(text) => self.open(&text),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        self.reviews.truncate(self.screens.iter().filter(|&&screen| screen == Screen::Review).count());
        self.wants_hint &= self.screen() == screen_before;
    }

    fn close_screen(&mut self) {
        self.screens.pop();
        self.focus.go_back();
    }

    pub(super) fn apply(&mut self, action: Action) {
        let was_retrying = self.session().side() == Some(Side::Retry);
        match self.saved.session.apply(action.clone(), self.host.now()) {
            Ok(()) => {}
            Err(Refusal::Illegal(cause)) if cause != Illegal::Over => return self.refusal = Some(cause),
            Err(_) => return,
        }
        (self.wants_hint, self.has_undone) = (false, action == Action::Undo);
        match action {
            Action::Play(_) | Action::Reply { .. } | Action::Forfeit(_) => self.sound(self.sound_of_round()),
            Action::Paste(record) => {
                (self.screens, self.pasted, self.hides_values) = (vec![Screen::Play], Some(record), false)
            }
            Action::Retry(start) => {
                self.hides_values = true;
                if let Some(note) = self.reviews.last().and_then(|reviewing| reviewing.note_at(&start)) {
                    self.retried = Some((start, note.clone()));
                }
                // One retry takes the place of another, on its screen too.
                match self.screens.iter().rposition(|&screen| screen == Screen::Play).filter(|_| was_retrying) {
                    Some(place) => self.screens.truncate(place + 1),
                    None => self.screens.push(Screen::Play),
                }
            }
            // A retry closes onto the review that it came from.
            Action::CloseSide if self.screens.len() > 1 => {
                self.hides_values = false;
                self.close_screen();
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

    fn copy(&mut self, text: String, remark: &str) {
        self.ctx.copy_text(text);
        self.say(remark);
    }

    /// Whether moves were made in the open side round that `record` does not have. A friend's answer to a link has them all.
    fn paste_would_lose_moves(&self, record: &Position) -> bool {
        let (round, now) = (self.session().round(), self.session().position());
        let is_kept = [Some(record), self.pasted.as_ref()]
            .into_iter()
            .flatten()
            .any(|other| other.truncated(now.moves().len()) == *now);
        self.session().side().is_some() && !round.is_fresh() && !is_kept
    }

    fn open(&mut self, text: &str) {
        // A whole link is as good as the record in it.
        let link = text.trim().split_once('#').filter(|(address, _)| address.starts_with("http"));
        let record = link.map_or(text.to_string(), |(_, fragment)| fragment.replace("%20", " "));
        let cause = match record.parse::<Position>() {
            _ if record.trim().is_empty() => {
                "There is no text to paste. Copy a game first, such as “classic b2 a1”.".into()
            }
            Ok(position) if self.paste_would_lose_moves(&position) => {
                return self.question = Some(Question::Replace(position));
            }
            Ok(position) => return self.apply(Action::Paste(position)),
            Err(error) => error.to_string(),
        };
        self.question = Some(Question::Notice("That game cannot be opened", cause));
    }
}
