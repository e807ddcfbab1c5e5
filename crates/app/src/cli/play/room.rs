//! `play --invite` and `play --join`: a round against a friend elsewhere, or a class, at the prompt.

mod class;
mod entries;
mod input;
mod news;
mod seats;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use tictactoe_core::room::{
    Act, Address, Cause, Code, ConnectionError, ConnectionState, Invitation, NewRoom, Role, RoomClient, RoomView,
    SavedSeat, Secret, Stage,
};
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::session::Name;
use tictactoe_text::{rooms, t};
use tictactoe_ui::host::SocketEvent;

use self::entries::Response;
use self::input::{Input, Wakeup};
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
    play(server.clone(), code, Some(NewRoom { game: start.game(), mark }), name)
}

pub fn join(link: &str, name: Name) -> Result {
    let Invitation { server, code } = Invitation::parse(link).ok_or_else(|| Failure::Refused(t!(not_an_invitation)))?;
    let server = server.or_else(|| Address::parse(&sockets::configured_server()?));
    play(server.ok_or_else(|| Failure::Refused(t!(code_needs_link)))?, code, None, name)
}

fn random() -> Result<[u8; 16]> {
    sockets::random().ok_or_else(|| Failure::Fatal(t!(no_randomness)))
}

fn play(server: Address, code: Code, new_room: Option<NewRoom>, name: Name) -> Result {
    let mut credentials = seats::Credentials { secret: Secret::of(random()?), server: server.clone(), name };
    let file = SeatFile::take(code, &mut credentials)
        .map_err(|cause| complain(t!(room_seat_not_kept, cause = cause.to_string())));
    let (sender, events) = mpsc::channel();
    let input = Input::new(sender.clone());
    let mut game = RoomGame {
        seat: SavedSeat { new_room, ..SavedSeat::to_join(code, credentials.secret, Some(server.clone()), 0) },
        client: RoomClient::default(),
        sockets: Sockets::new(move || drop(sender.send(Wakeup::SocketEvent))),
        reporter: Reporter::new(server.clone()),
        name: credentials.name,
        start: Instant::now(),
        entry: None,
        has_input_ended: false,
        is_leaving: false,
        wrong_entries: 0,
        server,
        input,
    };
    game.client.name_in_class = Some(tictactoe_text::class::name);
    let outcome = game.run(&events);
    match (&game.seat.room_view, file) {
        (_, file) if game.is_leaving => file.into_iter().for_each(SeatFile::discard),
        (_, file) if game.seat.is_in_class() && outcome.is_ok() && file.is_ok() => {
            say(t!(room_come_back, link = game.seat.link_at(&game.server)))?;
        }
        _ if game.seat.role() == Some(Role::Pupil) => {}
        (_, file) if game.seat.class.is_some() => file.into_iter().for_each(SeatFile::discard),
        // Keep the file if the server never answered: it may have given the seat.
        (None, Ok(file)) if new_room.is_some() || matches!(game.client.state(), ConnectionState::Stopped(_)) => {
            file.discard_if_new()
        }
        (Some(room_view), file) if outcome.is_ok() => {
            if file.is_ok() && room_view.room().is_under_way() {
                say(t!(room_come_back, link = game.server.link_to(code)))?;
            }
            say(output::scores(room_view.room().scores()))?;
        }
        _ => {}
    }
    outcome
}

struct RoomGame {
    seat: SavedSeat,
    client: RoomClient,
    sockets: Sockets,
    reporter: Reporter,
    server: Address,
    name: Name,
    start: Instant,
    input: Input,
    /// A line that has been read, and is held until the room is ready for it.
    entry: Option<String>,
    has_input_ended: bool,
    /// The player has asked to leave a class for good.
    is_leaving: bool,
    wrong_entries: u32,
}

impl RoomGame {
    /// Until the player quits or the input ends.
    fn run(&mut self, events: &mpsc::Receiver<Wakeup>) -> Result {
        loop {
            self.listen()?;
            if self.take_entry()? == Some(Response::Quit) {
                return Ok(());
            }
            let (commands, wait) = self.client.poll(&self.seat, &self.server, Some(&self.name), self.now());
            for command in commands {
                self.sockets.command(self.seat.code, command);
            }
            self.report()?;
            self.prompt()?;
            if let Ok(Wakeup::Typed(typed)) = events.recv_timeout(Duration::from_secs_f64(wait)) {
                self.entry = self.input.receive(typed)?;
                self.has_input_ended = self.entry.is_none();
            }
        }
    }

