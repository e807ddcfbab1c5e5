//! Long sequences of play that the tour skips. Their result arrives as if another window had saved it.

use crate::{FakeHost, FakeWindow, Friend};
use tictactoe_core::coach::advise;
use tictactoe_core::engine::Budget;
use tictactoe_core::learn::{Exam, Source};
use tictactoe_core::room::{Act, ClassAct, Code};
use tictactoe_core::rules::Cell;
use tictactoe_core::session::{Action, Author, Due, Face, Session};

const NODES: u64 = 100_000;
/// One gave no name.
pub const PUPILS: &str = "Bartholomew Williams,Ada,Ben,,Chloé,Dmitri,Eve,Farah,Gus,Hana,Ivo,Jin,Kim,Léo,Mia,Noor,Olu,Pia,Quinn,Ravi,Sam,Tess,Uma";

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
    let friend = invitation.map(|seat| Friend::join(&host.network.server, seat.code, "Bartholomew Williams"));
    host.friends = friend.into_iter().collect();
}

fn add_pupils(host: &mut FakeHost, code: Code, count: usize) {
    for (name, face) in PUPILS.split(',').zip(Face::ALL.into_iter().cycle()).take(count) {
        host.friends.push(Friend::join_class(&host.network.server, code, name, face));
    }
}

/// Pupils join the class that the window holds.
pub fn fill_class(window: &FakeWindow) {
    let host = &mut *window.host.borrow_mut();
    host.friends.clear();
    let code = host.saved.profile.online.seats.first().map(|seat| seat.code);
    code.into_iter().for_each(|code| add_pupils(host, code, usize::MAX));
}

/// Some boards get further than others. One pupil then goes away.
pub fn play_in_class(window: &FakeWindow) {
    let pupils = &mut window.host.borrow_mut().friends;
    for turn in 0..10 {
        for (index, pupil) in pupils.iter_mut().enumerate().skip(2 * turn) {
            pupil.does(Act::Rematch);
            let moves = pupil.seat.position().map(|position| position.legal_moves()).unwrap_or_default();
            moves.get((index + turn) % moves.len().max(1)).map(|&cell| pupil.does(Act::Move(cell)));
        }
    }
    pupils.swap_remove(1);
}

/// Someone else holds the class QK7M-RX4D, which has a few pupils.
pub fn open_class(window: &FakeWindow) {
    let host = &mut *window.host.borrow_mut();
    let Some(code) = Code::parse("QK7M-RX4D") else { return };
    host.friends = vec![Friend::hold_class(&host.network.server, code)];
    add_pupils(host, code, 3);
}

/// The friend at this place asks it of their class.
pub fn in_class(window: &FakeWindow, friend: usize, act: ClassAct) {
    window.host.borrow_mut().friends.get_mut(friend).into_iter().for_each(|friend| friend.asks(act.clone()));
}
