//! Keeps the host's thinker on the one task that is wanted, and turns its replies into effects.

use tictactoe_core::session::{Action, Due, Session};
use tictactoe_core::task::{Reply, Task};

use crate::effect::Effect;
use crate::host::{ThinkFailure, Thinker};
use crate::kit::{FrameClock, Id};
use crate::route::Question;

/// A move waits this many seconds at least, so that it can be seen to follow the player's.
const PAUSE: f64 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Requester {
    /// The session, at this revision.
    Session(u64),
    Screen(Id),
}

pub struct Thinking {
    thinker: Box<dyn Thinker>,
    task: Option<(Task, Requester)>,
    /// Grows with each task, so that late replies to earlier ones are dropped.
    job: u64,
    started: f64,
    /// A move or a verdict that is waiting out the pause.
    held: Option<Action>,
    /// The seed for the computer's next move.
    seed: Option<u64>,
    is_stuck: bool,
    /// The player has been told of a failure, and nothing has succeeded since.
    has_warned: bool,
}

impl Thinking {
    pub fn new(thinker: Box<dyn Thinker>) -> Self {
        Self { thinker, task: None, job: 0, started: 0.0, held: None, seed: None, is_stuck: false, has_warned: false }
    }

    /// Whether the task has failed, and waits to be asked for again.
    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    /// Whatever is wanted next starts afresh, and replies to the last task are dropped.
    pub fn forget(&mut self) {
        self.replace(None);
        self.seed = None;
        self.has_warned = false;
    }

    pub fn retry_if_stuck(&mut self) {
        if self.is_stuck {
            self.forget();
        }
    }

    /// The move or the verdict that the session is waiting for.
    pub fn task_for(&mut self, session: &Session) -> Option<(Task, Requester)> {
        let task = match session.due()? {
            Due::Judgement { exercise, now } => Task::Judge { exercise, now },
            Due::Move(skill) => {
                let seed = *self.seed.get_or_insert_with(|| self.thinker.seed());
                Task::Move { position: session.position().clone(), skill, seed }
            }
        };
        Some((task, Requester::Session(session.revision())))
    }

    /// Starts a task unless it is already running, and cancels any other.
    pub fn run(&mut self, wanted: Option<(Task, Requester)>, frames: &FrameClock) {
        if wanted == self.task {
            return;
        }
        self.replace(wanted);
        self.started = frames.now();
        match &self.task {
            Some((task, _)) => self.thinker.start(self.job, task.clone()),
            None => self.thinker.stop(),
        }
    }

    fn replace(&mut self, task: Option<(Task, Requester)>) {
        self.task = task;
        self.job += 1;
        self.held = None;
        self.is_stuck = false;
    }

    /// A failure opens a dialog, unless one is open already.
    pub fn take_replies(&mut self, session: &Session, is_dialog_open: bool, frames: &FrameClock) -> Effect {
        let mut effects = Vec::new();
        let requester = self.task.as_ref().map(|&(_, requester)| requester);
        while let Some((job, reply)) = self.thinker.next_reply() {
            if job != self.job {
                continue;
            }
            self.has_warned &= reply.is_err();
            match (reply, requester) {
                (Ok(Reply::Move(cell)), _) => self.held = Some(Action::Play(cell)),
                (Ok(Reply::Judgement(judgement)), _) => self.held = Some(Action::Judge(judgement)),
                (Ok(reply), Some(Requester::Screen(id))) => effects.push(Effect::Reply(id, reply)),
                (Ok(_), _) => {}
                (Err(failure), _) => effects.extend(self.fail(failure, session, is_dialog_open)),
            }
        }
        if let Some(Requester::Session(revision)) = requester
            && let Some(action) = self.held.take_if(|_| frames.has_reached(self.started + PAUSE))
        {
            self.seed.take_if(|_| matches!(action, Action::Play(_)));
            effects.push(Effect::Computer(revision, action));
        }
        Effect::All(effects)
    }

    fn fail(&mut self, failure: ThinkFailure, session: &Session, is_dialog_open: bool) -> Option<Effect> {
        self.is_stuck = true;
        if self.has_warned || is_dialog_open {
            return None;
        }
        self.has_warned = true;
        let offers_friend = matches!(self.task, Some((Task::Move { .. }, _))) && session.side().is_none();
        Some(Question::CannotThink { failure, offers_friend }.into())
    }
}
