//! Runs one task at a time, away from the thread that draws.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use tictactoe_core::engine::Budget;
use tictactoe_core::task::{Reply, Task};

/// A task on a thread of its own. Dropping this stops it, and discards whatever it has sent.
pub struct Thinker {
    job: u64,
    cancelled: Arc<AtomicBool>,
    replies: Receiver<Reply>,
}

impl Thinker {
    /// Calls `wake` after each reply.
    pub fn start(job: u64, task: Task, wake: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        let cancelled = Arc::new(AtomicBool::new(false));
        let (sender, replies) = mpsc::channel();
        let flag = Arc::clone(&cancelled);
        // Searches recurse once a move, and get as much stack here as the commands have on the main thread.
        let builder = thread::Builder::new().name("thinker".into()).stack_size(8 << 20);
        builder.spawn(move || run(&task, &flag, &sender, wake))?;
        Ok(Self { job, cancelled, replies })
    }

    pub fn next_reply(&self) -> Option<(u64, Reply)> {
        self.replies.try_recv().ok().map(|reply| (self.job, reply))
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

fn run(task: &Task, cancelled: &AtomicBool, replies: &Sender<Reply>, wake: impl Fn()) {
    let is_cancelled = || cancelled.load(Ordering::Relaxed);
    let seconds = task.time_limit() as f64 / 1000.0;
    let next_budget = || {
        let start = Instant::now();
        let gauge = move |_| if is_cancelled() { 1.0 } else { start.elapsed().as_secs_f64() / seconds };
        (!is_cancelled()).then(|| Budget::new(gauge))
    };
    task.run(next_budget, |reply| {
        if !is_cancelled() && replies.send(reply).is_ok() {
            wake();
        }
    });
}

#[cfg(test)]
mod tests {
    use tictactoe_core::engine::Level;
    use tictactoe_core::rules::Position;

    use super::*;

    fn position(record: &str) -> Position {
        record.parse().unwrap()
    }

    /// The receiver hears each wake, and ends when the thread does.
    fn start(job: u64, task: Task) -> (Thinker, Receiver<()>) {
        let (wake, wakes) = mpsc::channel();
        (Thinker::start(job, task, move || wake.send(()).unwrap()).unwrap(), wakes)
    }

    #[test]
    fn a_reply_wakes_the_window_and_carries_its_job() {
        let position = position("a1 b1 a2 b2");
        let (thinker, wakes) = start(7, Task::Move { position, level: Level::Master, seed: 1 });
        assert_eq!(wakes.iter().count(), 1);
        assert!(matches!(thinker.next_reply(), Some((7, Reply::Move(cell))) if cell.to_string() == "a3"));
        assert_eq!(thinker.next_reply(), None);
    }

    #[test]
    fn a_review_wakes_the_window_for_each_move() {
        let (thinker, wakes) = start(1, Task::Review(position("a1 b1 a2 b2 a3")));
        assert_eq!(wakes.iter().count(), 5);
        assert_eq!(std::iter::from_fn(|| thinker.next_reply()).count(), 5);
    }

    #[test]
    fn a_cancelled_task_sends_nothing_more() {
        let (cancelled, (sender, replies)) = (AtomicBool::new(false), mpsc::channel());
        let cancel = || cancelled.store(true, Ordering::Relaxed);
        run(&Task::Review(position("a1 b1 a2 b2 a3")), &cancelled, &sender, cancel);
        assert_eq!(replies.try_iter().count(), 1);
    }

    #[test]
    fn dropping_the_thinker_cancels_its_task() {
        let thinker = Thinker::start(1, Task::Advise(position("b2")), || ()).unwrap();
        let cancelled = Arc::clone(&thinker.cancelled);
        assert!(!cancelled.load(Ordering::Relaxed));
        drop(thinker);
        assert!(cancelled.load(Ordering::Relaxed));
    }
}
