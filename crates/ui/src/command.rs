//! The one table of commands. Buttons, menus, shortcuts and the help page all read it.

use tictactoe_core::engine::Value;
use tictactoe_core::learn::Source;
use tictactoe_core::profile::{Details, Profile};
use tictactoe_core::record::Sent;
use tictactoe_core::room::{Act, ClassAct};
use tictactoe_core::save::{Preferences, TextSize};
use tictactoe_core::session::{Action, Purpose};
use tictactoe_text::t;

use crate::board;

use crate::effect::{Effect, Event, Intent, PlayerRequest, RoomRequest};
use crate::kit::{Control, Gesture, Icon, Key, Label, Look, Modifiers, button, label};
use crate::model::{Model, Subject};
use crate::route::{Question, Reviewed, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Hint,
    NewRound,
    ResetRound,
    Forfeit,
    AskToUndo,
    Rematch,
    InviteAgain,
    YourName,
    Reactions,
    LeaveRoom,
    NextRound,
    LeaveClass,
    Pupils,
    CloseDoor,
    SaveResults,
    MoveValues,
    MoveNumbers,
    Review,
    WhatIf,
    CopyGame,
    CopyLink,
    Paste,
    Sound,
    LargerText,
    SmallerText,
    UsualText,
    Menu,
    Rules,
    Home,
    Close,
    LastRound,
    ReturnToSide(Purpose),
    CarryOver,
    History,
    ClearHistory,
    Settings,
    ResetGame,
    Quit,
}

#[derive(Clone, Copy)]
enum Chord {
    Plain(Key),
    Ctrl(Key),
    CtrlShift(Key),
}

struct Row {
    label: Label,
    icon: Icon,
    /// The first is the one that is shown.
    keys: &'static [Chord],
    /// None when it does not apply.
    effect: fn(&Model) -> Option<Effect>,
}

impl Command {
    /// Those with keys, as the help page lists them.
    pub const KEYED: [Self; 15] = [
        Self::NewRound,
        Self::Hint,
        Self::Undo,
        Self::Redo,
        Self::Review,
        Self::CopyGame,
        Self::Paste,
        Self::Sound,
        Self::LargerText,
        Self::SmallerText,
        Self::UsualText,
        Self::Menu,
        Self::Close,
        Self::Rules,
        Self::Quit,
    ];

