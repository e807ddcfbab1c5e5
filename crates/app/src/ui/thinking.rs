//! Keeps the host thinking about whatever the screen needs, and about nothing else.

use tictactoe_core::coach::Advice;
use tictactoe_core::rules::Position;
use tictactoe_core::session::Action;
use tictactoe_core::task::{Reply, Task};

use super::App;
use super::screens::Screen;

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
}

impl App {
    pub(super) fn think(&mut self) {
        self.align_task();
        while let Some((job, reply)) = self.host.next_reply() {
            match reply {
                _ if job != self.thinking.job => {}
                Reply::Move(_) | Reply::Judgement(_) => self.thinking.held = Some(reply),
                _ => self.receive(reply),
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
        match self.screen() {
            Screen::Play => self.session().awaits_person().then(|| self.session().position()),
            Screen::Puzzle => self.attempt.as_ref()?.open_position(),
            _ => None,
        }
    }

    fn wanted_task(&mut self) -> Option<Task> {
        let wants_advice = self.wants_hint || self.screen() == Screen::Play && self.shows_values();
        if let Some(position) = self.position_to_advise().filter(|_| wants_advice && self.current_advice().is_none()) {
            return Some(Task::Advise(position.clone()));
        }
        match self.screen() {
            Screen::Play if self.question.is_none() => {
                let level = self.session().pending_reply()?;
                let seed = *self.thinking.seed.get_or_insert_with(|| self.host.seed());
                Some(Task::Move { position: self.session().position().clone(), level, seed })
            }
            Screen::Review => self.reviews.last()?.wanted_task(),
            Screen::Puzzle => self.attempt.as_ref()?.wanted_task(),
            _ => None,
        }
    }

    fn align_task(&mut self) {
        let wanted = self.wanted_task().map(|task| (task, self.session().revision()));
        if wanted == self.thinking.task {
            return;
        }
        let job = self.thinking.job + 1;
        match &wanted {
            Some((task, _)) => self.host.think(job, task.clone()),
            None => self.host.stop_thinking(),
        }
        self.thinking = Thinking { task: wanted, job, started: self.time(), held: None, seed: self.thinking.seed };
    }

    fn receive(&mut self, reply: Reply) {
        match (reply, &self.thinking.task) {
            (Reply::Move(cell), &Some((_, revision))) => {
                self.thinking.seed = None;
                self.apply(Action::Reply { cell, revision });
            }
            (Reply::Advice(advice), Some((Task::Advise(position), _))) => {
                self.advice = Some((position.clone(), advice))
            }
            (Reply::Note(note), _) => {
                self.reviews.last_mut().into_iter().for_each(|reviewing| reviewing.add(note.clone()))
            }
            (Reply::Puzzles(puzzles), _) => self.begin_puzzles(puzzles),
            (Reply::Judgement(judgement), _) => self.hear_judgement(judgement),
            _ => {}
        }
    }
}
