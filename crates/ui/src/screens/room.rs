//! A round against a friend on another device.

mod wording;

use std::borrow::Cow;

use tictactoe_core::room::{Act, Code, Happening, Sitting, Ticket};
use tictactoe_core::rules::{Cell, Illegal};
use tictactoe_text::{games, t};

use self::wording::Wording;
use crate::board::{self, Board};
use crate::command::Command;
use crate::effect::{Effect, Errand, Event, Intent};
use crate::kit::{Icon, Look, Page, Status, Tone, Type, Wrap, button, column, icon, label, row, text, toolbar};
use crate::model::{Model, Subject};
use crate::parts::result::Ending;
use crate::parts::rooms::{self, Hitch};
use crate::parts::round::{RoundLayout, result_time};
use crate::parts::scores::Scoreboard;
use crate::parts::{bar, remark, words};
use crate::screen::{Screen, View};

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
            button(label, Look::Tool).icon(picture).outlined(Tone::Reward).means(Errand::Ask(self.code, act))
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
        let wording = Wording::new(model, ticket, sitting);
        let position = ticket.position().unwrap_or_else(|| sitting.room().record.clone());
        let ending = Ending::of(model, &sitting.round(), self.ends_at);
        let is_over = ending.as_ref().is_some_and(|ending| ending.is_showing(model));
        let scores = Scoreboard::of_room(sitting, wording.friend());
        let scores = scores.during(position.turn(), sitting.room().outcome(), is_over, self.ends_at);
        let refusal = self.refused.filter(|&cause| cause != Illegal::Taken);
        let note = refusal.map(|cause| (Icon::Help, Tone::Reward, words::refusal(&position, cause))).or(wording.note());
        let layout = RoundLayout {
            head: scores.head(games::name(position.game()), model),
            status: Status::new(wording.headline(), Some(wording.connection())),
            board: &self.board,
            view: board::View {
                is_open: ticket.awaits_move() && !wording.is_stopped(),
                shows_sending: matches!(refusal, Some(Illegal::WrongBoard(_))),
                ..board::View::of(Cow::Owned(position))
            },
            on_cell: |cell| Some(Intent::Own(cell)),
            is_note_urgent: note.as_ref().is_some_and(|&(_, tone, _)| tone != Tone::Muted),
            note: column().with_all(note.map(|(picture, tone, words)| remark(picture, tone, words))),
            tools: self.tools(model, sitting, is_over),
        };
        layout.with_ending(ending.as_ref(), model)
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
        let Event::Happened(code, happenings) = event else { return None };
        let (_, sitting) = self.seat(model).filter(|_| code == self.code && !happenings.is_empty())?;
        self.refused = None;
        if happenings.iter().any(|happening| matches!(happening, Happening::Ended(_))) {
            self.ends_at = Some(result_time(model, &sitting.room().record));
        }
        self.latest = happenings;
        None
    }

    fn news(&self, model: &Model) -> String {
        let Some((ticket, sitting)) = self.seat(model) else {
            return words::spoken([Some(t!(joining)), self.hitch(model).and_then(|hitch| hitch.cause)]);
        };
        let wording = Wording::new(model, ticket, sitting);
        match Ending::of(model, &sitting.round(), self.ends_at).filter(|ending| ending.is_showing(model)) {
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