    #[rustfmt::skip]
    fn row(self) -> Row {
        use Chord::{Ctrl, CtrlShift, Plain};
        let row = |label, icon, keys, effect| Row { label, icon, keys, effect };
        match self {
            Self::Undo => row(label!(undo), Icon::Undo, &[Ctrl(Key::Char('Z'))], undo),
            Self::Redo => row(label!(redo), Icon::Redo, &[Ctrl(Key::Char('Y')), CtrlShift(Key::Char('Z'))], redo),
            Self::Hint => row(label!(hint), Icon::Bulb, &[Plain(Key::Char('H'))], hint),
            Self::NewRound => row(label!(new_round), Icon::Play, &[Plain(Key::Char('N'))], new_round),
            Self::ResetRound => row(label!(reset_round), Icon::Reset, &[], reset_round),
            Self::Forfeit => row(label!(forfeit), Icon::Flag, &[], forfeit),
            Self::AskToUndo => row(label!(ask_to_undo), Icon::Undo, &[], |m| in_room(m, Act::AskUndo)),
            Self::Rematch => row(label!(rematch), Icon::Play, &[], |m| in_room(m, Act::Rematch)),
            Self::InviteAgain => row(label!(invite_again), Icon::Globe, &[], invite_again),
            Self::YourName => row(label!(your_name), Icon::Person, &[], |_| Some(Effect::Open(Route::Naming))),
            Self::Reactions => row(label!(reactions), Icon::Smiley(Value::Win), &[], toggle_reactions),
            Self::LeaveRoom => row(label!(leave_room), Icon::Trash, &[], leave),
            Self::NextRound => row(label!(next), Icon::Play, &[], |m| in_room(m, Act::Rematch)),
            Self::LeaveClass => row(label!(class_leave), Icon::Trash, &[], leave),
            Self::Pupils => row(label!(class_pupils), Icon::Pencil, &[], pupils),
            Self::CloseDoor => row(label!(class_close_door), Icon::Minus, &[], toggle_door),
            Self::SaveResults => row(label!(class_save), Icon::Download, &[], |m| m.class().and(m.seat()).map(|seat| Effect::SaveResults(seat.code))),
            Self::MoveValues => row(label!(move_values), Icon::Eye, &[], toggle_values),
            Self::MoveNumbers => row(label!(move_numbers), Icon::Number, &[], toggle_numbers),
            Self::Review => row(label!(review), Icon::Search, &[Plain(Key::Char('R'))], review),
            Self::WhatIf => row(label!(what_if), Icon::Question, &[], |_| Some(Event::WhatIfAsked.into())),
            Self::CopyGame => row(label!(copy_game), Icon::Copy, &[Ctrl(Key::Char('C'))], copy_game),
            Self::CopyLink => row(label!(copy_link), Icon::Link, &[], copy_link),
            Self::Paste => row(label!(paste), Icon::Paste, &[Ctrl(Key::Char('V'))], |_| Some(Effect::Paste)),
            Self::Sound => row(label!(sound), Icon::Sound, &[Plain(Key::Char('M'))], toggle_sound),
            Self::LargerText => row(label!(larger_text), Icon::Plus, &[Ctrl(Key::Char('+')), Ctrl(Key::Char('='))], |m| resize(m, TextSize::larger)),
            Self::SmallerText => row(label!(smaller_text), Icon::Minus, &[Ctrl(Key::Char('-'))], |m| resize(m, TextSize::smaller)),
            Self::UsualText => row(label!(usual_text), Icon::Reset, &[Ctrl(Key::Char('0'))], |m| resize(m, |_| Some(TextSize::USUAL))),
            Self::Menu => row(label!(menu), Icon::Menu, &[Plain(Key::F10), Plain(Key::ContextMenu)], |_| Some(Effect::Menu)),
            Self::Rules => row(label!(rules), Icon::Help, &[Plain(Key::F1), Plain(Key::Char('?'))], rules),
            Self::Home => row(label!(home), Icon::Home, &[], |_| Some(Effect::Home)),
            Self::Close => row(label!(close), Icon::Back, &[Plain(Key::Escape), Plain(Key::BrowserBack)], |_| Some(Effect::Back)),
            Self::LastRound => row(label!(last_round), Icon::Eye, &[], |_| Some(Action::ReturnToScored.into())),
            Self::ReturnToSide(purpose) => {
                let (label, icon) = side_round(purpose);
                row(label, icon, &[], if purpose.is_exercise() { |m| return_to_side(m, true) } else { |m| return_to_side(m, false) })
            }
            Self::CarryOver => row(label!(carry_over), Icon::Upload, &[], |_| Some(Question::CarryOver.into())),
            Self::History => row(label!(history), Icon::Clock, &[], |_| Some(Effect::Open(Route::History))),
            Self::ClearHistory => row(label!(clear), Icon::Trash, &[], clear_history),
            Self::Settings => row(label!(settings), Icon::Sliders, &[], |_| Some(Effect::Open(Route::Settings))),
            Self::ResetGame => row(label!(reset_game), Icon::Trash, &[], |_| Some(Question::ResetGame.into())),
            Self::Quit => row(label!(quit), Icon::Power, &[Ctrl(Key::Char('Q'))], |m| m.is_in_window().then_some(Effect::Quit)),
        }
    }

