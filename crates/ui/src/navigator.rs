//! The stack of open screens. Every decision about where the player goes is made here.

use tictactoe_core::room::{Code, SavedSeat};
use tictactoe_core::session::{Action, Purpose};
use tictactoe_core::task::{Reply, Task};

use crate::effect::{Effect, Event};
use crate::kit::{Canvas, Focus, Frame, Id, Input, Palette, Scroll};
use crate::model::{Model, Subject};
use crate::route::Route;
use crate::screen::{Layer, Screen};
use crate::screens;

/// In seconds. Until typing has paused this long, a board must not take the focus, or a space would play a move.
const TYPING_PAUSE: f64 = 3.0;

struct OpenScreen {
    id: Id,
    /// None for a menu.
    route: Option<Route>,
    screen: Box<dyn Screen>,
    focus: Focus,
    scroll: Scroll,
    /// What it last gave a screen reader to say.
    announced: String,
}

pub struct Navigator {
    /// Home is the first, and always stays. Only the last may be an overlay.
    stack: Vec<OpenScreen>,
    opened: u64,
}

fn route_of(seat: &SavedSeat) -> Route {
    match (&seat.class, &seat.room_view) {
        (Some(_), None) => Route::Class(seat.code),
        _ if seat.awaits_friend() => Route::Online(Some(seat.code)),
        _ => Route::Room(seat.code),
    }
}

impl Navigator {
    pub fn new(model: &Model) -> Self {
        let mut navigator = Self { stack: Vec::new(), opened: 0 };
        navigator.open(Route::Home, model);
        navigator
    }

    pub fn open(&mut self, route: Route, model: &Model) {
        match route {
            Route::Room(code) => self.show_room(code, model),
            Route::PastPuzzles if let Some(place) = self.place_of_calendar() => self.stack.truncate(place + 1),
            _ => self.push_route(route, model),
        }
    }

    fn place_of_calendar(&self) -> Option<usize> {
        self.stack.iter().position(|entry| entry.route == Some(Route::PastPuzzles))
    }

    fn push_route(&mut self, route: Route, model: &Model) {
        self.push(screens::for_route(route.clone(), model), Some(route));
    }

    fn push(&mut self, screen: Box<dyn Screen>, route: Option<Route>) {
        self.close_overlays();
        if screen.layer() == Layer::Whole {
            self.repeat_announcement();
        }
        self.opened += 1;
        let id = Id::of(("screen", self.opened));
        self.stack.push(OpenScreen {
            id,
            route,
            screen,
            focus: Focus::default(),
            scroll: Scroll::default(),
            announced: String::new(),
        });
    }

    fn close(&mut self) {
        self.stack.truncate(self.depth().max(1));
    }

    /// Going back from an exercise, or from a side round over another screen, also puts that round away.
    pub fn go_back(&mut self, model: &Model) -> Option<Effect> {
        let is_on_round = self.is_about_round() && self.layer() == Layer::Whole;
        if is_on_round && model.session().side().is_some_and(|side| side.source().is_some() || self.depth() > 1) {
            return Some(Action::CloseSide.into());
        }
        self.close();
        None
    }

    pub fn close_overlays(&mut self) {
        self.stack.retain(|entry| entry.screen.layer() == Layer::Whole);
    }

    /// The focus goes back to Play, wherever it was when Home was left.
    pub fn go_home(&mut self) {
        self.stack.truncate(1);
        self.stack[0].focus = Focus::default();
    }

    pub fn toggle_menu(&mut self, model: &Model) {
        let groups = self.showing().screen.menu(model);
        match self.layer() {
            Layer::Whole if !groups.is_empty() => self.push(Box::new(screens::Menu(groups)), None),
            Layer::Menu => self.close(),
            Layer::Whole | Layer::Question => {}
        }
    }

    /// Goes to wherever an action leaves the player. `side_before` is the side round that was showing before it.
    pub fn follow_action(&mut self, action: &Action, side_before: Option<Purpose>, model: &Model) {
        match action {
            Action::Paste(_)
            | Action::OpenLink(_)
            | Action::StartLink(_)
            | Action::Start
            | Action::ReturnToScored
            | Action::ReturnToSide(_)
            | Action::ResumeFromHistory(_) => {
                self.go_home();
                self.show_round(model);
            }
            Action::Retry(..) | Action::PlayOn(..) | Action::Solve(..) | Action::BeginExam => {
                // One exercise takes the place of another, on its screen too.
                let round = self.stack.iter().rposition(|entry| entry.screen.subject() == Subject::Round);
                match round.filter(|_| side_before.is_some_and(Purpose::is_exercise)) {
                    // A past puzzle closes onto the calendar.
                    Some(place) if self.place_of_calendar() > Some(place) => drop(self.stack.remove(place)),
                    Some(place) => self.stack.truncate(place + 1),
                    None => {}
                }
                self.show_round(model);
            }
            // An exercise closes onto the screen that it came from.
            Action::CloseSide if self.depth() > 1 || matches!(side_before, Some(Purpose::Puzzle(..))) => self.close(),
            Action::PickGame(_) => self.go_home(),
            Action::Undo | Action::Redo | Action::ResetRound | Action::SolveAgain => self.repeat_announcement(),
            _ => {}
        }
    }

