//! A round against a friend on another device.

mod wording;

use std::borrow::Cow;

use tictactoe_core::room::{Act, Code, Happening, Sitting, Ticket};
use tictactoe_core::rules::{Cell, Illegal};
use tictactoe_text::{games, t};

use self::wording::Wording;
use crate::board::{self, Board, SETTLING_TIME};
use crate::command::Command;
use crate::effect::Effect;
use crate::kit::{
    Icon, Look, Page, Stage, Status, Tone, Type, Weight, Wrap, button, column, icon, label, row, text, toolbar,
};
use crate::model::{Model, Subject};
use crate::online::Errand;
use crate::parts::result::{Ending, board_throws_confetti};
use crate::parts::rooms::{self, Hitch};
use crate::parts::scores::Scoreboard;
use crate::parts::{NOTE_ROOM, STATUS_ROOM, bar, remark, words};
use crate::screen::{Event, Intent, Screen, View};

pub struct RoomScreen {
    code: Code,
    board: Board,
    /// When the result comes on, if the round ended on this screen.
    ends_at: Option<f64>,
    latest: Vec<Happening>,
    /// Why the last cell that was chosen cannot be played.
    refused: Option<Illegal>,
}

impl RoomScreen {
    pub fn new(code: Code) -> Self {
        Self { code, board: Board::default(), ends_at: None, latest: Vec::new(), refused: None }
    }

    fn seat<'a>(&self, model: &'a Model) -> Option<(&'a Ticket, &'a Sitting)> {
        let ticket = model.saved.online.ticket(self.code)?;
        Some((ticket, ticket.sitting.as_ref()?))
    }

    fn hitch(&self, model: &Model) -> Option<Hitch> {
        rooms::hitch(model, model.saved.online.ticket(self.code)?)
    }

    /// As in any round, the result waits until the last move has been drawn.
    fn ending(&self, model: &Model, wording: &Wording) -> Option<Ending> {
        let ending = Ending::in_room(wording.sitting, wording.friend(), self.ends_at)?;
        self.ends_at.is_none_or(|moment| model.has_reached(moment)).then_some(ending)
    }

    fn joining<'a>(&self, model: &'a Model) -> View<'a, Cell> {
        let body = column()
            .with(icon(Icon::Globe, Tone::Muted, 4.0))
            .with(text(t!(joining), Type::Headline).heading().centred())
            .with(text(self.code.to_string(), Type::Title).muted().centred())
            .with_all(self.hitch(model).and_then(|it| it.cause).map(|cause| remark(Icon::Help, Tone::Bad, cause)));
        let cancel = button(label!(cancel), Look::Plain).icon(Icon::Back).means(Effect::Back);
        Page::new(bar(t!(online), model), body).main(cancel).poster().boxed()
    }

    fn tools<'a>(&self, model: &Model, sitting: &Sitting, is_over: bool) -> View<'a, Cell> {
        let tool = |command: Command| command.button(Look::Tool, model);
        let answer = |label, picture, act| {
            button(label, Look::Tool)
                .icon(picture)
                .outlined(Tone::Reward)
                .means(Effect::from(Errand::Ask(self.code, act)))
        };
        let remedy = self.hitch(model).and_then(|hitch| hitch.remedy);
        let tools = if remedy.is_some() {
            [Command::LeaveRoom, Command::YourName, Command::Forfeit].map(tool)
        } else if sitting.allows(Act::AllowUndo) {
            let allow = answer(label!(allow_undo), Icon::Tick, Act::AllowUndo);
            [allow, answer(label!(refuse_undo), Icon::Minus, Act::RefuseUndo), tool(Command::Forfeit)]
        } else {
            let first = if is_over { Command::Review } else { Command::AskToUndo };
            let second =
                if Command::InviteAgain.effect(model).is_some() { Command::InviteAgain } else { Command::YourName };
            [first, second, Command::Forfeit].map(tool)
        };
        let cover = match remedy {
            Some((button, effect)) => Some(button.means(effect)),
            None if sitting.friend_has_left() => Some(Command::LeaveRoom.button(Look::Primary, model)),
            None => is_over.then(|| Command::Rematch.button(Look::Primary, model)),
        };
        toolbar(row().with_all(tools), cover.map(Wrap::boxed)).boxed()
    }
}

