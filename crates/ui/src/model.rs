//! All that a screen may read. It changes things only through an [`Effect`](crate::effect::Effect).

use std::rc::Rc;

use tictactoe_core::learn::{Day, Moment};
use tictactoe_core::profile::Details;
use tictactoe_core::room::{ClassView, Code, Online, RoomClient, RoomView, SavedSeat};
use tictactoe_core::rules::Position;
use tictactoe_core::save::{Preferences, Saved};
use tictactoe_core::session::{History, Session};
use tictactoe_text::dates::LocalTime;
use tictactoe_text::{Language, t};

use crate::effect::Effect;
use crate::host::{Clock, Place, System, Voice};
use crate::kit::{Fonts, FrameClock, Metrics};
use crate::rooms::Rooms;
use crate::thinking::Thinking;

/// In seconds. A timer stands still while the machine sleeps, so the date is looked at this often.
const DATE_CHECK: i64 = 600;

/// What the top screen shows, which decides the commands that apply.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    Home,
    /// The round that the session is showing.
    Round,
    /// A round that is only looked at.
    Record(Position),
    /// With the invitation that it shows.
    Online(Option<Code>),
    /// Or a class.
    Room(Code),
    Rules,
    #[default]
    Other,
}

pub struct Model {
    pub saved: Saved,
    /// The session's, worked out after each change.
    pub history: History,
    pub metrics: Metrics,
    pub subject: Subject,
    /// Its text, and when it ends.
    pub toast: Option<(String, f64)>,
    pub thinking: Thinking,
    pub rooms: Rooms,
    pub place: Place,
    /// Asked for on the command line. It comes before the saved one, until the player picks another.
    pub given_language: Option<Language>,
    pub clock: Box<dyn Clock>,
    pub system: Box<dyn System>,
    pub voice: Box<dyn Voice>,
    pub fonts: Rc<dyn Fonts>,
    pub frames: FrameClock,
    /// Whether a finger was used last, so that shortcuts would mean nothing.
    pub is_touched: bool,
}

impl Model {
    pub fn session(&self) -> &Session {
        &self.saved.profile.session
    }

    pub fn details(&self) -> &Details {
        &self.saved.profile.details
    }

    pub fn online(&self) -> &Online {
        &self.saved.profile.online
    }

    pub fn can_read_aloud(&self) -> bool {
        self.voice.speaks(Language::in_use())
    }

    pub fn preferences(&self) -> Preferences {
        self.saved.preferences
    }

    /// None follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.given_language.or_else(|| Language::for_tag(self.preferences().language?))
    }

    pub fn wanted_language(&self) -> Language {
        self.chosen_language().unwrap_or_else(|| self.system.language())
    }

    /// Puts the player's language in use, as soon as its messages are at hand.
    pub fn follow_language(&self) {
        let language = Some(self.wanted_language()).filter(|&it| self.fonts.can_draw(it)).unwrap_or_default();
        if self.system.has_messages(language) {
            language.put_in_use();
        }
    }

    /// The notice that a language cannot be shown, if it cannot.
    pub fn missing_font(&self, language: Language) -> Option<Effect> {
        let title = || t!(no_font_title, language = language.english_name());
        (!self.fonts.can_draw(language)).then(|| Effect::notice(title(), t!(no_font_text)))
    }

    pub fn is_in_window(&self) -> bool {
        self.place == Place::Window
    }

    /// The page that opens a link to a round, if one is known.
    pub fn page_for_links(&self) -> Option<String> {
        match (&self.place, &self.rooms.server) {
            (Place::Page(address), _) => Some(address.clone()),
            (Place::Window, Some(Ok(server))) => Some(server.to_string()),
            (Place::Window, _) => self.system.published_site().map(String::from),
        }
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|(words, _)| words.as_str())
    }

    pub fn time(&self) -> f64 {
        self.frames.now()
    }

    pub fn now(&self) -> Moment {
        Moment { seconds: self.clock.now(), utc_offset: self.clock.utc_offset() }
    }

    /// There will be a frame when the date changes.
    pub fn today(&self) -> Day {
        let now = self.now();
        self.frames.request_frame_after(now.seconds_to_midnight().min(DATE_CHECK) as f64);
        now.day()
    }

    pub fn date_of(&self, day: Day) -> Option<LocalTime> {
        self.clock.local_time(day.noon(self.clock.utc_offset()))
    }

    /// The days in a row on which the daily puzzle has been solved.
    pub fn streak(&self) -> usize {
        self.session().progress().daily_log().streak(self.now())
    }

    /// Whether a moment has come. If not, there will be a frame when it does.
    pub fn has_reached(&self, moment: f64) -> bool {
        self.frames.has_reached(moment)
    }

    pub fn reduces_motion(&self) -> bool {
        self.preferences().reduced_motion.unwrap_or_else(|| self.system.prefers_reduced_motion())
    }

    pub fn shows_values(&self) -> bool {
        self.details().move_values && self.session().side().is_none_or(|side| side.reveals_values)
    }

    /// The position on the screen, or the round's if there is no board.
    pub fn position_showing(&self) -> &Position {
        match &self.subject {
            Subject::Record(position) => position,
            _ if let Some(room_view) = self.room_view() => &room_view.room().record,
            _ => self.session().position(),
        }
    }

    /// The rooms and classes in which the player has a seat. A page cannot host those of an imported save.
    pub fn seats(&self) -> impl Iterator<Item = &SavedSeat> {
        let is_reachable = |seat: &SavedSeat| !seat.is_hosted_here() || self.is_in_window();
        let seats = self.online().seats.iter();
        seats.filter(move |seat| seat.is_taken() && !seat.is_leaving() && is_reachable(seat))
    }

    /// Whether a friend is waiting for the player, in a room that is connected.
    pub fn is_awaited(&self) -> bool {
        let is_connected = |seat: &SavedSeat| self.rooms.client(seat.code).is_some_and(RoomClient::is_connected);
        self.seats().any(|seat| seat.awaits_player() && is_connected(seat))
    }

    /// The room or class on the screen.
    pub fn seat(&self) -> Option<&SavedSeat> {
        let Subject::Room(code) = self.subject else { return None };
        self.online().seat(code)
    }

    /// The class on the screen.
    pub fn class(&self) -> Option<&ClassView> {
        self.rooms.class(self.seat()?.code)
    }

    pub fn room_view(&self) -> Option<&RoomView> {
        self.seat()?.room_view.as_ref()
    }
}
