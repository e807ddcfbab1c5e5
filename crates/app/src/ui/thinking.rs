//! Keeps the host thinking about whatever the screen needs, and about nothing else.

use tictactoe_core::coach::Advice;
use tictactoe_core::rules::Position;
use tictactoe_core::session::{Action, Author, Due};
use tictactoe_core::task::{Reply, Task};

use super::App;
use super::host::ThinkFailure;
use super::screens::{Mistakes, Question, Screen};

/// A move waits this many seconds at least, so that it can be seen to follow the player's.
const PAUSE: f64 = 0.3;

#[derive(Default)]
pub struct Thinking {
    /// The task under way, and the session's revision when it began.
    task: Option<(Task, u64)>,
    /// Grows with each task, so that late replies to earlier ones are dropped.
    job: u64,
    started: f64,
    /// A reply that is waiting out the pause.
    held: Option<Reply>,
    /// The seed for the computer's next move.
    seed: Option<u64>,
    /// The task has failed, and is not started again until the player asks.
    pub is_stuck: bool,
    /// The player has been told of a failure, and nothing has succeeded since.
    has_warned: bool,
}

impl Thinking {
    /// Whatever is wanted next starts afresh, and no earlier reply is heard.
    pub fn forget_task(&mut self) {
        *self = Self { job: self.job + 1, ..Self::default() };
    }
}

impl App {
    pub(super) fn think(&mut self) {
        self.align_task();
        while let Some((job, reply)) = self.host.thinker.next_reply() {
            match reply {
                _ if job != self.thinking.job => {}
                Ok(reply @ (Reply::Move(_) | Reply::Judgement(_))) => self.thinking.held = Some(reply),
                Ok(reply) => self.receive(reply),
                Err(failure) => self.report(failure),
            }
        }
        let wait = self.thinking.started + PAUSE - self.time();
        if let Some(reply) = self.thinking.held.take_if(|_| wait <= 0.0) {
            self.receive(reply);
            self.align_task();
        } else if self.thinking.held.is_some() {
            self.ctx.request_repaint_after_secs(wait as f32);
        }
    }

    /// The coach's advice, if it is for the position on the board.
    pub(super) fn current_advice(&self) -> Option<&Advice> {
        let (position, advice) = self.advice.as_ref()?;
        (Some(position) == self.position_to_advise()).then_some(advice)
    }

    /// The position on the screen, if a person is to move in it.
    pub(super) fn position_to_advise(&self) -> Option<&Position> {
        (self.screen() == Screen::Play && self.session().awaits_person()).then(|| self.session().position())
    }

    fn wanted_task(&mut self) -> Option<Task> {
        match self.screen() {
            Screen::Play => self.owed_task().or_else(|| {
                let wants_advice = (self.wants_hint || self.shows_values()) && self.current_advice().is_none();
                self.position_to_advise().filter(|_| wants_advice).cloned().map(Task::Advise)
            }),
            Screen::Review => self.reviews.last()?.wanted_task(),
            Screen::Mistakes => self.mistakes.wanted_task(),
            _ => None,
        }
    }

    /// The computer waits behind a question, and leaves its move to the window or tab that is in use.
    fn owed_task(&mut self) -> Option<Task> {
        if self.question.is_some() && !self.thinking.is_stuck || self.is_following {
            return None;
        }
        Some(match self.session().due()? {
            Due::Judgement { exercise, now } => Task::Judge { exercise, now },
            Due::Move(level) => {
                let seed = *self.thinking.seed.get_or_insert_with(|| self.host.thinker.seed());
                Task::Move { position: self.session().position().clone(), level, seed }
            }
        })
    }

    fn align_task(&mut self) {
        let wanted = self.wanted_task().map(|task| (task, self.session().revision()));
        if wanted == self.thinking.task {
            return;
        }
        let Thinking { seed, has_warned, .. } = self.thinking;
        let job = self.thinking.job + 1;
        match &wanted {
            Some((task, _)) => self.host.thinker.start(job, task.clone()),
            None => self.host.thinker.stop(),
        }
        self.thinking = Thinking { task: wanted, job, started: self.time(), seed, has_warned, ..Thinking::default() };
    }

    fn report(&mut self, failure: ThinkFailure) {
        self.thinking.is_stuck = true;
        if !self.thinking.has_warned && self.question.is_none() {
            self.thinking.has_warned = true;
            let owes_move = matches!(self.thinking.task, Some((Task::Move { .. }, _)));
            let settings = (owes_move && self.session().side().is_none()).then(|| self.session().settings());
            self.question = Some(Question::CannotThink { failure, place: self.host.place.clone(), settings });
        }
    }

    fn receive(&mut self, reply: Reply) {
        self.thinking.has_warned = false;
        let Some((task, revision)) = &self.thinking.task else { return };
        let author = Author::Computer { revision: *revision };
        match (reply, task) {
            (Reply::Move(cell), _) => {
                self.thinking.seed = None;
                self.apply_as(author, Action::Play(cell));
            }
            (Reply::Judgement(judgement), _) => self.apply_as(author, Action::Judge(judgement)),
            (Reply::Advice(advice), Task::Advise(position)) => self.advice = Some((position.clone(), advice)),
            (Reply::Advice(_), _) => {}
            (Reply::Note(note), _) => {
                if let Some(reviewing) = self.reviews.last_mut() {
                    reviewing.add(note);
                }
            }
            (Reply::Mistakes(puzzles), _) => {
                self.mistakes = Mistakes::Found(puzzles);
                self.open_mistakes();
            }
        }
    }
}