    /// A page has no Quit, a window no link but a room's, and a small board no move numbers.
    pub fn exists(self, model: &Model) -> bool {
        match self {
            Self::Quit => model.is_in_window(),
            Self::CopyLink => model.page_for_links().is_some() || model.seat().is_some(),
            Self::LastRound => model.session().scored_round().outcome().is_some(),
            // For players who have something to lose, in a browser that may erase it.
            Self::CarryOver => model.system.may_erase_save() && model.saved.profiles().any(Profile::has_played),
            Self::MoveNumbers => board::is_large(model.position_showing().game()),
            _ => true,
        }
    }

    fn is_on(self, model: &Model) -> Option<bool> {
        match self {
            Self::MoveValues => Some(model.shows_values()),
            Self::MoveNumbers => Some(model.preferences().move_numbers),
            Self::Reactions => Some(!model.details().hides_reactions),
            Self::CloseDoor => Some(model.class().is_some_and(|class| class.is_closed)),
            Self::Sound => Some(!model.preferences().muted),
            _ => None,
        }
    }

    fn resizes_text(self) -> bool {
        matches!(self, Self::LargerText | Self::SmallerText | Self::UsualText)
    }

    /// Other commands are ignored while a question is open.
    pub fn works_during_a_question(self) -> bool {
        matches!(self, Self::Close | Self::Sound | Self::Quit) || self.resizes_text()
    }

    /// A browser has its own zoom on the keys for text size.
    fn chords(self, model: &Model) -> &'static [Chord] {
        if self.exists(model) && (model.is_in_window() || !self.resizes_text()) { self.row().keys } else { &[] }
    }

    pub fn for_gesture(gesture: &Gesture, model: &Model) -> Option<Self> {
        let is_pressed = |chord: &Chord| matches!(*gesture, Gesture::Key(key, modifiers) if chord.is(key, modifiers));
        match gesture {
            Gesture::Copy => Some(Self::CopyGame),
            // The platform hands over the clipboard's text with these keys.
            _ => Self::KEYED
                .into_iter()
                .filter(|&it| it != Self::Paste)
                .find(|it| it.chords(model).iter().any(is_pressed)),
        }
    }

    pub fn effect(self, model: &Model) -> Option<Effect> {
        (self.row().effect)(model)
    }

    pub fn text(self) -> String {
        self.row().label.text
    }

    pub fn icon(self) -> Icon {
        self.row().icon
    }

    pub fn keys(self, model: &Model) -> Option<String> {
        Some(self.chords(model).first()?.words(model.system.is_mac()))
    }

    /// It is disabled when the command does not apply.
    pub fn button(self, look: Look, model: &Model) -> Control<'static, Intent> {
        let (Row { label, icon, .. }, effect) = (self.row(), self.effect(model));
        let keys = if look == Look::MenuItem && !model.is_touched { self.keys(model) } else { None };
        let button = button(label, look).icon(icon).keys(keys).enabled(effect.is_some());
        self.is_on(model)
            .into_iter()
            .fold(button, |it, is_on| it.switched(is_on))
            .on_press(effect.unwrap_or(Effect::NONE))
    }
}

impl Chord {
    fn is(self, pressed: Key, modifiers: Modifiers) -> bool {
        !modifiers.alt
            && match self {
                Self::Plain(key) => key == pressed && !modifiers.command,
                // On many layouts a sign or a digit needs Shift.
                Self::Ctrl(key) => key == pressed && modifiers.command && !(modifiers.shift && key == Key::Char('Z')),
                Self::CtrlShift(key) => key == pressed && modifiers.command && modifiers.shift,
            }
    }

    fn words(self, is_mac: bool) -> String {
        let name = |key: Key| match key {
            Key::Escape => t!(key_escape),
            Key::Char('+') => t!(key_plus),
            Key::Char('-') => t!(key_minus),
            _ => key.name(),
        };
        match self {
            Self::Plain(key) => name(key),
            Self::Ctrl(key) => t!(key_with_ctrl, is_mac, key = name(key)),
            Self::CtrlShift(key) => t!(key_with_ctrl_and_shift, is_mac, key = name(key)),
        }
    }
}