    fn now(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    fn listen(&mut self) -> Result {
        while let Some((_, heard)) = self.sockets.next_event() {
            let now = self.now();
            match heard {
                SocketEvent::Text(text) => self.reporter.note(self.client.on_message(&text, &mut self.seat, now)),
                SocketEvent::Closed(cause) => self.client.on_closed(cause, &self.seat, now),
            }
            self.report()?;
        }
        match &self.client.class {
            Some(view) if !self.is_leaving => class::join(&mut self.seat, view, &self.name),
            _ => Ok(()),
        }
    }

    /// An error before the first connection most likely means a wrong address, so it is not retried.
    fn report(&mut self) -> Result {
        match (self.client.state(), self.seat.has_been_admitted()) {
            (ConnectionState::Stopped(error), _) | (ConnectionState::Interrupted(error), false) => {
                self.input.end_prompt_line()?;
                let is_gone = self.seat.class.is_some() && *error == ConnectionError::Refused(Cause::NoRoom);
                Err(Failure::Fatal(if is_gone { t!(class_gone) } else { rooms::error(error) }))
            }
            _ => self.reporter.tell(&self.seat, &self.client, &mut self.input),
        }
    }

    /// A pipe is read only on the player's turn, or when a round outside a class is over.
    fn is_ready_for_entry(&self) -> bool {
        let has_say = |room_view: &RoomView| {
            room_view.is_own_turn()
                || self.seat.class.is_none() && room_view.friend().is_some() && !room_view.room().is_under_way()
        };
        let (Some(room_view), is_free) = (&self.seat.room_view, self.seat.pending.is_none()) else {
            return prompt::is_typed() && self.seat.role() == Some(Role::Pupil);
        };
        if prompt::is_typed() { is_free || !self.client.is_connected() } else { is_free && has_say(room_view) }
    }

    fn prompt(&mut self) -> Result {
        if self.entry.is_some() || self.is_leaving || !self.is_ready_for_entry() {
            return Ok(());
        }
        self.input.ask(&self.seat.room_view.as_ref().map_or_else(|| t!(class_prompt), news::prompt))
    }

    fn invite_again(&mut self) -> std::result::Result<Response, String> {
        if !(self.client.can_invite_again(&self.seat) || self.client.friend_is_away() && self.seat.awaits_friend()) {
            return Err(t!(refused_not_now));
        }
        // It is refused only if the seat is free already.
        _ = self.seat.ask(Act::FreeSeat);
        let link = self.client.public_address.as_ref().unwrap_or(&self.server).link_to(self.seat.code);
        Ok(Response::Say(format!("{link}\n{}", t!(room_send_link, code = self.seat.code))))
    }

    fn take_entry(&mut self) -> Result<Option<Response>> {
        let has_left =
            self.seat.room_view.as_ref().is_some_and(RoomView::has_left) || self.is_leaving && !self.seat.is_leaving();
        let is_class_over = self.client.class.as_ref().is_some_and(|view| view.stage == Stage::Finished);
        if self.has_input_ended || has_left || is_class_over {
            return Ok(Some(Response::Quit));
        }
        let (Some(entry), true) = (&self.entry, self.is_ready_for_entry()) else { return Ok(None) };
        let reply = match entries::answer(entry, self.seat.room_view.as_ref()) {
            Ok(Response::Later) => return Ok(None),
            Ok(Response::Ask(act)) if self.seat.ask(act).is_err() => Err(t!(still_sending)),
            Ok(Response::Invite) => self.invite_again(),
            other => other,
        };
        self.entry = None;
        self.is_leaving |= self.seat.class.is_some() && self.seat.is_leaving();
        self.wrong_entries = if reply.is_ok() || prompt::is_typed() { 0 } else { self.wrong_entries + 1 };
        match &reply {
            Ok(Response::Say(text)) => say(text)?,
            Ok(Response::Ask(Act::Move(_))) if !self.client.is_connected() => tell(t!(move_will_be_sent))?,
            Err(advice) => tell(advice)?,
            Ok(_) => {}
        }
        if self.wrong_entries >= MOST_WRONG_ENTRIES {
            return Err(Failure::Fatal(t!(play_not_a_game, count = MOST_WRONG_ENTRIES)));
        }
        Ok(reply.ok())
    }
}
