//! A screen owns its state, describes itself as widgets, and answers input and events with effects.

use emath::Rect;
use tictactoe_core::task::Task;

use crate::command::Command;
use crate::effect::{Effect, Event, Intent};
use crate::kit::{Canvas, Element, Key};
use crate::model::{Model, Subject};

/// The message of a screen that has no state to change.
pub enum Nothing {}

pub type View<'a> = Element<'a, Intent>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Whole,
    /// These two lie over the screen beneath. Shortcuts go through a menu, but wait for an answer to a question.
    Menu,
    Question,
}

/// `Self: Sized` marks what depends on the message's type, so that the navigator can hold any screen as `dyn Screen`.
pub trait Screen: Show {
    type Message: 'static
    where
        Self: Sized;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a>;

    /// What a screen reader says as the screen opens, and whenever this changes.
    fn announcement(&self, model: &Model) -> String;

    /// What Read aloud says: the coach's words, a lesson's or the result.
    fn narration(&self, _: &Model) -> Option<String> {
        None
    }

    fn update(&mut self, _: Self::Message, _: &Model) -> Option<Effect>
    where
        Self: Sized,
    {
        None
    }

    /// What a key means that no control has taken.
    fn key(&self, _: Key) -> Option<Self::Message>
    where
        Self: Sized,
    {
        None
    }

    fn on_event(&mut self, _: Event, _: &Model) -> Option<Effect> {
        None
    }

    /// What it wants the computer to think about.
    fn task(&self, _: &Model, _is_showing: bool) -> Option<Task> {
        None
    }

    /// The commands of its menu, in groups.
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

/// The part of [`Screen`] that is the same for all of them.
pub trait Show {
    /// Draws it, and deals with whatever the player has just done to it.
    fn show(&mut self, c: &mut Canvas, window: Rect, model: &Model) -> Option<Effect>;
}

impl<S: Screen> Show for S {
    fn show(&mut self, c: &mut Canvas, window: Rect, model: &Model) -> Option<Effect> {
        let mut intent = self.view(model).show(c, window);
        if intent.is_none() && c.is_live {
            intent = c.input.take_key(|key| self.key(key)).map(Intent::own);
        }
        match intent? {
            Intent::Own(message) => {
                debug_assert!(message.is::<S::Message>(), "a control sent another screen's message");
                self.update(*message.downcast().ok()?, model)
            }
            Intent::App(effect) => Some(effect),
        }
    }
}
