//! Keeps the host thinking about whatever the screens need, and about nothing else.

use egui::Id;
use tictactoe_core::session::{Action, Author, Due};
use tictactoe_core::task::{Reply, Task};

use crate::App;
use crate::host::ThinkFailure;
use crate::screen::Layer;
use crate::screens::Question;

/// A move waits this many seconds at least, so that it can be seen to follow the player's.
const PAUSE: f64 = 0.3;

/// Who wants a task done.
#[derive(Clone, Copy, PartialEq)]
enum Client {
    /// At this revision.
    Session(u64),
    Screen(Id),
}

#[derive(Default)]
pub struct Thinking {
    task: Option<(Task, Client)>,
    /// Grows with each task, so that late replies to earlier ones are dropped.
    job: u64,
    started: f64,
    /// A reply that is waiting out the pause.
    held: Option<Reply>,
    /// The seed for the computer's next move.
    seed: Option<u64>,
    /// The player has been told of a failure, and nothing has succeeded since.
    has_warned: bool,
}

impl App {
    /// Whatever is wanted next starts afresh, and no earlier reply is heard.
    pub(crate) fn forget_task(&mut self) {
        self.thinking = Thinking { job: self.thinking.job + 1, ..Thinking::default() };
        self.model.is_stuck = false;
    }

    pub(crate) fn forget_failure(&mut self) {
        if self.model.is_stuck {
            self.forget_task();
        }
    }

    /// Move values are help from the moment that they are on a board where it is the player's turn.
    fn note_move_values(&mut self) {
        let session = self.model.session();
        let are_showing = self.navigator.is_about_round() && self.model.shows_values() && session.awaits_person();
        if are_showing && session.side().is_none() && session.is_unhelped() && !self.is_following {
            self.apply(Author::Here, Action::TakeHint);
        }
    }

    pub(crate) fn think(&mut self) {
        self.note_move_values();
        self.align_task();
        while let Some((job, reply)) = self.model.host.thinker.next_reply() {
            match reply {
                _ if job != self.thinking.job => {}
                Ok(reply @ (Reply::Move(_) | Reply::Judgement(_))) => self.thinking.held = Some(reply),
                Ok(reply) => self.receive(reply),
                Err(failure) => self.report(failure),
            }
        }
        if let Some(reply) = self.thinking.held.take_if(|_| self.model.has_reached(self.thinking.started + PAUSE)) {
            self.receive(reply);
            self.align_task();
        }
    }

    /// The computer waits behind a question, and leaves its move to the window or tab that is in use.
    fn owed_task(&mut self) -> Option<Task> {
        let is_asking = self.navigator.layer() == Layer::Question && !self.model.is_stuck;
        if !self.navigator.is_about_round() || is_asking || self.is_following {
            return None;
        }
        Some(match self.model.session().due()? {
            Due::Judgement { exercise, now } => Task::Judge { exercise, now },
            Due::Move(skill) => {
                let seed = *self.thinking.seed.get_or_insert_with(|| self.model.host.thinker.seed());
                Task::Move { position: self.model.session().position().clone(), skill, seed }
            }
        })
    }

    fn align_task(&mut self) {
        let owed = self.owed_task().map(|task| (task, Client::Session(self.model.session().revision())));
        let wanted = owed.or_else(|| self.navigator.task(&self.model).map(|(task, id)| (task, Client::Screen(id))));
        if wanted == self.thinking.task {
            return;
        }
        let Thinking { seed, has_warned, .. } = self.thinking;
        let job = self.thinking.job + 1;
        match &wanted {
            Some((task, _)) => self.model.host.thinker.start(job, task.clone()),
            None => self.model.host.thinker.stop(),
        }
        self.thinking = Thinking { task: wanted, job, started: self.model.time(), seed, has_warned, held: None };
        self.model.is_stuck = false;
    }

    fn report(&mut self, failure: ThinkFailure) {
        self.model.is_stuck = true;
        if !self.thinking.has_warned && self.navigator.layer() != Layer::Question {
            self.thinking.has_warned = true;
            let owes_move = matches!(self.thinking.task, Some((Task::Move { .. }, _)));
            let offers_friend = owes_move && self.model.session().side().is_none();
            self.perform(Question::CannotThink { failure, offers_friend }.into());
        }
    }

    fn receive(&mut self, reply: Reply) {
        self.thinking.has_warned = false;
        match (self.thinking.task.as_ref().map(|&(_, client)| client), reply) {
            (Some(Client::Session(revision)), Reply::Move(cell)) => {
                self.thinking.seed = None;
                self.apply(Author::Computer { revision }, Action::Play(cell));
            }
            (Some(Client::Session(revision)), Reply::Judgement(judgement)) => {
                self.apply(Author::Computer { revision }, Action::Judge(judgement));
            }
            (Some(Client::Screen(id)), reply) => {
                if let Some(effect) = self.navigator.reply_to(id, reply, &self.model) {
                    self.perform(effect);
                }
            }
            _ => {}
        }
    }
}
