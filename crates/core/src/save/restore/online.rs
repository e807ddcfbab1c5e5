//! The player's rooms. A seat's secret is kept even if the room's state cannot be read, since the server has that.

use super::{LeftOut, Reader};
use crate::room::{Code, MOST_ROOMS, Online, RoomView, SavedSeat};
use crate::save::part::Part;
use crate::save::v3;

const WHAT: LeftOut = LeftOut::Rooms;

impl Reader {
    pub(super) fn online(&mut self, part: Part<v3::Online>) -> Online {
        let found = self.read(part, WHAT).unwrap_or_default();
        let room_on_screen = self.convert(found.showing, WHAT, |code| Code::parse(&code));
        let mut online = Online { room_on_screen, ..Online::default() };
        for seat in self.list(found.rooms, WHAT, Self::seat) {
            let has_place = online.seats.len() < MOST_ROOMS && online.seat(seat.code).is_none();
            online.seats.extend(self.require(has_place.then_some(seat), WHAT));
        }
        online
    }

    fn seat(&mut self, found: v3::SavedSeat) -> Option<SavedSeat> {
        let mut seat = SavedSeat {
            code: Code::parse(&found.code)?,
            secret: found.secret,
            server: found.server,
            new_room: found.open,
            room_view: self.convert(found.room, WHAT, |room| RoomView::new(found.you?.into(), room)),
            class: self.read(found.class, WHAT),
            pending: self.read(found.pending, WHAT),
            leaves_next: self.read_or(found.leaves_next, WHAT, false),
            changed_at: self.read_or(found.changed, WHAT, 0),
            is_gone: self.read_or(found.gone, WHAT, false),
        };
        seat.drop_settled_request();
        Some(seat)
    }
}
