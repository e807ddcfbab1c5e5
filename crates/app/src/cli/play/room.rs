//! `play --invite` and `play --join`: a round against a friend elsewhere, at the prompt.

mod entries;
mod input;
mod news;
mod seats;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use tictactoe_core::room::{Act, Address, Code, Invitation, Line, Opening, Secret, Sitting, Standing, Ticket};
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::session::Name;
use tictactoe_text::{rooms, t};
use tictactoe_ui::host::Heard;

use self::entries::Reply;
use self::input::{Event, Input};
use self::news::Reporter;
use self::seats::SeatFile;
use super::prompt::{self, MOST_WRONG_ENTRIES};
use crate::cli::failure::{Failure, Result, complain};
use crate::cli::output::{self, say, tell};
use crate::platform::sockets::{self, Sockets};

pub fn invite(server: &Address, start: &Position, mark: Mark, name: Name) -> Result {
    if *start != Position::new(start.game(), Mark::X) {
        return Err(Failure::Refused(t!(invite_has_moves)));
    }
    let code = Code::of(random()?.as_chunks().0[0]);
    play(server.clone(), code, Some(Opening { game: start.game(), mark }), name)
}

pub fn join(link: &str, name: Name) -> Result {
    let Invitation { server, code } = Invitation::parse(link).ok_or_else(|| Failure::Refused(t!(not_an_invitation)))?;
    let server = server.or_else(|| Address::parse(&sockets::configured_server()?));
    play(server.ok_or_else(|| Failure::Refused(t!(code_needs_link)))?, code, None, name)
}

fn random() -> Result<[u8; 16]> {
    sockets::random().ok_or_else(|| Failure::Fatal(t!(no_randomness)))
}

fn play(server: Address, code: Code, opening: Option<Opening>, name: Name) -> Result {
    let mut seat = seats::Seat { secret: Secret::of(random()?), server: server.clone(), name };
    let file =
        SeatFile::take(code, &mut seat).map_err(|cause| complain(t!(room_seat_not_kept, cause = cause.to_string())));
    let (sender, events) = mpsc::channel();
    let input = Input::new(sender.clone());
    let mut visit = Visit {
        ticket: Ticket { opening, ..Ticket::to_join(code, seat.secret, Some(server.clone()), 0) },
        line: Line::default(),
        sockets: Sockets::new(move || drop(sender.send(Event::Heard))),
        reporter: Reporter::new(server.clone()),
        name: seat.name,
        start: Instant::now(),
        entry: None,
        has_input_ended: false,
        wrong_entries: 0,
        server,
        input,
    };
    let outcome = visit.run(&events);
    match (&visit.ticket.sitting, file) {
        // With no answer at all, the server may have given the seat.
        (None, Ok(file)) if opening.is_some() || matches!(visit.line.standing(), Standing::Stopped(_)) => {
            file.discard_if_new()
        }
        (Some(sitting), file) if outcome.is_ok() => {
            if file.is_ok() && sitting.room().is_under_way() {
                say(t!(room_come_back, link = visit.server.link_to(code)))?;
            }
            say(output::scores(sitting.room().scores()))?;
        }
        _ => {}
    }
    outcome
}

struct Visit {
    ticket: Ticket,
    line: Line,
    sockets: Sockets,
    reporter: Reporter,
    server: Address,
    name: Name,
    start: Instant,
    input: Input,
    /// One that has been read, and waits for its moment.
    entry: Option<String>,
    has_input_ended: bool,
    wrong_entries: u32,
}

impl Visit {
    /// Until the player quits or the input ends.
    fn run(&mut self, events: &mpsc::Receiver<Event>) -> Result {
        loop {
            self.listen()?;
            if self.take_entry()? == Some(Reply::Quit) {
                return Ok(());
            }
            let (orders, wait) = self.line.poll(&self.ticket, &self.server, Some(&self.name), self.now());
            for order in orders {
                self.sockets.order(self.ticket.code, order);
            }
            self.report()?;
            self.prompt()?;
            if let Ok(Event::Typed(line)) = events.recv_timeout(Duration::from_secs_f64(wait)) {
                self.entry = self.input.receive(line)?;
                self.has_input_ended = self.entry.is_none();
            }
        }
    }