impl Screen for RoomScreen {
    type Message = Cell;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a, Cell> {
        let Some((ticket, sitting)) = self.seat(model) else { return self.joining(model) };
        let (room, wording) = (sitting.room(), Wording::new(model, ticket, sitting));
        let (position, ending) =
            (ticket.position().unwrap_or_else(|| room.record.clone()), self.ending(model, &wording));
        let scores = Scoreboard::of_room(sitting, wording.friend());
        let scores = scores.during(position.turn(), room.outcome(), ending.is_some(), self.ends_at);
        let (bar, top) = scores.head(games::name(position.game()), model);
        let board_throws = board_throws_confetti(&position);
        let refusal = self.refused.filter(|&cause| cause != Illegal::Taken);
        let note = refusal.map(|cause| (Icon::Help, Tone::Reward, words::refusal(&position, cause))).or(wording.note());
        let view = board::View {
            is_open: ticket.awaits_move() && !wording.is_stopped(),
            leads: ending.is_none(),
            strike: Ending::in_room(sitting, None, None).map_or(Tone::Text, |ending| ending.strike()),
            confetti: ending.as_ref().and_then(Ending::confetti).filter(|_| board_throws),
            wants_numbers: model.preferences().move_numbers,
            shows_sending: matches!(refusal, Some(Illegal::WrongBoard(_))),
            ..board::View::of(Cow::Owned(position))
        };
        Stage {
            bar,
            top,
            status: match &ending {
                Some(ending) => ending.status(!board_throws),
                None => Status::new(wording.headline(), Some(wording.connection())),
            },
            status_room: STATUS_ROOM,
            board: self.board.showing(view, |cell| Some(Intent::Own(cell))).boxed(),
            note_weight: if note.as_ref().is_some_and(|it| it.1 != Tone::Muted) {
                Weight::Asked
            } else {
                Weight::Passing
            },
            note: column().with_all(note.map(|(picture, tone, words)| remark(picture, tone, words))),
            note_room: NOTE_ROOM,
            tools: self.tools(model, sitting, ending.is_some()),
        }
        .boxed()
    }

    fn update(&mut self, cell: Cell, model: &Model) -> Option<Effect> {
        let (_, sitting) = self.seat(model)?;
        let record = &sitting.room().record;
        self.refused = record.check(cell).err();
        Some(match self.refused {
            Some(cause) => Effect::Speak(words::refusal(record, cause)),
            None => Errand::Ask(self.code, Act::Move(cell)).into(),
        })
    }

    fn hear(&mut self, event: Event, model: &Model) -> Option<Effect> {
        let Event::Happened(code, happenings @ [_, ..]) = event else { return None };
        let (_, sitting) = self.seat(model).filter(|_| code == self.code)?;
        self.latest = happenings.to_vec();
        self.refused = None;
        if happenings.iter().any(|happening| matches!(happening, Happening::Ended(_))) {
            self.ends_at = Some(model.time() + if sitting.room().record.is_over() { SETTLING_TIME } else { 0.0 });
        }
        None
    }

    fn news(&self, model: &Model) -> String {
        let Some((ticket, sitting)) = self.seat(model) else {
            return words::spoken([Some(t!(joining)), self.hitch(model).and_then(|hitch| hitch.cause)]);
        };
        let wording = Wording::new(model, ticket, sitting);
        match self.ending(model, &wording) {
            Some(ending) => wording.spoken(&self.latest, ending.spoken(model)),
            // The focus is about to move, which would cut the result short.
            None if ticket.position().is_some_and(|it| it.is_over()) && self.hitch(model).is_none() => String::new(),
            None => wording.spoken(&self.latest, wording.headline()),
        }
    }

    fn menu(&self, _: &Model) -> Vec<Vec<Command>> {
        vec![
            vec![Command::MoveNumbers, Command::Review, Command::CopyGame, Command::CopyLink],
            vec![Command::InviteAgain, Command::YourName, Command::Sound, Command::Rules],
            vec![Command::LeaveRoom, Command::Quit],
        ]
    }

    fn subject(&self) -> Subject {
        Subject::Room(self.code)
    }
}