fn in_round(model: &Model, applies: bool, effect: impl Into<Effect>) -> Option<Effect> {
    (model.subject == Subject::Round && applies).then(|| effect.into())
}

fn in_room(model: &Model, act: Act) -> Option<Effect> {
    model.room_view().filter(|room_view| room_view.allows(act))?;
    Some(RoomRequest::Send(model.seat()?.code, act).into())
}

fn leave(model: &Model) -> Option<Effect> {
    Some(Question::LeaveRoom(model.seat()?.code).into())
}

fn pupils(model: &Model) -> Option<Effect> {
    model.class().filter(|class| !class.pupils.is_empty())?;
    Some(Route::Pupils(model.seat()?.code).into())
}

fn toggle_door(model: &Model) -> Option<Effect> {
    Some(RoomRequest::Class(model.seat()?.code, ClassAct::CloseDoor(!model.class()?.is_closed)).into())
}

fn invite_again(model: &Model) -> Option<Effect> {
    let seat =
        model.seat().filter(|seat| model.rooms.client(seat.code).is_some_and(|line| line.can_invite_again(seat)))?;
    Some(RoomRequest::ReplaceFriend(seat.code).into())
}

fn side_round(purpose: Purpose) -> (Label, Icon) {
    match purpose {
        Purpose::Pasted => (label!(pasted_game), Icon::Paste),
        Purpose::Link => (label!(round_by_link), Icon::Link),
        Purpose::Retry(None) => (label!(what_if), Icon::Question),
        Purpose::Retry(_) => (label!(your_retry), Icon::Reset),
        Purpose::Puzzle(Source::Lesson(..), _) => (label!(your_lesson), Icon::Cap),
        Purpose::Puzzle(Source::Exam, _) => (label!(exam), Icon::Trophy),
        Purpose::Puzzle(..) => (label!(your_puzzle), Icon::Puzzle),
    }
}

/// There is at most one exercise, and one other side round.
fn return_to_side(model: &Model, is_exercise: bool) -> Option<Effect> {
    let place = model.session().sides().iter().position(|side| side.purpose.is_exercise() == is_exercise)?;
    Some(Action::ReturnToSide(place).into())
}

fn toggle_reactions(model: &Model) -> Option<Effect> {
    let details = model.details().clone();
    Some(PlayerRequest::Change(Details { hides_reactions: !details.hides_reactions, ..details }).into())
}

fn is_solving(model: &Model) -> bool {
    model.session().source().is_some()
}

fn undo(model: &Model) -> Option<Effect> {
    if model.subject == Subject::Home && model.session().scored_round().outcome().is_some() {
        return Some(Effect::All(vec![Action::ReturnToScored.into(), Action::Undo.into()]));
    }
    if let Subject::Record(_) = model.subject {
        return Some(Event::UndoAsked.into());
    }
    in_round(model, model.session().can_undo(), Action::Undo).or_else(|| in_room(model, Act::AskUndo))
}

fn redo(model: &Model) -> Option<Effect> {
    in_round(model, model.session().round().can_redo() && !is_solving(model), Action::Redo)
}

fn hint(model: &Model) -> Option<Effect> {
    in_round(model, model.session().awaits_person(), Effect::Hint)
}

fn new_round(model: &Model) -> Option<Effect> {
    let session = model.session();
    let is_over = session.round().outcome().is_some();
    in_round(model, is_over && session.side().is_none(), Action::NewRound)
        .or_else(|| {
            in_round(model, is_over && session.link_side().is_some_and(|it| !it.has_unsent_step()), Action::Rematch)
        })
        .or_else(|| in_room(model, Act::Rematch))
}

fn reset_round(model: &Model) -> Option<Effect> {
    let session = model.session();
    in_round(model, session.round().is_under_way() && session.link_side().is_none(), Action::ResetRound)
}

fn forfeit(model: &Model) -> Option<Effect> {
    if let Some(seat) = model.seat() {
        return in_room(model, Act::Forfeit).map(|_| Question::ForfeitInRoom(seat.code).into());
    }
    let question = Question::Forfeit(model.session().round().player());
    in_round(model, model.session().round().outcome().is_none(), question)
}

