//! Online: an invitation or the way to get one, the player's rooms, a field to join a friend's, and the way to a class.

mod invitation;
mod listing;

use tictactoe_core::import;
use tictactoe_core::learn::Topic;
use tictactoe_core::room::{Code, Invitation, SavedSeat};
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::session::Action;

use self::invitation::Offer;
use crate::host::Hosting;
use crate::parts::{bar, people, remark, rooms, words};
use crate::prelude::*;

/// In ems.
const TWO_COLUMNS: f32 = 38.0;
const WIDEST: f32 = 50.0;

pub struct Lobby {
    invitation: Option<Code>,
    qr: QrCache,
    typed: String,
    /// What the player wants to open, while there is no server to open it on.
    awaiting_server: Option<RoomRequest>,
}

pub enum Message {
    Typed(String),
    Join,
    Open(RoomRequest),
}

type Section<'a> = Flow<'a, Intent>;

/// How a friend can be invited, when no invitation is showing.
enum Way {
    /// It leads to an invitation if there is a server, and otherwise to one of the other two.
    Invite,
    Host,
    ByLink,
}

impl Way {
    fn words(&self, model: &Model) -> (Icon, String, Option<String>) {
        match self {
            Self::Invite => (Icon::Globe, t!(online_title), None),
            Self::Host if model.system.has_site() => (Icon::Home, t!(host_title), Some(t!(host_text))),
            Self::Host => (Icon::Home, t!(host_title), Some(t!(host_text_no_site))),
            Self::ByLink => (Icon::Link, t!(by_link_title), Some(t!(by_link_text))),
        }
    }
}

fn has_server(model: &Model) -> bool {
    model.rooms.server.is_some() || model.rooms.is_hosting()
}

/// The field also takes a round by link, or a link to a lesson.
fn is_another_link(typed: &str) -> bool {
    Invitation::parse(typed).is_none() && (Topic::in_link(typed).is_some() || import::read(typed.as_bytes()).is_ok())
}

impl Lobby {
    pub fn new(invitation: Option<Code>) -> Self {
        Self { invitation, qr: QrCache::default(), typed: String::new(), awaiting_server: None }
    }

    fn way(&self, model: &Model) -> Way {
        match (self.awaiting_server.is_some() && !has_server(model), model.is_in_window()) {
            (false, _) => Way::Invite,
            (true, true) => Way::Host,
            (true, false) => Way::ByLink,
        }
    }

    /// The seat of the invitation that is showing. A room that this window hosts shows only while it is hosting.
    fn seat<'a>(&self, model: &'a Model) -> Option<&'a SavedSeat> {
        model.online().seat(self.invitation?).filter(|seat| model.rooms.server_of(seat).is_some())
    }

    fn rest<'a>(&'a self, model: &'a Model) -> Section<'a> {
        let join = || Intent::own(Message::Join);
        let code = field(label!(code_or_link), Icon::Link, &self.typed, |typed| Intent::own(Message::Typed(typed)));
        let go = button(label!(join), Look::Plain).enabled(!self.typed.trim().is_empty()).on_press(join());
        let rename = |typed: String| people::rename(model, typed.into()).into();
        let name = field(label!(your_name), Icon::Person, model.details().name.as_typed(), rename);
        let quiet = |label, picture, effect: Effect| button(label, Look::Quiet).icon(picture).on_press(effect);
        let links = [
            self.seat(model)
                .filter(|it| it.awaits_friend())
                .map(|_| quiet(label!(new_invitation), Icon::Plus, RoomRequest::InviteToNewRoom.into())),
            model.rooms.is_hosting().then(|| quiet(label!(stop_hosting), Icon::Power, RoomRequest::StopHosting.into())),
            (matches!(self.way(model), Way::Host) && self.awaiting_server == Some(RoomRequest::Invite))
                .then(|| quiet(label!(by_link_instead), Icon::Link, start_by_link(model))),
        ];
        let links = row().tight().with_all(links.into_iter().flatten()).unless_empty();
        let joining = beside(code.on_enter(join())).after(go);
        let class = button(label!(class), Look::Plain)
            .icon(Icon::Cap)
            .on_press(Intent::own(Message::Open(RoomRequest::HoldClass)));
        let class = (self.seat(model).is_none() && matches!(self.way(model), Way::Invite)).then_some(class);
        column().with_all(self.seat(model).map(|_| name)).with(joining).with_all(class).with_all(links)
    }
}

