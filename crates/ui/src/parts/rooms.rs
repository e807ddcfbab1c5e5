//! How a room stands, for the screens that show one.

use tictactoe_core::room::{Cause, ConnectionError, ConnectionState, RoomView, SavedSeat};
use tictactoe_text::rooms;

use super::words;
use crate::host::{HostFailure, Hosting};
use crate::prelude::*;

pub fn friend_name(room_view: &RoomView) -> Option<String> {
    words::name(&room_view.friend()?.name)
}

/// Who starts, or whose turn it is, counting a move that is on its way.
pub fn turn(model: &Model, seat: &SavedSeat) -> Option<String> {
    let round = seat.round().filter(|round| seat.is_under_way() && round.outcome().is_none())?;
    Some(words::turn(model, round.players(), round.position()))
}

/// Why a room is not connected, as the player is told.
pub struct ConnectionProblem {
    pub headline: String,
    pub cause: Option<String>,
    /// What the player can do, unless the game is already trying.
    pub remedy: Option<Control<'static, Intent>>,
}

pub fn problem(model: &Model, seat: &SavedSeat) -> Option<ConnectionProblem> {
    let trying = |headline, cause| ConnectionProblem { headline, cause, remedy: None };
    let stopped =
        |cause, remedy| ConnectionProblem { headline: t!(not_connected), cause: Some(cause), remedy: Some(remedy) };
    let again = button(label!(try_again), Look::Primary).icon(Icon::Reset);
    let (hosting, reconnect) = (&model.rooms.hosting, RoomRequest::Reconnect(seat.code));
    Some(match (model.rooms.server_of(seat), hosting, model.rooms.state(seat.code)) {
        (None, Hosting::Failed(failure), _) => stopped(host_failure(failure), again.on_press(RoomRequest::Host)),
        (None, Hosting::Off, _) => stopped(t!(hosting_stopped), host_button()),
        (None, ..) | (_, _, ConnectionState::Connecting) => trying(t!(connecting), None),
        (_, _, ConnectionState::Connected { .. }) => return None,
        (Some(server), _, ConnectionState::Interrupted(_)) if model.rooms.is_out_of_reach(server) => {
            let open = button(label!(open_link), Look::Primary).icon(Icon::Link);
            stopped(t!(room_needs_its_page), open.on_press(Effect::Visit(seat.link_at(server))))
        }
        (_, _, ConnectionState::Interrupted(error)) => trying(t!(reconnecting), Some(rooms::error(error))),
        (_, _, ConnectionState::Stopped(ConnectionError::Refused(Cause::NoRoom))) => {
            stopped(if seat.class.is_some() { t!(class_gone) } else { t!(room_is_gone) }, again.on_press(reconnect))
        }
        (_, _, ConnectionState::Stopped(error)) => stopped(rooms::error(error), again.on_press(reconnect)),
    })
}

pub fn host_button() -> Control<'static, Intent> {
    button(label!(host), Look::Primary).icon(Icon::Home).on_press(RoomRequest::Host)
}

pub fn host_failure(failure: &HostFailure) -> String {
    match failure {
        HostFailure::NoNetwork => t!(host_no_network),
        HostFailure::PortTaken(port) => t!(host_port_taken, port),
        HostFailure::OtherWindow => t!(host_other_window),
        HostFailure::BadListenSetting => t!(host_failed, cause = t!(bad_listen_setting)),
        HostFailure::NoDataFolder => t!(host_failed, cause = t!(host_no_home)),
        HostFailure::NewerRooms => t!(host_rooms_are_newer),
        HostFailure::Other(cause) => t!(host_failed, cause),
    }
}
