//! Keeps the player's rooms connected, whichever screen is on top, and takes in what happens in them.

mod errand;

use std::collections::BTreeMap;

use tictactoe_core::room::{Address, Cause, Code, Happening, Line, Order, Sitting, Standing, Ticket, Trouble};
use tictactoe_core::rules::Outcome;
use tictactoe_core::save::Saved;
use tictactoe_core::session::{Action, Author};
use tictactoe_text::{rooms, t};

pub use self::errand::Errand;
use crate::App;
use crate::effect::Effect;
use crate::host::{Heard, Host, Hosting, Place, Sound};
use crate::model::{Model, Subject};
use crate::screen::Event;
use crate::screens::Question;

/// So that a server that never stops talking cannot freeze the game.
const MOST_MESSAGES_A_FRAME: usize = 32;

/// In seconds. Until typing has paused this long, a board must not take the focus, or a space would play a move.
const TYPING_PAUSE: f64 = 3.0;

pub struct Connections {
    lines: BTreeMap<Code, Line>,
    pub hosting: Hosting,
    /// Where rooms are opened, or the setting that should have said so.
    pub server: Option<Result<Address, String>>,
    /// Whether a person is known to be here. A page may have been loaded only to make a preview of its link.
    is_attended: bool,
    /// When they last pressed or typed anything.
    used_at: f64,
    /// The room that was on this window's screen a frame ago. The save's may be another tab's.
    showing: Option<Code>,
}

impl Connections {
    pub fn new(host: &Host, saved: &Saved) -> Self {
        let server = host.network.server().map(|text| Address::parse(&text).ok_or(text));
        let is_attended = host.place == Place::Window || *saved != Saved::default();
        Self { lines: BTreeMap::new(), hosting: Hosting::Off, server, is_attended, used_at: f64::MIN, showing: None }
    }

    pub fn line(&self, code: Code) -> Option<&Line> {
        self.lines.get(&code)
    }

    pub fn standing(&self, code: Code) -> &Standing {
        self.line(code).map_or(&Standing::Connecting, Line::standing)
    }

    /// None for a room of this window's, while it is not hosting.
    pub fn server_of<'a>(&'a self, ticket: &'a Ticket) -> Option<&'a Address> {
        match &self.hosting {
            Hosting::On(address, _) => ticket.server.as_ref().or(Some(address)),
            _ => ticket.server.as_ref(),
        }
    }

    pub fn link_of(&self, ticket: &Ticket) -> Option<String> {
        let public = self.line(ticket.code).and_then(|line| line.public_address.as_ref());
        Some(public.or(self.server_of(ticket))?.link_to(ticket.code))
    }

    /// Whether a room's invitation still has someone to wait for.
    pub fn is_inviting(&self, ticket: &Ticket) -> bool {
        let is_here = *self.standing(ticket.code) == Standing::Connected { friend_is_here: true };
        ticket.awaits_friend() || ticket.has_open_seat() && !is_here
    }

    /// Says whether it is the first sign of a person.
    pub fn notice_person(&mut self, now: f64) -> bool {
        self.used_at = now;
        !std::mem::replace(&mut self.is_attended, true)
    }

    pub fn hurry(&mut self) {
        self.lines.values_mut().for_each(Line::hurry);
    }
}

impl Model {
    /// The rooms in which the player has a seat. A page cannot host those of an imported save.
    pub fn rooms(&self) -> impl Iterator<Item = &Ticket> {
        let tickets = self.saved.online.tickets.iter();
        let can_be_reached = |ticket: &Ticket| ticket.server.is_some() || self.is_in_window();
        tickets.filter(move |ticket| ticket.sitting.is_some() && !ticket.is_leaving() && can_be_reached(ticket))
    }

    /// Whether a friend is waiting for the player, in a room that can be reached.
    pub fn is_awaited(&self) -> bool {
        let is_reached = |ticket: &Ticket| self.connections.line(ticket.code).is_some_and(Line::is_connected);
        self.rooms().any(|ticket| ticket.awaits_player() && is_reached(ticket))
    }
}