    fn now(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    fn listen(&mut self) -> Result {
        while let Some((_, heard)) = self.sockets.next_heard() {
            let now = self.now();
            match heard {
                Heard::Text(text) => self.reporter.note(self.line.hear(&text, &mut self.ticket, now)),
                Heard::Closed(cause) => self.line.lose(cause, &self.ticket, now),
            }
            self.report()?;
        }
        Ok(())
    }

    /// Trouble before the first connection is most likely a wrong address, so it is not waited out.
    fn report(&mut self) -> Result {
        match (self.line.standing(), &self.ticket.sitting) {
            (Standing::Stopped(trouble), _) | (Standing::Interrupted(trouble), None) => {
                self.input.make_way()?;
                Err(Failure::Fatal(rooms::trouble(trouble)))
            }
            _ => self.reporter.tell(&self.ticket, &self.line, &mut self.input),
        }
    }

    /// From a pipe, only on the player's turn or when the round is over.
    fn is_ready_for_entry(&self) -> bool {
        let has_say =
            |sitting: &Sitting| sitting.is_own_turn() || sitting.friend().is_some() && !sitting.room().is_under_way();
        let (Some(sitting), is_free) = (&self.ticket.sitting, self.ticket.pending.is_none()) else { return false };
        if prompt::is_typed() { is_free || !self.line.is_connected() } else { is_free && has_say(sitting) }
    }

    fn prompt(&mut self) -> Result {
        match &self.ticket.sitting {
            Some(sitting) if self.entry.is_none() && self.is_ready_for_entry() => {
                self.input.ask(&news::prompt(sitting))
            }
            _ => Ok(()),
        }
    }

    fn invite_again(&mut self) -> std::result::Result<Reply, String> {
        if !(self.line.can_invite_again(&self.ticket) || self.line.friend_is_away() && self.ticket.awaits_friend()) {
            return Err(t!(refused_not_now));
        }
        // It is refused only if the seat is free already.
        _ = self.ticket.ask(Act::FreeSeat);
        let link = self.line.public_address.as_ref().unwrap_or(&self.server).link_to(self.ticket.code);
        Ok(Reply::Say(format!("{link}\n{}", t!(room_send_link, code = self.ticket.code))))
    }

    fn take_entry(&mut self) -> Result<Option<Reply>> {
        let has_left = self.ticket.sitting.as_ref().is_some_and(|sitting| !sitting.allows(Act::Leave));
        if self.has_input_ended || has_left {
            return Ok(Some(Reply::Quit));
        }
        let (Some(entry), Some(sitting), true) = (&self.entry, &self.ticket.sitting, self.is_ready_for_entry()) else {
            return Ok(None);
        };
        let reply = match entries::answer(entry, sitting) {
            Ok(Reply::Later) => return Ok(None),
            Ok(Reply::Ask(act)) if self.ticket.ask(act).is_err() => Err(t!(still_sending)),
            Ok(Reply::Invite) => self.invite_again(),
            other => other,
        };
        self.entry = None;
        self.wrong_entries = if reply.is_ok() || prompt::is_typed() { 0 } else { self.wrong_entries + 1 };
        match &reply {
            Ok(Reply::Say(text)) => say(text)?,
            Ok(Reply::Ask(Act::Move(_))) if !self.line.is_connected() => tell(t!(move_will_be_sent))?,
            Err(advice) => tell(advice)?,
            Ok(_) => {}
        }
        if self.wrong_entries >= MOST_WRONG_ENTRIES {
            return Err(Failure::Fatal(t!(play_not_a_game, count = MOST_WRONG_ENTRIES)));
        }
        Ok(reply.ok())
    }
}
