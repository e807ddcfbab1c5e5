//! Long sequences of play that the tour skips. Their result arrives as if another window had saved it.

use crate::{FakeWindow, Friend};
use tictactoe_core::coach::advise;
use tictactoe_core::engine::Budget;
use tictactoe_core::learn::{Exam, Source};
use tictactoe_core::rules::Cell;
use tictactoe_core::session::{Action, Author, Due, Session};

const NODES: u64 = 100_000;

fn elsewhere(window: &FakeWindow, play: impl FnOnce(&mut Session) -> Option<()>) {
    let mut host = window.host.borrow_mut();
    let mut saved = host.saved.clone();
    // If the play goes wrong, the tour finds no way on, and says so.
    play(&mut saved.profile.session);
    host.incoming = Some(saved);
}

fn answer(session: &mut Session, cell: Cell) -> Option<()> {
    session.apply(Author::Here, Action::Play(cell), 0).ok()?;
    let Due::Judgement { exercise, now } = session.due()? else { return None };
    let judgement = Action::Judge(exercise.judge(&now, &mut Budget::of_nodes(NODES)));
    session.apply(Author::Computer { revision: session.revision() }, judgement, 0).ok().map(drop)
}

fn best_move(session: &Session) -> Option<Cell> {
    Some(advise(session.position(), &mut Budget::of_nodes(NODES)).hint?.cell)
}

pub fn solve(window: &FakeWindow) {
    elsewhere(window, |session| {
        while session.awaits_person() {
            answer(session, best_move(session)?)?;
        }
        Some(())
    });
}

/// Up to the verdict on its last answer. It answers with the first empty cell until it has made `misses` mistakes.
pub fn take_exam(window: &FakeWindow, misses: u32) {
    elsewhere(window, |session| {
        loop {
            let is_careless = session.progress().exam()?.misses() < misses;
            answer(
                session,
                if is_careless { *session.position().legal_moves().first()? } else { best_move(session)? },
            )?;
            let question = session.progress().exam().and_then(Exam::question)?;
            session.apply(Author::Here, Action::Solve(Source::Exam, question), 0).ok()?;
        }
    });
}

/// A friend takes up the latest invitation.
pub fn join_room(window: &FakeWindow) {
    let host = &mut *window.host.borrow_mut();
    let invitation = host.saved.profile.online.seats.first();
    host.friend = invitation.map(|seat| Friend::join(&host.network.server, seat.code, "Bartholomew Williams"));
}