impl Screen for Lobby {
    type Message = Message;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let Offer { poster, main, state } = self
            .seat(model)
            .map_or_else(|| way_to_invite(&self.way(model), model), |seat| invitation::offer(model, seat, &self.qr));
        let [under_way, others] = listing::lists(model, self.seat(model).map(|seat| seat.code));
        let rest = column().with_all(state.unless_empty()).with(self.rest(model)).with_all(others);
        let bar = bar(t!(online), model);
        if model.metrics.is_wide() && model.metrics.fits(TWO_COLUMNS) {
            let columns = row().loose().with(poster.at_top());
            let controls = match self.seat(model) {
                Some(_) => column().with_all(main).with_all(under_way).with(rest),
                None => column().with_all(under_way).with_all(main).with(rest),
            };
            return Page::new(bar, columns.with(controls)).width(WIDEST).centred().boxed();
        }
        let page = Page::new(bar, column().loose().with_all(under_way).with(poster)).rest(rest);
        main.into_iter().fold(page, Page::main).boxed()
    }

    fn update(&mut self, message: Message, model: &Model) -> Option<Effect> {
        match message {
            Message::Typed(text) => self.typed = text,
            Message::Join if is_another_link(&self.typed) => return Some(Effect::OpenRecord(self.typed.clone())),
            Message::Join => return Some(RoomRequest::Join(self.typed.clone()).into()),
            Message::Open(request) if has_server(model) => return Some(request.into()),
            Message::Open(RoomRequest::HoldClass) if !model.is_in_window() => {
                return Some(Effect::notice(t!(class), t!(class_needs_server)));
            }
            Message::Open(request) => self.awaiting_server = Some(request),
        }
        None
    }

    fn on_event(&mut self, event: Event, model: &Model) -> Option<Effect> {
        match event {
            Event::Invited(code) => self.invitation = Some(code),
            Event::HostingBegan if self.seat(model).is_none() => return self.awaiting_server.clone().map(Into::into),
            _ => {}
        }
        None
    }

    fn announcement(&self, model: &Model) -> String {
        match (self.seat(model), &model.rooms.hosting) {
            (Some(seat), _) => invitation::announcement(model, seat),
            (None, Hosting::Failed(failure)) => rooms::host_failure(failure),
            (None, _) if model.seats().any(SavedSeat::is_under_way) && self.awaiting_server.is_none() => {
                t!(online_rounds)
            }
            (None, _) => {
                let way = self.way(model);
                let (_, title, detail) = way.words(model);
                words::spoken([Some(title), detail, matches!(way, Way::Host).then(|| t!(host_meaning))])
            }
        }
    }

    fn subject(&self) -> Subject {
        Subject::Online(self.invitation)
    }
}

fn start_by_link(model: &Model) -> Effect {
    Action::StartLink(Position::new(model.session().game(), Mark::X)).into()
}

fn way_to_invite<'a>(way: &Way, model: &'a Model) -> Offer<'a> {
    let (picture, title, detail) = way.words(model);
    let primary = |label, picture| button(label, Look::Primary).icon(picture);
    let (main, meaning) = match way {
        Way::Invite => {
            (primary(label!(invite_title), Icon::Plus).on_press(Intent::own(Message::Open(RoomRequest::Invite))), None)
        }
        Way::Host => (rooms::host_button(), Some(t!(host_meaning))),
        Way::ByLink => (primary(label!(start_by_link), Icon::Play).on_press(start_by_link(model)), None),
    };
    let failure = match &model.rooms.hosting {
        Hosting::Failed(failure) => Some(remark(Icon::Help, Tone::Bad, rooms::host_failure(failure))),
        _ => None,
    };
    let poster = column()
        .with(icon(picture, Tone::Good, 4.0))
        .with(text(title, Type::Headline).heading().centred())
        .with_all(detail.map(|words| text(words, Type::Body).centred()))
        .with_all(meaning.map(|words| text(words, Type::Caption).muted().centred()))
        .with_all(failure);
    Offer { poster: column().with(poster.wrapped().padded(0.0, 2.0)), main: Some(main), state: column() }
}
