//! What the buttons and keys do. Screens only draw, and return a command.

use egui::{Key, ViewportCommand};
use tictactoe_core::learn::{PuzzleSet, Verdict};
use tictactoe_core::record;
use tictactoe_core::rules::{Game, Illegal, Mark, Outcome, Position};
use tictactoe_core::save::{Opened, Preferences};
use tictactoe_core::session::{Action, Author, Purpose, Refusal};
use tictactoe_text::{errors, t};

use super::host::{Place, Sound};
use super::input::Gesture;
use super::screens::{Mistakes, Question, Reviewing, Screen};
use super::{App, theme};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    Show(Screen),
    /// Closes the question or the screen on top.
    Back,
    Home,
    /// Goes to the scored round, or to the next if it is over.
    Play,
    /// Goes to the scored round as it is.
    LastRound,
    UndoLastRound,
    Ask(Question),
    PickGame(Game),
    Prefer(Preferences),
    Hint,
    ThinkAgain,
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
    Export,
    /// With the text of a copy that was kept.
    ExportCopy(String),
    ExportLicences,
    ChooseImport,
    Import(Box<Opened>),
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
            (Key::Q, true) if self.host.place == Place::Window => Command::Quit,
            (Key::Escape, _) => Command::Back,
            (Key::F1, _) if is_free && self.screen() != Screen::Rules => Command::Show(Screen::Rules),
            (Key::M, false) => Command::FlipSound,
            (Key::Z, true) if is_playing && !modifiers.shift => Command::Do(Action::Undo),
            (Key::Z, true) if is_free && !modifiers.shift && self.offers_last_round() => Command::UndoLastRound,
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
        self.refusal = None;
        self.toast = None;
        self.is_following = false;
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
            Command::Back if self.is_solving() => {
                self.apply(Action::CloseSide);
                self.close_screen();
            }
            Command::Back | Command::Home => self.screens.clear(),
            Command::Play => {
                self.apply(Action::ReturnToScored);
                // This is refused, as it should be, unless the round is over.
                self.apply(Action::NewRound);
            }
            Command::LastRound => self.apply(Action::ReturnToScored),
            Command::UndoLastRound => {
                self.apply(Action::ReturnToScored);
                self.apply(Action::Undo);
            }
            Command::Ask(question) => self.question = Some(question),
            Command::PickGame(game) if game == self.session().game() => self.screens.clear(),
            Command::PickGame(game) => self.apply(Action::PickGame(game)),
            Command::Prefer(preferences) => self.prefer(preferences),
            Command::Hint => {
                self.wants_hint = self.position_to_advise().is_some();
                self.board.renew_hint();
                if self.thinking.is_stuck {
                    self.thinking.forget_task();
                }
            }
            Command::ThinkAgain => self.thinking.forget_task(),
            Command::FlipValues => {
                let move_values = !self.shows_values();
                self.apply(Action::RevealValues);
                self.prefer(Preferences { move_values, ..preferences });
            }
            Command::FlipSound => {
                self.say(if preferences.muted { t!(sound_on) } else { t!(sound_off) });
                self.prefer(Preferences { muted: !preferences.muted, ..preferences });
            }
            Command::Review(round, forfeited_by) => {
                self.reviews.push(Reviewing::new(round, forfeited_by));
                self.screens.push(Screen::Review);
            }
            Command::Solve(PuzzleSet::Mistakes) => {
                self.mistakes = Mistakes::SoughtIn(self.session().history().own_rounds());
                self.screens.push(Screen::Mistakes);
            }
            Command::Solve(set) => self.open_set(set),
            Command::CopyGame => self.copy(self.position_showing().to_string(), t!(game_copied)),
            Command::CopyLink => {
                if let Place::Page(address) = &self.host.place {
                    self.copy(record::link_to(address, self.position_showing()), t!(link_copied));
                }
            }
            Command::Paste => self.host.clipboard.request_paste(),
            Command::Export => self.export(&self.saved.to_text()),
            Command::ExportCopy(text) => self.export(&text),
            Command::ExportLicences => self.export_licences(),
            Command::ChooseImport => self.host.files.choose(),
            Command::Import(opened) => self.import(opened.saved),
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
        self.apply_as(Author::Here, action);
    }

    pub(super) fn apply_as(&mut self, author: Author, action: Action) {
        let was_in_exercise = self.session().side().is_some_and(|side| side.purpose != Purpose::Pasted);
        let was_solving = self.is_solving();
        match self.saved.session.apply(author, action.clone(), self.host.clock.now()) {
            Ok(applied) if applied.has_kept_round => self.say(t!(round_kept)),
            Ok(_) => {}
            Err(Refusal::Illegal(cause)) if cause != Illegal::Over => return self.refusal = Some(cause),
            Err(_) => return,
        }
        self.wants_hint = false;
        self.has_undone = action == Action::Undo;
        match action {
            Action::Play(_) | Action::Forfeit(_) | Action::Judge(_) => self.sound_for(&action),
            Action::Paste(_) | Action::ReturnToScored | Action::ReturnToSide(_) | Action::TakeUp(_) => {
                self.screens = vec![Screen::Play];
            }
            // One exercise takes the place of another, on its screen too.
            Action::Retry(..) | Action::Solve(..) => {
                match self.screens.iter().rposition(|&screen| screen == Screen::Play).filter(|_| was_in_exercise) {
                    Some(place) => self.screens.truncate(place + 1),
                    None => self.screens.push(Screen::Play),
                }
            }
            // A retry closes onto the review that it came from.
            Action::CloseSide if self.screens.len() > 1 && !was_solving => self.close_screen(),
            Action::PickGame(_) => self.screens.clear(),
            _ => {}
        }
        if self.screens.contains(&Screen::History) {
            self.history = self.session().history();
        }
        self.save();
    }

    fn sound_for(&mut self, action: &Action) {
        let (seats, verdict) = (self.session().seats(), self.session().side().and_then(|side| side.verdict));
        let sound = match (self.session().round().outcome(), verdict) {
            (_, Some(Verdict::Right)) if self.is_solving() => Sound::Win,
            (_, Some(Verdict::Wrong)) if self.is_solving() => Sound::Loss,
            _ if self.is_solving() => Sound::Move,
            _ if matches!(action, Action::Judge(_)) => return,
            (None, _) => Sound::Move,
            (Some(Outcome::Tie), _) => Sound::Tie,
            (Some(Outcome::Won(winner)), _) if seats.of(winner).level().is_some() => Sound::Loss,
            (Some(Outcome::Won(_)), _) => Sound::Win,
        };
        if !self.saved.preferences.muted {
            self.host.speaker.play(sound);
        }
    }

    pub(super) fn shows_values(&self) -> bool {
        self.saved.preferences.move_values && self.session().side().is_none_or(|side| side.reveals_values)
    }

    fn prefer(&mut self, preferences: Preferences) {
        theme::install_style(&self.ctx, preferences.theme);
        self.saved.preferences = preferences;
        self.save();
    }

    fn copy(&mut self, text: String, remark: String) {
        let copied = self.host.clipboard.copy(text);
        self.say(copied.map_or_else(|_| t!(copy_failed), |()| remark));
    }

    fn open(&mut self, text: &str) {
        let record = record::record_in(text);
        let cause = match record.parse::<Position>() {
            _ if record.trim().is_empty() => t!(nothing_to_paste),
            Ok(position) => return self.apply(Action::Paste(position)),
            Err(error) => errors::record(&error),
        };
        self.question = Some(Question::Notice(t!(cannot_open_title), cause));
    }
}
