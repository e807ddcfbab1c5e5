//! What a screen can ask of the app, and how the app does it.

use std::rc::Rc;

use tictactoe_core::learn::{Exercise, PuzzleSet, Solved, Source, Verdict};
use tictactoe_core::rules::{Illegal, Outcome};
use tictactoe_core::save::{LanguageTag, Opened, Preferences};
use tictactoe_core::session::{Action, Author, Purpose, Refusal, Seat, Session};
use tictactoe_text::{Language, t};

use crate::App;
use crate::host::Sound;
use crate::kit::install_style;
use crate::online::Errand;
use crate::parts::words;
use crate::screen::{Event, Layer};
use crate::screens::{Question, Route};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Do(Action),
    Open(Route),
    /// Closes whatever is on top.
    Back,
    Home,
    /// Opens the menu of the screen that is showing, or closes it.
    Menu,
    /// Opens the first of these puzzles that has not been solved, or else that needed a hint.
    Solve(PuzzleSet, Vec<Exercise>),
    Hint,
    ThinkAgain,
    Prefer(Preferences),
    /// None follows the system.
    PickLanguage(Option<Language>),
    Sound(Sound),
    /// A toast.
    Say(String),
    /// For a screen reader alone.
    Speak(String),
    Copy {
        text: String,
        remark: String,
    },
    /// Through the device's own way of sharing, or else the clipboard.
    Share(String),
    Paste,
    Online(Errand),
    OpenRecord(String),
    Export,
    /// With the text of a copy that was kept.
    ExportCopy(String),
    /// Once it is settled whether the seats go along.
    ExportText(Rc<str>),
    ExportLicences,
    ChooseImport,
    Import(Box<Opened>),
    Quit,
    All(Vec<Effect>),
}

impl Effect {
    pub const NONE: Self = Self::All(Vec::new());
}

