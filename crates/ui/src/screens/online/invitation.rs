//! A room that is waiting for the friend: its QR code, its code and its link.

use accesskit::Role;
use tictactoe_core::room::SavedSeat;
use tictactoe_text::{games, of_friend};

use crate::parts::rooms::{self, ConnectionProblem};
use crate::parts::{two_lines, words};
use crate::prelude::*;

/// In ems.
const QR_SIDE: f32 = 13.5;
const LARGE_QR_SIDE: f32 = 18.0;
const SMALL_QR_SIDE: f32 = 10.5;

/// What the Online screen leads with.
pub struct Offer<'a> {
    pub poster: Flow<'a, Intent>,
    pub main: Option<Control<'static, Intent>>,
    /// Under the main button.
    pub state: Flow<'a, Intent>,
}

pub fn offer<'a>(model: &Model, seat: &SavedSeat, qr: &QrCache) -> Offer<'a> {
    let heading = |title| text(title, Type::Headline).heading().centred();
    let (room_view, link) = (seat.room_view.as_ref(), model.rooms.link_of(seat));
    let (picture, title, detail, remedy) = match rooms::problem(model, seat) {
        Some(ConnectionProblem { headline, cause, remedy }) => (Tone::Reward, headline, cause, remedy),
        None => {
            let game =
                room_view.map(|it| t!(game_and_mark, game = games::name(it.room().record.game()), mark = it.mark()));
            let title =
                if model.rooms.is_inviting(seat) { t!(waiting_for_friend) } else { of_friend!(friend_joined, None) };
            (Tone::Good, title, game, None)
        }
    };
    let state = beside(two_lines(title, detail.unwrap_or_default())).before(icon(Icon::Globe, picture, 1.6));
    let state = column().with(state.on_panel());
    // A link is shown only once there is a room behind it.
    let Some(link) = link.filter(|_| room_view.is_some() && remedy.is_none()) else {
        let title = if room_view.is_some() { t!(invite_title) } else { t!(opening_room) };
        let poster = column().with(icon(Icon::Globe, Tone::Muted, 4.0)).with(heading(title));
        return Offer { poster: column().with(poster.wrapped().padded(0.0, 4.0)), main: remedy, state };
    };
    let side = match (model.metrics.is_short(), model.metrics.is_wide()) {
        (true, _) => SMALL_QR_SIDE,
        (false, false) => QR_SIDE,
        (false, true) => LARGE_QR_SIDE,
    };
    let code = text(seat.code.to_string(), Type::Headline).centred();
    let address = text(&link, Type::Caption).muted().centred();
    let written = column()
        .touching()
        .with(code.wrapped().named(Role::Label, t!(room_code, code = seat.code)))
        .with(address.wrapped().named(Role::Label, t!(room_link, link)));
    let how = text(how_to_join(model, seat), Type::Caption).muted().centred();
    let poster = column()
        .with(column().touching().with(heading(t!(invite_title))).with(how))
        .with_all(qr.of(&link).map(|qr| qr.figure(side).wrapped().named(Role::Image, t!(qr_code))))
        .with(written.wrapped().padded(0.0, 0.4));
    let copy = Effect::Copy { text: link, remark: t!(link_copied) };
    Offer { poster, main: Some(button(label!(copy_link), Look::Primary).icon(Icon::Link).on_press(copy)), state }
}

fn lacks_site(model: &Model, seat: &SavedSeat) -> bool {
    model.rooms.client(seat.code).is_some_and(|line| line.lacks_site)
}

fn how_to_join(model: &Model, seat: &SavedSeat) -> String {
    match seat.server {
        _ if lacks_site(model, seat) => t!(invite_detail_no_site),
        None => t!(invite_detail_at_home),
        Some(_) => t!(invite_detail),
    }
}

pub fn announcement(model: &Model, seat: &SavedSeat) -> String {
    match rooms::problem(model, seat) {
        Some(ConnectionProblem { headline, cause, .. }) => words::spoken([Some(headline), cause]),
        None if !model.rooms.is_inviting(seat) => of_friend!(friend_joined, None),
        None => {
            let warning = lacks_site(model, seat).then(|| t!(invite_detail_no_site));
            words::spoken([Some(t!(invite_spoken, code = seat.code)), warning])
        }
    }
}