impl App {
    /// Goes back to the room that was on the screen, and to hosting any that is under way.
    pub(crate) fn resume_rooms(&mut self) {
        let online = &self.model.saved.online;
        let needs_host =
            |ticket: &Ticket| ticket.server.is_none() && (ticket.is_under_way() || online.showing == Some(ticket.code));
        let (showing, hosts) = (online.showing, online.hosts && online.tickets.iter().any(needs_host));
        if hosts && self.model.is_in_window() {
            self.run_errand(Errand::Host);
        }
        if let Some(code) = showing {
            self.run_errand(Errand::Show(code));
        }
    }

    pub(crate) fn keep_in_touch(&mut self) {
        self.hear_of_hosting();
        for _ in 0..MOST_MESSAGES_A_FRAME {
            let Some((code, heard)) = self.model.host.network.next_heard() else { break };
            self.model.ctx.request_repaint();
            self.hear(code, heard);
        }
        self.follow_screen();
        self.choose_lines();
        self.work_lines();
    }

    fn hear_of_hosting(&mut self) {
        let hosting = self.model.host.network.hosting();
        if std::mem::replace(&mut self.model.connections.hosting, hosting.clone()) != hosting
            && let Hosting::On(_, port) = hosting
        {
            self.model.saved.online.port = Some(port);
            self.save();
            self.tell(Event::HostingBegan);
        }
    }

    fn hear(&mut self, code: Code, heard: Heard) {
        let Model { saved, connections, host, .. } = &mut self.model;
        let (Some(line), Some(ticket)) = (connections.lines.get_mut(&code), saved.online.ticket_mut(code)) else {
            return;
        };
        let text = match heard {
            Heard::Text(text) => text,
            Heard::Closed(cause) => return line.lose(cause, ticket, host.network.seconds()),
        };
        let (before, now) = (ticket.clone(), host.clock.now());
        let happenings = line.hear(&text, ticket, host.network.seconds());
        let has_stopped = matches!(line.standing(), Standing::Stopped(_));
        ticket.is_gone = *line.standing() == Standing::Stopped(Trouble::Refused(Cause::NoRoom));
        if let (None, Standing::Stopped(trouble)) = (&ticket.sitting, line.standing()) {
            let title = if ticket.opening.is_some() { t!(cannot_open_room_title) } else { t!(cannot_join_room, code) };
            let notice = Question::Notice(title, rooms::trouble(trouble));
            self.forget_room(code);
            self.follow_screen();
            self.perform(notice.into());
        } else if before.is_leaving() || ticket.sitting.as_ref().is_some_and(Sitting::has_left) {
            let is_settled = has_stopped || !ticket.is_leaving();
            self.file_if_ended(code, &happenings);
            if is_settled {
                self.forget_room(code);
            }
        } else if *ticket != before {
            ticket.changed = now;
            if before.sitting.is_none() && self.navigator.showing_subject() == Subject::Room(code) {
                self.run_errand(Errand::Show(code));
            }
            self.take_in(code, &happenings);
            self.save();
        }
    }

    fn file_if_ended(&mut self, code: Code, happenings: &[Happening]) {
        let has_ended = happenings.iter().any(|happening| matches!(happening, Happening::Ended(_)));
        let sitting = self.model.saved.online.ticket(code).and_then(|ticket| ticket.sitting.as_ref());
        if let Some(round) = sitting.filter(|_| has_ended).map(|it| it.to_past(self.model.host.clock.now())) {
            self.apply(Author::Here, Action::File(round));
        }
    }

    /// A round that was under way goes to History, where it can go on by link.
    fn forget_room(&mut self, code: Code) {
        if let Some(round) = self.model.saved.online.remove(code, self.model.host.clock.now()) {
            self.apply(Author::Here, Action::File(round));
        }
        self.save();
    }

