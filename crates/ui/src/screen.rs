//! What a screen is: a type that owns its state, describes itself, and answers with effects.

use egui::{Key, Rect};
use tictactoe_core::task::Task;

use crate::command::Command;
use crate::effect::{Effect, Event, Intent};
use crate::kit::{Canvas, Element};
use crate::model::{Model, Subject};

/// The message of a screen that has no state to change.
pub enum Nothing {}

pub type View<'a, M> = Element<'a, Intent<M>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Whole,
    /// These two lie over the screen beneath. Shortcuts go through a menu, but wait for an answer to a question.
    Menu,
    Question,
}

pub trait Screen {
    type Message;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a, Self::Message>;

    /// What a screen reader says as the screen opens, and whenever this changes.
    fn news(&self, model: &Model) -> String;

    fn update(&mut self, _: Self::Message, _: &Model) -> Option<Effect> {
        None
    }

    /// What a key means that no control has taken.
    fn key(&self, _: Key) -> Option<Self::Message> {
        None
    }

    fn hear(&mut self, _: Event, _: &Model) -> Option<Effect> {
        None
    }

    /// What it wants the computer to think about.
    fn task(&self, _: &Model, _is_showing: bool) -> Option<Task> {
        None
    }

    /// In groups.
    fn menu(&self, _: &Model) -> Vec<Vec<Command>> {
        Vec::new()
    }

    fn subject(&self) -> Subject {
        Subject::Other
    }

    fn layer(&self) -> Layer {
        Layer::Whole
    }
}

/// A screen of any type, as the navigator holds it.
pub trait AnyScreen {
    /// Draws it, and deals with whatever the player has just done to it.
    fn show(&mut self, c: &mut Canvas, window: Rect, model: &Model) -> Option<Effect>;
    fn news(&self, model: &Model) -> String;
    fn hear(&mut self, event: Event, model: &Model) -> Option<Effect>;
    fn task(&self, model: &Model, is_showing: bool) -> Option<Task>;
    fn menu(&self, model: &Model) -> Vec<Vec<Command>>;
    fn subject(&self) -> Subject;
    fn layer(&self) -> Layer;
}

impl<S: Screen> AnyScreen for S {
    fn show(&mut self, c: &mut Canvas, window: Rect, model: &Model) -> Option<Effect> {
        let intent = self.view(model).show(c, window);
        let keyed = || c.is_live.then(|| c.input.take_key(|key| self.key(key)))?.map(Intent::Own);
        match intent.or_else(keyed)? {
            Intent::Own(message) => self.update(message, model),
            Intent::App(effect) => Some(effect),
        }
    }

    fn news(&self, model: &Model) -> String {
        Screen::news(self, model)
    }

    fn hear(&mut self, event: Event, model: &Model) -> Option<Effect> {
        Screen::hear(self, event, model)
    }

    fn task(&self, model: &Model, is_showing: bool) -> Option<Task> {
        Screen::task(self, model, is_showing)
    }

    fn menu(&self, model: &Model) -> Vec<Vec<Command>> {
        Screen::menu(self, model)
    }

    fn subject(&self) -> Subject {
        Screen::subject(self)
    }

    fn layer(&self) -> Layer {
        Screen::layer(self)
    }
}
