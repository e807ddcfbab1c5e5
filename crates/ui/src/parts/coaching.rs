//! The hint, the move values and the latest refusal, for a screen on which the session's round is played.

use std::borrow::Cow;

use tictactoe_core::coach::{Advice, MoveEffect, Reason};
use tictactoe_core::engine::Analysis;
use tictactoe_core::learn::{Guidance, Source, Verdict};
use tictactoe_core::rules::{Cell, Illegal, Position};
use tictactoe_core::session::{Action, SideRound};
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::coach::{self, Medium};

use crate::parts::words;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Help {
    Nudge,
    Move,
}

#[derive(Default)]
pub struct Coaching {
    pub board: Board,
    /// The coach's latest advice, and the position that it is for.
    advice: Option<(Position, Advice)>,
    /// These are valid only while the session stays at the revision stored with them.
    help_asked_at: Option<(u64, Help)>,
    refused_at: Option<(u64, Illegal)>,
    /// The exercise that was last answered wrongly.
    missed: Option<Source>,
}

impl Coaching {
    pub fn on_event(&mut self, event: Event, model: &Model) {
        let revision = model.session().revision();
        match event {
            Event::HintAsked => {
                let help = if self.wants_hint(model) { Help::Move } else { Help::Nudge };
                self.help_asked_at = Some((revision, help));
                self.refused_at = None;
                self.board.renew_hint();
            }
            Event::Acted(Action::Judge(judgement)) if judgement.verdict == Some(Verdict::Wrong) => {
                self.missed = model.session().source();
            }
            // A child may press the mark that a nudge has lit. That counts as asking for the move.
            Event::Refused(Illegal::Taken) if self.is_nudging(model) => self.on_event(Event::HintAsked, model),
            Event::Refused(cause) => self.refused_at = Some((revision, cause)),
            Event::Replied(Reply::Advice(advice)) => self.advice = Some((model.session().position().clone(), advice)),
            Event::Replaced => *self = Self { board: std::mem::take(&mut self.board), ..Self::default() },
            _ => {}
        }
    }

    pub fn task(&self, model: &Model, wants_values: bool) -> Option<Task> {
        let is_wanted = (wants_values || self.wants_hint(model) || is_lesson(model)) && self.advice(model).is_none();
        let session = model.session();
        (is_wanted && session.awaits_person()).then(|| {
            Task::Advise(session.position().clone(), session.side().map_or(Guidance::Strongest, SideRound::guidance))
        })
    }

    fn advice(&self, model: &Model) -> Option<&Advice> {
        let (position, advice) = self.advice.as_ref()?;
        (model.session().awaits_person() && position == model.session().position()).then_some(advice)
    }

    pub fn values(&self, model: &Model) -> Option<&Analysis> {
        self.advice(model).map(|advice| &advice.analysis).filter(|_| model.shows_values())
    }

    fn help(&self, model: &Model) -> Option<Help> {
        let asked = self.help_asked_at.filter(|&(revision, _)| revision == model.session().revision());
        self.is_guided(model).then_some(Help::Move).or(asked.map(|(_, help)| help))
    }

    /// A lesson shows the move the first time that its rule comes up, and after a wrong answer.
    fn is_guided(&self, model: &Model) -> bool {
        let source = model.session().source();
        matches!(source, Some(Source::Lesson(lesson, step)) if lesson.shows(step) || self.missed == source)
    }

    pub fn wants_hint(&self, model: &Model) -> bool {
        self.help(model).is_some()
    }

    pub fn shows_move(&self, model: &Model) -> bool {
        self.help(model) == Some(Help::Move)
    }

    pub fn is_nudging(&self, model: &Model) -> bool {
        self.help(model) == Some(Help::Nudge)
    }

    /// Whether the player asked for the hint that is showing.
    pub fn was_asked(&self, model: &Model) -> bool {
        self.help_asked_at.is_some_and(|(revision, _)| revision == model.session().revision())
    }

    fn reason(&self, model: &Model) -> Option<&Reason> {
        self.advice(model)?.hint.as_ref().filter(|_| self.wants_hint(model))
    }

    /// The first hint says what to look for, and the second shows the move.
    pub fn hint(&self, model: &Model) -> Option<String> {
        let (reason, game) = (self.reason(model)?, model.session().position().game());
        let character = model.session().seats().computer().filter(|_| model.session().source().is_none());
        Some(if self.is_nudging(model) {
            coach::nudge(reason, game, character)
        } else {
            coach::hint_against(character, reason, game, Medium::Window)
        })
    }

    /// Only a move that is proven is green.
    pub fn tone(&self, model: &Model) -> Tone {
        if self.reason(model).is_some_and(Reason::is_estimate) { Tone::Reward } else { Tone::Good }
    }

    /// A taken cell is obvious on the screen, so that refusal is only spoken.
    fn refused(&self, model: &Model) -> Option<Illegal> {
        let (revision, cause) = self.refused_at?;
        (revision == model.session().revision() && cause != Illegal::Taken).then_some(cause)
    }

    pub fn refusal(&self, model: &Model) -> Option<String> {
        self.refused(model).map(|cause| words::refusal(model.session().position(), cause))
    }

    /// The session's position, with the hint or the refusal drawn on it.
    pub fn view<'a>(&'a self, model: &'a Model) -> BoardView<'a> {
        let hint = self.reason(model).filter(|_| !self.is_nudging(model));
        let points_out = hint.is_none() && (self.is_nudging(model) || is_lesson(model));
        let pointed_out = self.advice(model).and_then(|advice| advice.hint.as_ref()).filter(|_| points_out);
        let names_cells = words::audience(model.session().position().game(), None).names_cells();
        BoardView {
            is_open: model.session().awaits_person() || model.session().can_change_move(),
            replaces_last: model.session().can_change_move(),
            ring: hint.map(|hint| (hint.cell, self.tone(model))),
            has_hand: hint.is_some(),
            look_at: pointed_out.map(|it| it.where_to_look(model.session().position())).unwrap_or_default(),
            lines: hint.map(|hint| hint.lines.clone()).unwrap_or_default(),
            danger: hint.and_then(|hint| match hint.effect {
                Some(MoveEffect::KeepsFromUnder(cell)) => Some(cell),
                _ => None,
            }),
            named: hint.map(|hint| hint.cell).into_iter().filter(|_| names_cells).collect(),
            shows_sending: matches!(self.refused(model), Some(Illegal::WrongBoard(_))),
            ..BoardView::of(Cow::Borrowed(model.session().position()))
        }
    }
}

fn is_lesson(model: &Model) -> bool {
    matches!(model.session().source(), Some(Source::Lesson(..)))
}

/// A chosen cell is the player's move in the session.
pub fn play(cell: Cell) -> Intent {
    Action::Play(cell).into()
}
