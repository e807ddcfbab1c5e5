//! The navigator: every screen, the way to it, and the stack of those that are open.
//!
//! To add a screen, write its file, and give it a [`Route`] here.

mod custom;
mod games;
mod history;
mod home;
mod learn;
mod licences;
mod menu;
mod milestone;
mod mistakes;
mod naming;
mod online;
mod play;
mod puzzle;
mod question;
mod review;
mod room;
mod rules;
mod settings;

use egui::{Id, Ui};
use tictactoe_core::learn::Exercise;
use tictactoe_core::room::Code;
use tictactoe_core::rules::Game;
use tictactoe_core::task::{Reply, Task};

pub use self::milestone::Milestone;
pub use self::question::Question;
pub use self::review::Reviewed;
use crate::command::Command;
use crate::effect::Effect;
use crate::kit::{Canvas, Focus, Input, Palette};
use crate::model::{Model, Subject};
use crate::screen::{AnyScreen, Event, Layer};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Ask(Question),
    Custom,
    Games,
    History,
    Home,
    Learn,
    Licences,
    Menu(Vec<Vec<Command>>),
    Mistakes,
    Naming,
    /// With the invitation to show.
    Online(Option<Code>),
    Play,
    /// With the puzzles of its set, if they are already known.
    Puzzle(Vec<Exercise>),
    Reached(Milestone),
    Review(Reviewed),
    Room(Code),
    Rules(Game),
    Settings,
}

impl Route {
    fn screen(self, model: &Model) -> Box<dyn AnyScreen> {
        match self {
            Self::Ask(question) => Box::new(question),
            Self::Custom => Box::new(custom::Custom::new(model)),
            Self::Games => Box::new(games::Games::new(model)),
            Self::History => Box::new(history::HistoryPage::default()),
            Self::Home => Box::new(home::Home),
            Self::Learn => Box::new(learn::Learn::new(model)),
            Self::Licences => Box::new(licences::Licences),
            Self::Menu(groups) => Box::new(menu::Menu(groups)),
            Self::Mistakes => Box::new(mistakes::Mistakes::new(model)),
            Self::Naming => Box::new(naming::Naming::new(model)),
            Self::Online(invitation) => Box::new(online::Lobby::new(invitation)),
            Self::Play => Box::new(play::Play::default()),
            Self::Puzzle(known) => Box::new(puzzle::Puzzle::new(known, model)),
            Self::Reached(milestone) => Box::new(milestone::Reached::new(milestone, model)),
            Self::Review(reviewed) => Box::new(review::Reviewing::new(reviewed)),
            Self::Room(code) => Box::new(room::RoomScreen::new(code)),
            Self::Rules(game) => Box::new(rules::Rules::new(game)),
            Self::Settings => Box::new(settings::SettingsPage),
        }
    }

    /// The screen for the round that the session is showing.
    fn of_round(model: &Model) -> Self {
        match model.session().source() {
            Some(_) => Self::Puzzle(Vec::new()),
            None => Self::Play,
        }
    }
}

struct Entry {
    id: Id,
    kind: std::mem::Discriminant<Route>,
    screen: Box<dyn AnyScreen>,
    focus: Focus,
    /// The news that it last gave.
    told: String,
}

pub struct Navigator {
    /// Home is the first, and always stays. Only the last may be an overlay.
    stack: Vec<Entry>,
    opened: u64,
}

impl Navigator {
    pub fn new(model: &Model) -> Self {
        let mut navigator = Self { stack: Vec::new(), opened: 0 };
        navigator.open(Route::Home, model);
        navigator
    }

    pub fn open(&mut self, route: Route, model: &Model) {
        self.close_overlays();
        self.opened += 1;
        let (id, kind) = (Id::unique(("screen", self.opened)), std::mem::discriminant(&route));
        let screen = route.screen(model);
        if screen.layer() == Layer::Whole {
            self.repeat_news();
        }
        self.stack.push(Entry { id, kind, screen, focus: Focus::default(), told: String::new() });
    }

    pub fn close(&mut self) {
        self.stack.truncate(self.depth().max(1));
    }

    pub fn close_overlays(&mut self) {
        self.stack.retain(|entry| entry.screen.layer() == Layer::Whole);
    }

    /// Home then leads with Play again, wherever it was left.
    pub fn go_home(&mut self) {
        self.stack.truncate(1);
        self.stack[0].focus = Focus::default();
    }

    pub fn flip_menu(&mut self, model: &Model) {
        let groups = self.showing().screen.menu(model);
        match self.layer() {
            Layer::Whole if !groups.is_empty() => self.open(Route::Menu(groups), model),
            Layer::Menu => self.close(),
            Layer::Whole | Layer::Question => {}
        }
    }

