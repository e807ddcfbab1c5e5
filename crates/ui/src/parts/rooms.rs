//! How a room stands, for the screens that show one.

use tictactoe_core::room::{Cause, Sitting, Standing, Ticket, Trouble};
use tictactoe_text::{rooms, t};

use super::words;
use crate::effect::{Effect, Errand};
use crate::host::{HostFailure, Hosting};
use crate::kit::{Button, Icon, Look, button, label};
use crate::model::Model;

pub fn friend_name(model: &Model, sitting: &Sitting) -> Option<String> {
    model.drawable(&sitting.friend()?.name)
}

/// Who starts, or whose turn it is, counting a move that is on its way.
pub fn turn(model: &Model, ticket: &Ticket) -> Option<String> {
    let round = ticket.round().filter(|round| ticket.is_under_way() && round.outcome().is_none())?;
    Some(words::turn(model, round.players(), round.position()))
}

/// Why a room is out of reach.
pub struct Hitch {
    pub headline: String,
    pub cause: Option<String>,
    /// What the player can do, unless the game is already trying.
    pub remedy: Option<(Button<'static>, Effect)>,
}

pub fn hitch(model: &Model, ticket: &Ticket) -> Option<Hitch> {
    let trying = |headline, cause| Hitch { headline, cause, remedy: None };
    let stopped = |cause, button, errand: Errand| Hitch {
        headline: t!(not_connected),
        cause: Some(cause),
        remedy: Some((button, errand.into())),
    };
    let (again, hosting) = (button(label!(try_again), Look::Primary).icon(Icon::Reset), &model.rooms.hosting);
    Some(match (model.rooms.server_of(ticket), hosting, model.rooms.standing(ticket.code)) {
        (None, Hosting::Failed(failure), _) => stopped(host_failure(failure), again, Errand::Host),
        (None, Hosting::Off, _) => stopped(t!(hosting_stopped), host_button(), Errand::Host),
        (None, ..) | (_, _, Standing::Connecting) => trying(t!(connecting), None),
        (_, _, Standing::Connected { .. }) => return None,
        (_, _, Standing::Interrupted(trouble)) => trying(t!(reconnecting), Some(rooms::trouble(trouble))),
        (_, _, Standing::Stopped(Trouble::Refused(Cause::NoRoom))) => {
            stopped(t!(room_is_gone), again, Errand::Reconnect(ticket.code))
        }
        (_, _, Standing::Stopped(trouble)) => stopped(rooms::trouble(trouble), again, Errand::Reconnect(ticket.code)),
    })
}

pub fn host_button() -> Button<'static> {
    button(label!(host), Look::Primary).icon(Icon::Home)
}

pub fn host_failure(failure: &HostFailure) -> String {
    match failure {
        HostFailure::NoNetwork => t!(host_no_network),
        HostFailure::PortTaken(port) => t!(host_port_taken, port),
        HostFailure::OtherWindow => t!(host_other_window),
        HostFailure::BadListenSetting => t!(host_failed, cause = t!(bad_listen_setting)),
        HostFailure::NoHome => t!(host_failed, cause = t!(host_no_home)),
        HostFailure::NewerRooms => t!(host_rooms_are_newer),
        HostFailure::Other(cause) => t!(host_failed, cause),
    }
}