fn toggle_values(model: &Model) -> Option<Effect> {
    let details = Details { move_values: !model.shows_values(), ..model.details().clone() };
    Some(Effect::All(vec![Action::RevealValues.into(), PlayerRequest::Change(details).into()]))
}

fn toggle_numbers(model: &Model) -> Option<Effect> {
    Some(Effect::SetPreferences(Preferences { move_numbers: !model.preferences().move_numbers, ..model.preferences() }))
}

/// In a room the coach is off until the round is over, and in a class until both are.
fn review(model: &Model) -> Option<Effect> {
    if let Some(room_view) = model.room_view() {
        let room = room_view.room();
        let is_over = if room.is_in_class { room.is_played_out() } else { !room.is_under_way() };
        let is_reviewable = is_over && !room.record.moves().is_empty();
        return is_reviewable.then(|| Route::Review(Reviewed::of(&room_view.round())).into());
    }
    let round = model.session().round();
    // Before the end of the round, a review is as good as a hint.
    let effect = Effect::All(vec![Action::TakeHint.into(), Route::Review(Reviewed::of(round)).into()]);
    in_round(model, !round.position().moves().is_empty() && !is_solving(model), effect)
}

fn copy_game(model: &Model) -> Option<Effect> {
    if let Subject::Online(invitation) = model.subject {
        let text = model.rooms.link_of(model.online().seat(invitation?)?)?;
        return Some(Effect::Copy { text, remark: t!(link_copied) });
    }
    if model.seat().is_some_and(|seat| seat.class.is_some() && seat.room_view.is_none()) {
        return copy_link(model);
    }
    Some(copied(model, Effect::Copy { text: model.position_showing().to_string(), remark: t!(game_copied) }))
}

fn copy_link(model: &Model) -> Option<Effect> {
    let text = match model.seat() {
        Some(seat) => model.rooms.link_of(seat)?,
        None => round_showing(model).link_at(&model.page_for_links()?),
    };
    Some(copied(model, Effect::Copy { text, remark: t!(link_copied) }))
}

fn toggle_sound(model: &Model) -> Option<Effect> {
    let muted = !model.preferences().muted;
    let remark = if muted { t!(sound_off) } else { t!(sound_on) };
    Some(Effect::All(vec![Effect::SetPreferences(Preferences { muted, ..model.preferences() }), Effect::Toast(remark)]))
}

fn resize(model: &Model, change: fn(TextSize) -> Option<TextSize>) -> Option<Effect> {
    let text_size = change(model.preferences().text_size)?;
    let remark = Effect::Announce(t!(text_size_is, percent = text_size.percent()));
    Some(Effect::All(vec![Effect::SetPreferences(Preferences { text_size, ..model.preferences() }), remark]))
}

fn rules(model: &Model) -> Option<Effect> {
    let game = if model.subject == Subject::Home { model.session().game() } else { model.position_showing().game() };
    (model.subject != Subject::Rules).then_some(Effect::Open(Route::Rules(game)))
}

fn clear_history(model: &Model) -> Option<Effect> {
    let has_old_rooms = model.seats().any(|seat| seat.is_finished());
    (!model.history.is_empty() || has_old_rooms).then(|| Question::ClearHistory.into())
}

fn round_showing(model: &Model) -> Sent {
    let forfeited_by = model.session().round().forfeited_by().filter(|_| model.subject == Subject::Round);
    Sent { record: model.position_showing().clone(), forfeited_by }
}

/// Once a round by link has been copied, the friend may have it, so the move can no longer be changed.
fn copied(model: &Model, copy: Effect) -> Effect {
    let is_by_link = model.subject == Subject::Round && model.session().link_side().is_some();
    if is_by_link { Effect::All(vec![Action::NoteSent.into(), copy]) } else { copy }
}
