//! Looking for puzzles in the player's own rounds. They take this screen's place, if there are any.

use tictactoe_core::learn::{OwnRound, PuzzleSet};
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::learn;

use crate::parts::{bar, words};
use crate::prelude::*;

pub enum Mistakes {
    SoughtIn(Vec<OwnRound>),
    NoneFound,
}

impl Mistakes {
    pub fn new(model: &Model) -> Self {
        Self::SoughtIn(model.history.own_rounds())
    }

    fn words(&self, model: &Model) -> (String, Option<String>) {
        match self {
            Self::SoughtIn(_) if model.thinking.is_stuck() => (t!(cannot_think_title), None),
            Self::SoughtIn(_) => (t!(one_moment), Some(t!(looking_for_puzzles))),
            Self::NoneFound => (t!(nothing_to_practise), Some(t!(nothing_to_practise_text))),
        }
    }
}

impl Screen for Mistakes {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let (heading, detail) = self.words(model);
        let body =
            column().loose().with(icon(Icon::Search, Tone::Muted, 4.0)).with(Status::new(heading, detail).whole());
        Page::new(bar(learn::set_name(PuzzleSet::Mistakes), model), body.wrapped().padded(0.0, 8.0)).boxed()
    }

    fn announcement(&self, model: &Model) -> String {
        let (heading, detail) = self.words(model);
        words::spoken([Some(heading), detail])
    }

    fn task(&self, _: &Model, is_showing: bool) -> Option<Task> {
        match self {
            Self::SoughtIn(rounds) if is_showing => Some(Task::FindMistakes(rounds.clone())),
            _ => None,
        }
    }

    fn on_event(&mut self, event: Event, _: &Model) -> Option<Effect> {
        let Event::Replied(Reply::Mistakes(puzzles)) = event else { return None };
        *self = Self::NoneFound;
        (!puzzles.is_empty()).then(|| Effect::All(vec![Effect::Back, Effect::Solve(PuzzleSet::Mistakes, puzzles)]))
    }
}
