//! The player's rooms. A seat's secret is kept even if the room's state cannot be read, since the server has that.

use super::{LeftOut, Reader};
use crate::room::{Code, MOST_ROOMS, Online, Sitting, Ticket};
use crate::save::part::Part;
use crate::save::v3;

const WHAT: LeftOut = LeftOut::Rooms;

impl Reader {
    pub(super) fn online(&mut self, part: Part<v3::Online>) -> Online {
        let found = self.read(part, WHAT).unwrap_or_default();
        let mut online = Online {
            name: self.name(found.name),
            tickets: Vec::new(),
            showing: self.convert(found.showing, WHAT, |code| Code::parse(&code)),
            hosts: self.read_or(found.hosts, WHAT, false),
            port: self.read(found.port, WHAT),
            seats_taken: 0,
        };
        for ticket in self.list(found.rooms, WHAT, Self::ticket) {
            let has_place = online.tickets.len() < MOST_ROOMS && online.ticket(ticket.code).is_none();
            online.tickets.extend(self.require(has_place.then_some(ticket), WHAT));
        }
        online
    }

    fn ticket(&mut self, found: v3::Ticket) -> Option<Ticket> {
        let mut ticket = Ticket {
            code: Code::parse(&found.code)?,
            secret: found.secret,
            server: found.server,
            opening: found.open,
            sitting: self.convert(found.room, WHAT, |room| Sitting::new(found.you?.into(), room)),
            pending: self.read(found.pending, WHAT),
            leaves_next: self.read_or(found.leaves_next, WHAT, false),
            changed: self.read_or(found.changed, WHAT, 0),
            is_gone: self.read_or(found.gone, WHAT, false),
        };
        ticket.drop_settled_request();
        Some(ticket)
    }
}
