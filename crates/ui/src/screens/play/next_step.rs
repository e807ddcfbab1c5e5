//! The one thing that is suggested after a round.

use tictactoe_core::coach::{Flag, Note};
use tictactoe_core::rules::Position;
use tictactoe_core::session::{Action, NextStep, Purpose};
use tictactoe_core::task::Task;
use tictactoe_text::games;

use crate::parts::{choices, link_card};
use crate::prelude::*;

/// Mistakes can rarely be proven further from the end, and the search costs a phone its battery.
const MOVES_TO_SEARCH: usize = 12;

/// The search of a lost round for the move that lost it.
#[derive(Default)]
pub struct Suggestion {
    /// The round whose search has ended, and the move that it found, numbered as in Review.
    searched: Option<(Position, Option<usize>)>,
}

struct Offer {
    picture: (Icon, Tone),
    title: String,
    detail: String,
    effect: Effect,
}

fn step(model: &Model) -> Option<NextStep> {
    let session = model.session();
    let has_ended = session.side().is_none() && session.position().is_over();
    let level = session.seats().computer().filter(|_| has_ended)?;
    model.history.next_step(session.game(), level)
}

impl Suggestion {
    pub fn task(&self, model: &Model) -> Option<Task> {
        let round = model.session().position();
        let is_searched = self.searched.as_ref().is_some_and(|(searched, _)| searched == round);
        (!is_searched && step(model) == Some(NextStep::SeeWhy)).then(|| Task::Review(round.clone()))
    }

    /// The notes come from the last move backwards, so the first that is proven to do harm is the one that decided.
    pub fn add(&mut self, note: &Note, model: &Model) {
        let round = model.session().position();
        let is_deciding = note.flag().is_some_and(Flag::is_proven);
        if self.task(model).is_some()
            && (is_deciding || note.index <= round.moves().len().saturating_sub(MOVES_TO_SEARCH))
        {
            let is_own_mistake = note.is_mistake() && note.mark == model.session().seats().player;
            self.searched = Some((round.clone(), is_own_mistake.then_some(note.index + 1)));
        }
    }

    fn offer(&self, model: &Model) -> Option<Offer> {
        let session = model.session();
        if let Some(Purpose::Retry(goal)) = session.side().map(|side| side.purpose) {
            let start = session.round().start().clone();
            let effect = match goal {
                Some(goal) => Action::Retry(start, goal).into(),
                None => Action::PlayOn(start, session.seats()).into(),
            };
            return Some(Offer {
                picture: (Icon::Reset, Tone::Good),
                title: t!(try_again),
                detail: t!(try_again_detail),
                effect,
            });
        }
        if session.seats().computer().is_none() {
            let (title, detail, effect) = (t!(review), t!(see_why_detail), Command::Review.effect(model)?);
            return Some(Offer { picture: (Icon::Search, Tone::Good), title, detail, effect });
        }
        Some(match step(model)? {
            NextStep::SeeWhy => {
                let found = self.searched.as_ref().filter(|(round, _)| round == session.position()).and_then(|it| it.1);
                let detail = found.map_or_else(|| t!(see_why_detail), |number| t!(see_why_move, number));
                let effect = Command::Review.effect(model)?;
                Offer { picture: (Icon::Search, Tone::Good), title: t!(see_why), detail, effect }
            }
            NextStep::NextLevel(level) => Offer {
                picture: (Icon::Portrait(Portrait::Level(level)), Tone::Reward),
                title: t!(ready_for, opponent = level),
                detail: t!(ready_for_detail, level),
                effect: Effect::All(vec![choices::choose_level(level, model).into(), Action::NewRound.into()]),
            },
            NextStep::AnotherGame(game) => Offer {
                picture: (Icon::Grid, Tone::Reward),
                title: t!(try_game, game = games::name(game)),
                detail: games::appeal(game),
                effect: Action::PickGame(game).into(),
            },
        })
    }

    pub fn title(&self, model: &Model) -> Option<String> {
        // Between friends it is always the same, and not worth hearing each time.
        model.session().seats().computer()?;
        self.offer(model).map(|offer| t!(spoken_suggestion, title = offer.title))
    }

    pub fn card(&self, model: &Model) -> Option<Control<'static, Intent>> {
        let Offer { picture: (picture, tone), title, detail, effect } = self.offer(model)?;
        Some(link_card("suggestion", icon(picture, tone, 1.6), title, detail).on_press(effect))
    }
}