    /// Puts the session's round on top, in place of the screen of any other round there.
    pub fn show_round(&mut self, model: &Model) {
        let route = Route::of_round(model);
        if self.showing().kind != std::mem::discriminant(&route) {
            if self.is_about_round() {
                self.close_overlays();
                self.close();
            }
            self.open(route, model);
        }
    }

    /// Closes whatever lies over the topmost round.
    pub fn return_to_round(&mut self) {
        if let Some(place) = self.stack.iter().rposition(|entry| entry.screen.subject() == Subject::Round) {
            self.stack.truncate(place + 1);
        }
    }

    /// After the session has been replaced. A screen that no longer fits it closes.
    pub fn follow_replacement(&mut self, model: &Model) {
        self.stack.retain_mut(|entry| entry.screen.hear(Event::Replaced, model) != Some(Effect::Back));
    }

    /// How many screens lie over Home.
    pub fn depth(&self) -> usize {
        self.stack.len() - 1
    }

    fn top(&self) -> &Entry {
        &self.stack[self.depth()]
    }

    fn showing_place(&self) -> usize {
        self.stack.iter().rposition(|entry| entry.screen.layer() == Layer::Whole).unwrap_or(0)
    }

    /// The screen that fills the window, even under an overlay.
    fn showing(&self) -> &Entry {
        &self.stack[self.showing_place()]
    }

    pub fn layer(&self) -> Layer {
        self.top().screen.layer()
    }

    pub fn is_about_round(&self) -> bool {
        self.showing_subject() == Subject::Round
    }

    pub fn showing_subject(&self) -> Subject {
        self.showing().screen.subject()
    }

    /// The room that is open, even under its rules or its review.
    pub fn room(&self) -> Option<Code> {
        self.stack.iter().rev().find_map(|entry| match entry.screen.subject() {
            Subject::Room(code) | Subject::Online(Some(code)) => Some(code),
            _ => None,
        })
    }

    pub fn focus(&self) -> Option<Id> {
        self.top().focus.current()
    }

    pub fn is_typing(&self) -> bool {
        self.top().focus.is_typing()
    }

    /// Also sees that a round's screen is the right one for the session, which may have changed beneath it.
    pub fn subject(&mut self, model: &Model) -> Subject {
        if self.is_about_round() {
            self.show_round(model);
        }
        self.showing_subject()
    }

    pub fn tell(&mut self, event: Event, model: &Model) -> Option<Effect> {
        let place = self.showing_place();
        self.stack[place].screen.hear(event, model)
    }

    /// The topmost screen's that has one, with whom to reply to.
    pub fn task(&self, model: &Model) -> Option<(Task, Id)> {
        let showing = self.showing().id;
        self.stack.iter().rev().find_map(|entry| Some((entry.screen.task(model, entry.id == showing)?, entry.id)))
    }

    pub fn reply_to(&mut self, id: Id, reply: Reply, model: &Model) -> Option<Effect> {
        self.stack.iter_mut().find(|entry| entry.id == id)?.screen.hear(Event::Replied(reply), model)
    }

    /// The screen that is showing will give its news again, even if it is the same.
    pub fn repeat_news(&mut self) {
        let place = self.showing_place();
        if let Some(entry) = self.stack.get_mut(place) {
            entry.told.clear();
        }
    }

    pub fn fresh_news(&mut self, model: &Model) -> Option<String> {
        let entry = self.stack.last_mut()?;
        let news = entry.screen.news(model);
        (news != entry.told).then(|| {
            entry.told.clone_from(&news);
            news
        })
    }

    /// Draws the screen that is showing and any overlay, below a warning if there is one. Only the top takes input.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut warning: Option<String>,
        input: &mut Input,
        model: &Model,
    ) -> Option<Effect> {
        let (top, showing, palette) = (self.top().id, self.showing_place(), Palette::of(model.preferences().theme));
        let (mut area, mut menu_corner, mut effect) = (ui.max_rect(), ui.max_rect().right_top(), None);
        for entry in &mut self.stack[showing..] {
            let mut c = Canvas::new(ui, input, &mut entry.focus, palette, model.metrics, &mut menu_corner);
            c.scope = entry.id;
            c.animates = !model.reduces_motion();
            if let Some(words) = warning.take() {
                c.warn(&mut area, words);
            }
            c.is_live = entry.id == top;
            effect = entry.screen.show(&mut c, area, model);
        }
        self.stack.last_mut()?.focus.settle(ui.ctx(), input);
        input.end_frame(top);
        effect
    }
}