impl From<Action> for Effect {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

impl From<Question> for Effect {
    fn from(question: Question) -> Self {
        Self::Open(Route::Ask(question))
    }
}

impl App {
    pub(crate) fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Do(Action::ClearHistory) => {
                self.model.saved.online.leave_finished(self.model.host.clock.now());
                self.apply(Author::Here, Action::ClearHistory);
            }
            Effect::Do(action) => self.apply(Author::Here, action),
            Effect::Open(route) => self.navigator.open(route, &self.model),
            Effect::Back => self.go_back(),
            Effect::Home => self.navigator.go_home(),
            Effect::Menu => self.navigator.flip_menu(&self.model),
            Effect::Solve(set, puzzles) => self.solve(set, puzzles),
            Effect::Hint => {
                self.apply(Author::Here, Action::TakeHint);
                self.forget_failure();
                self.navigator.repeat_news();
                self.tell(Event::HintAsked);
            }
            Effect::ThinkAgain => self.forget_failure(),
            Effect::Prefer(preferences) => {
                install_style(&self.model.ctx, preferences.theme);
                self.model.saved.preferences = preferences;
                self.save();
            }
            Effect::PickLanguage(language) => {
                self.model.host.language = None;
                self.model.saved.preferences.language = language.and_then(|it| LanguageTag::parse(it.tag()));
                self.model.language().put_in_use();
                self.save();
            }
            Effect::Sound(_) if self.model.preferences().muted => {}
            Effect::Sound(sound) => self.model.host.speaker.play(sound),
            Effect::Say(words) => self.say(words),
            Effect::Speak(words) => self.voice.say(words),
            Effect::Copy { text, remark } => {
                let copied = self.model.host.clipboard.copy(text);
                self.say(copied.map_or_else(|_| t!(copy_failed), |()| remark));
            }
            Effect::Share(link) if self.model.host.clipboard.share(&link) => {}
            Effect::Share(text) => self.perform(Effect::Copy { text, remark: t!(link_copied) }),
            Effect::Online(errand) => self.run_errand(errand),
            Effect::Paste => self.model.host.clipboard.request_paste(),
            Effect::OpenRecord(text) => self.open_pasted(&text),
            Effect::Export => self.export_save(),
            Effect::ExportCopy(text) => self.export_copy(&text),
            Effect::ExportText(text) => self.export(&text),
            Effect::ExportLicences => self.export_licences(),
            Effect::ChooseImport => self.model.host.files.choose(),
            Effect::Import(opened) => self.import(opened.saved),
            Effect::Quit => self.model.ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            Effect::All(effects) => effects.into_iter().for_each(|effect| self.perform(effect)),
        }
    }

    /// Tells the screen that is showing.
    pub(crate) fn tell(&mut self, event: Event) {
        if let Some(effect) = self.navigator.tell(event, &self.model) {
            self.perform(effect);
        }
    }

    /// An exercise that was opened from another screen is put away as its own screen closes.
    fn go_back(&mut self) {
        let side = self
            .model
            .session()
            .side()
            .filter(|_| self.navigator.is_about_round() && self.navigator.layer() == Layer::Whole);
        if side.is_some_and(|side| side.source().is_some() || self.navigator.depth() > 1) {
            self.apply(Author::Here, Action::CloseSide);
        } else {
            self.navigator.close();
        }
    }

    fn solve(&mut self, set: PuzzleSet, puzzles: Vec<Exercise>) {
        let how_solved = |puzzle: &&Exercise| -> Option<Solved> { self.model.session().progress().solved(set, puzzle) };
        if let Some(puzzle) = puzzles.iter().min_by_key(how_solved) {
            self.apply(Author::Here, Action::Solve(Source::Set(set), puzzle.clone()));
            self.navigator.close();
            self.navigator.open(Route::Puzzle(puzzles), &self.model);
        }
    }

    pub(crate) fn apply(&mut self, author: Author, action: Action) {
        let side_before = self.model.session().side().map(|side| side.purpose);
        // Finding the time zone is slow the first time, and only the daily puzzle needs it.
        let is_daily = matches!(self.model.session().source(), Some(Source::Daily(_)));
        let now = if is_daily { self.model.now() } else { self.model.host.clock.now().into() };
        match self.model.saved.session.apply(author, action.clone(), now) {
            Ok(applied) if applied.has_kept_round => self.say(t!(round_kept)),
            Ok(_) => {}
            Err(Refusal::Illegal(cause)) if cause != Illegal::Over => {
                self.voice.say(words::refusal(self.model.session().position(), cause));
                return self.tell(Event::Refused(cause));
            }
            Err(_) => return,
        }
        self.model.history = self.model.session().history();
        self.lead_on(&action, side_before);
        if let Some(sound) = sound_after(&action, self.model.session()) {
            self.perform(Effect::Sound(sound));
        }
        // A room's round goes to History behind whatever screen is showing.
        if !matches!(action, Action::File(_)) {
            self.tell(Event::Acted(&action));
        }
        self.save();
    }

    /// Goes to wherever an action leaves the player.
    fn lead_on(&mut self, action: &Action, side_before: Option<Purpose>) {
        let (navigator, model) = (&mut self.navigator, &self.model);
        match action {
            Action::Paste(_)
            | Action::OpenLink(_)
            | Action::StartLink(_)
            | Action::Start
            | Action::ReturnToScored
            | Action::ReturnToSide(_)
            | Action::TakeUp(_) => {
                navigator.go_home();
                navigator.show_round(model);
            }
            Action::Retry(..) | Action::Solve(..) | Action::BeginExam => {
                // One exercise takes the place of another, on its screen too.
                if side_before.is_some_and(Purpose::is_exercise) {
                    navigator.return_to_round();
                }
                navigator.show_round(model);
            }
            // An exercise closes onto the screen that it came from.
            Action::CloseSide if navigator.depth() > 1 || matches!(side_before, Some(Purpose::Puzzle(..))) => {
                navigator.close();
            }
            Action::PickGame(_) => navigator.go_home(),
            Action::Undo | Action::Redo | Action::ResetRound | Action::SolveAgain => navigator.repeat_news(),
            _ => {}
        }
    }
}

fn sound_after(action: &Action, session: &Session) -> Option<Sound> {
    let puzzle = session.side().filter(|side| side.source().is_some());
    Some(match (action, puzzle.map(|side| side.verdict), session.round().outcome()) {
        (Action::Judge(_), Some(Some(Verdict::Right)), _) => Sound::Win,
        (Action::Judge(_), Some(Some(Verdict::Wrong)), _) => Sound::Loss,
        (Action::Judge(_) | Action::Play(_), Some(_), _) | (Action::Play(_), None, None) => Sound::Move,
        (Action::OpenLink(_), ..) if session.link_side().is_none() => return None,
        (Action::Play(_) | Action::Forfeit(_) | Action::OpenLink(_), None, Some(outcome)) => match outcome {
            Outcome::Tie => Sound::Tie,
            Outcome::Won(winner) if session.seats().of(winner) != Seat::Here => Sound::Loss,
            Outcome::Won(_) if session.side().is_none() && session.match_winner().is_some() => Sound::Match,
            Outcome::Won(_) => Sound::Win,
        },
        _ => return None,
    })
}