    /// Moves if an event calls for that, and then hands the event to the screen that is showing.
    pub fn notify(&mut self, event: Event, model: &Model) -> Option<Effect> {
        match event {
            // Every open screen hears this one, and closes if it no longer fits the session.
            Event::Replaced => {
                self.stack.retain_mut(|entry| entry.screen.on_event(Event::Replaced, model) != Some(Effect::Back));
                return None;
            }
            Event::Seated(code) if self.subject() == Subject::Room(code) => self.show_room(code, model),
            Event::RoomForgotten => self.follow_model(model),
            Event::HintAsked => self.repeat_announcement(),
            _ => {}
        }
        let place = self.showing_place();
        self.stack[place].screen.on_event(event, model)
    }

    /// Replaces or closes the screen that is showing, if its round or its room has changed beneath it.
    pub fn follow_model(&mut self, model: &Model) {
        let seat = |code| model.online().seat(code);
        match self.subject() {
            Subject::Round => self.show_round(model),
            Subject::Room(code) if seat(code).is_none() => self.close_showing(),
            Subject::Room(code)
                if seat(code).is_some_and(|it| it.class.is_some() && self.showing().route != Some(route_of(it))) =>
            {
                self.show_room(code, model);
            }
            Subject::Online(Some(code)) if seat(code).is_some_and(|it| !model.rooms.is_inviting(it)) => {
                let wait = TYPING_PAUSE - model.rooms.seconds_since_input();
                if self.is_typing() && wait > 0.0 {
                    model.frames.request_frame_after(wait);
                } else {
                    self.show_room(code, model);
                }
            }
            _ => {}
        }
    }

    fn close_showing(&mut self) {
        self.close_overlays();
        self.close();
    }

    /// Puts the session's round on top, in place of the screen of any other round there.
    fn show_round(&mut self, model: &Model) {
        let route = if model.session().source().is_some() { Route::Puzzle } else { Route::Play };
        if self.showing().route.as_ref() != Some(&route) {
            if self.is_about_round() {
                self.close_showing();
            }
            self.push_route(route, model);
        }
    }

    fn show_room(&mut self, code: Code, model: &Model) {
        let Some(seat) = model.online().seat(code) else { return };
        // Until the room is known to exist, the screen with the typed code stays beneath it.
        if seat.game().is_some() || seat.class.is_some() || self.subject() == Subject::Room(code) {
            self.go_home();
        }
        self.push_route(route_of(seat), model);
    }

    /// How many screens lie over Home.
    pub fn depth(&self) -> usize {
        self.stack.len() - 1
    }

    fn top(&self) -> &OpenScreen {
        &self.stack[self.depth()]
    }

    fn showing_place(&self) -> usize {
        self.stack.iter().rposition(|entry| entry.screen.layer() == Layer::Whole).unwrap_or(0)
    }

    /// The screen that fills the window, even under an overlay.
    fn showing(&self) -> &OpenScreen {
        &self.stack[self.showing_place()]
    }

    pub fn layer(&self) -> Layer {
        self.top().screen.layer()
    }

    pub fn is_about_round(&self) -> bool {
        self.subject() == Subject::Round
    }

    pub fn subject(&self) -> Subject {
        self.showing().screen.subject()
    }

    /// The room that is open, even under its rules or its review.
    pub fn room(&self) -> Option<Code> {
        self.stack.iter().rev().find_map(|entry| match entry.screen.subject() {
            Subject::Room(code) | Subject::Online(Some(code)) => Some(code),
            _ => None,
        })
    }

    pub fn focus(&self) -> Option<Id> {
        self.top().focus.current()
    }

    pub fn is_typing(&self) -> bool {
        self.top().focus.is_typing()
    }

    /// The task of the topmost screen that has one, and that screen's id for the reply.
    pub fn task(&self, model: &Model) -> Option<(Task, Id)> {
        let showing = self.showing().id;
        self.stack.iter().rev().find_map(|entry| Some((entry.screen.task(model, entry.id == showing)?, entry.id)))
    }

    pub fn reply_to(&mut self, id: Id, reply: Reply, model: &Model) -> Option<Effect> {
        self.stack.iter_mut().find(|entry| entry.id == id)?.screen.on_event(Event::Replied(reply), model)
    }

    /// The screen that is showing will give its news again, even if it is the same.
    fn repeat_announcement(&mut self) {
        let place = self.showing_place();
        if let Some(entry) = self.stack.get_mut(place) {
            entry.announced.clear();
        }
    }

    pub fn narration(&self, model: &Model) -> Option<String> {
        self.showing().screen.narration(model)
    }

    pub fn fresh_announcement(&mut self, model: &Model) -> Option<String> {
        let entry = self.stack.last_mut()?;
        let announcement = entry.screen.announcement(model);
        (announcement != entry.announced).then(|| {
            entry.announced.clone_from(&announcement);
            announcement
        })
    }

    /// Draws the screen that is showing and any overlay, below a warning if there is one. Only the top takes input.
    pub fn show(
        &mut self,
        frame: &Frame,
        mut warning: Option<String>,
        input: &mut Input,
        model: &Model,
    ) -> Option<Effect> {
        let top = self.top().id;
        let showing = self.showing_place();
        let palette = Palette::of(model.preferences().theme);
        let mut area = frame.window;
        let mut effect = None;
        for entry in &mut self.stack[showing..] {
            let mut c = Canvas::new(frame, input, (&mut entry.focus, &mut entry.scroll), palette, model.metrics);
            c.scope = entry.id;
            c.animates = !model.reduces_motion();
            if let Some(words) = warning.take() {
                c.warn(&mut area, words);
            }
            c.is_live = entry.id == top;
            effect = entry.screen.show(&mut c, area, model);
        }
        self.stack.last_mut()?.focus.settle(frame, input);
        input.end_frame(top);
        effect
    }
}