    fn take_in(&mut self, code: Code, happenings: &[Happening]) {
        let Some(sitting) = self.model.saved.online.ticket(code).and_then(|ticket| ticket.sitting.clone()) else {
            return;
        };
        let sound = happenings.iter().rev().find_map(|&happening| match happening {
            Happening::Ended(Outcome::Tie) => Some(Sound::Tie),
            Happening::Ended(Outcome::Won(mark)) => Some(if mark == sitting.mark() { Sound::Win } else { Sound::Loss }),
            Happening::FriendJoined | Happening::FriendAsksToUndo | Happening::FriendWantsRematch => Some(Sound::Turn),
            Happening::Moved(..) | Happening::NewRound | Happening::Undone => {
                sitting.is_own_turn().then_some(Sound::Turn)
            }
            Happening::FriendRefusedUndo | Happening::FriendLeft => None,
        });
        self.file_if_ended(code, happenings);
        if let Some(sound) = sound {
            self.perform(Effect::Sound(sound));
            if self.model.connections.showing != Some(code) {
                self.say(if sitting.is_own_turn() { t!(turn_in_a_room) } else { t!(news_in_a_room) });
            }
        }
        self.tell(Event::Happened(code, happenings));
    }

    /// An invitation gives way to its room, and a room that is gone closes. The save notes which is showing.
    fn follow_screen(&mut self) {
        match self.navigator.showing_subject() {
            Subject::Online(Some(code))
                if self.model.saved.online.ticket(code).is_some_and(|it| !self.model.connections.is_inviting(it)) =>
            {
                let wait = self.model.connections.used_at + TYPING_PAUSE - self.model.host.network.seconds();
                if self.navigator.is_typing() && wait > 0.0 {
                    self.model.ctx.request_repaint_after_secs(wait as f32);
                } else {
                    self.run_errand(Errand::Show(code));
                }
            }
            Subject::Room(code) if self.model.saved.online.ticket(code).is_none() => {
                self.navigator.close_overlays();
                self.navigator.close();
            }
            _ => {}
        }
        let showing = self.navigator.room();
        let was_showing = std::mem::replace(&mut self.model.connections.showing, showing);
        if was_showing != showing && self.model.saved.online.showing != showing {
            self.model.saved.online.showing = showing;
            self.save();
        }
    }

    /// A room is connected while it shows or expects news, and an invitation also while Online lists it.
    fn choose_lines(&mut self) {
        let (is_listing, now) =
            (matches!(self.navigator.showing_subject(), Subject::Online(_)), self.model.host.clock.now());
        let has_given_up = |ticket: &&Ticket| ticket.is_leaving() && !ticket.expects_news(now);
        if let Some(code) = self.model.saved.online.tickets.iter().find(has_given_up).map(|ticket| ticket.code) {
            self.forget_room(code);
        }
        let Model { saved, connections, host, .. } = &mut self.model;
        let is_wanted = |ticket: &&Ticket| {
            let is_listed = is_listing && ticket.sitting.is_some() && ticket.awaits_friend() && !ticket.is_gone;
            let is_wanted = is_listed || ticket.expects_news(now) || connections.showing == Some(ticket.code);
            is_wanted && connections.server_of(ticket).is_some()
        };
        let wanted: Vec<Code> = saved.online.tickets.iter().filter(is_wanted).map(|ticket| ticket.code).collect();
        for (code, _) in connections.lines.extract_if(.., |code, _| !wanted.contains(code)) {
            host.network.order(code, Order::Close);
        }
        for code in wanted {
            connections.lines.entry(code).or_default();
        }
    }

    fn work_lines(&mut self) {
        let Model { saved, connections, host, ctx, .. } = &mut self.model;
        let name = connections.is_attended.then_some(&saved.online.name);
        for ticket in &saved.online.tickets {
            let server = connections.server_of(ticket).cloned();
            let Some((line, server)) = connections.lines.get_mut(&ticket.code).zip(server) else { continue };
            let (orders, wait) = line.poll(ticket, &server, name, host.network.seconds());
            for order in orders {
                host.network.order(ticket.code, order);
            }
            ctx.request_repaint_after_secs(wait as f32);
        }
    }

    /// For a browser's tab.
    pub fn title(&self) -> String {
        if self.model.is_awaited() { t!(title_your_turn) } else { t!(title) }
    }
}
