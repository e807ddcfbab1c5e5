//! A round against a friend on another device, or against a partner in a class.

mod reactions;
mod wording;

use std::borrow::Cow;

use tictactoe_core::room::{Act, Code, Reaction, RoomEvent, RoomView, SavedSeat};
use tictactoe_core::rules::{Cell, Illegal};
use tictactoe_text::{class, games};

use self::reactions::Reactions;
use self::wording::Wording;
use crate::parts::result::Ending;
use crate::parts::rooms::{self, ConnectionProblem};
use crate::parts::round::{RoundLayout, result_time};
use crate::parts::scores::Scoreboard;
use crate::parts::{bar, remark, words};
use crate::prelude::*;

pub enum Message {
    Play(Cell),
    React(Reaction),
}

pub struct RoomScreen {
    code: Code,
    board: Board,
    /// When the result comes on, if the round ended on this screen.
    ends_at: Option<f64>,
    latest: Vec<RoomEvent>,
    /// Why the last cell that was chosen cannot be played.
    refused: Option<Illegal>,
    reactions: Reactions,
}

impl RoomScreen {
    pub fn new(code: Code) -> Self {
        Self {
            code,
            board: Board::default(),
            ends_at: None,
            latest: Vec::new(),
            refused: None,
            reactions: Reactions::default(),
        }
    }

    fn joined<'a>(&self, model: &'a Model) -> Option<(&'a SavedSeat, &'a RoomView)> {
        let seat = model.online().seat(self.code)?;
        Some((seat, seat.room_view.as_ref()?))
    }

    fn problem(&self, model: &Model) -> Option<ConnectionProblem> {
        rooms::problem(model, model.online().seat(self.code)?)
    }

    fn joining<'a>(&self, model: &'a Model) -> View<'a> {
        let body = column()
            .with(icon(Icon::Globe, Tone::Muted, 4.0))
            .with(text(t!(joining), Type::Headline).heading().centred())
            .with(text(self.code.to_string(), Type::Title).muted().centred())
            .with_all(self.problem(model).and_then(|it| it.cause).map(|cause| remark(Icon::Help, Tone::Bad, cause)));
        let cancel = button(label!(cancel), Look::Plain).icon(Icon::Back).on_press(Effect::Back);
        Page::new(bar(t!(online), model), body).main(cancel).centred_over_button().boxed()
    }

    fn tools<'a>(&self, model: &Model, room_view: &RoomView, is_over: bool) -> View<'a> {
        let tool = |command: Command| command.button(Look::Tool, model);
        let answer = |label, picture, act| {
            button(label, Look::Tool).icon(picture).outlined(Tone::Reward).on_press(RoomRequest::Send(self.code, act))
        };
        let remedy = self.problem(model).and_then(|problem| problem.remedy);
        if room_view.room().is_in_class {
            let tools = [Command::Rules, Command::Sound, Command::Forfeit];
            let next = if room_view.room().is_played_out() { Command::Review } else { Command::NextRound };
            let next = is_over.then(|| next.button(Look::Primary, model));
            return toolbar(row().with_all(tools.map(tool)), remedy.or(next).map(Wrap::boxed)).boxed();
        }
        let tools = if remedy.is_some() {
            [Command::LeaveRoom, Command::YourName, Command::Forfeit].map(tool)
        } else if room_view.allows(Act::AllowUndo) {
            let allow = answer(label!(allow_undo), Icon::Tick, Act::AllowUndo);
            [allow, answer(label!(refuse_undo), Icon::Minus, Act::RefuseUndo), tool(Command::Forfeit)]
        } else {
            let first = if is_over { Command::Review } else { Command::AskToUndo };
            let second =
                if Command::InviteAgain.effect(model).is_some() { Command::InviteAgain } else { Command::YourName };
            [first, second, Command::Forfeit].map(tool)
        };
        let cover = match remedy {
            Some(remedy) => Some(remedy),
            None if room_view.friend_has_left() => Some(Command::LeaveRoom.button(Look::Primary, model)),
            None => is_over.then(|| Command::Rematch.button(Look::Primary, model)),
        };
        toolbar(row().with_all(tools), cover.map(Wrap::boxed)).boxed()
    }
}

impl Screen for RoomScreen {
    type Message = Message;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let Some((seat, room_view)) = self.joined(model) else { return self.joining(model) };
        let wording = Wording::new(model, seat, room_view);
        let position = seat.position().unwrap_or_else(|| room_view.room().record.clone());
        let ending = Ending::of(model, &room_view.round(), self.ends_at);
        let is_over = ending.as_ref().is_some_and(|ending| ending.is_showing(model));
        let reaction_of = |mark| self.reactions.showing(mark == room_view.mark(), model);
        let round = seat.round().unwrap_or_else(|| room_view.round());
        let scores = Scoreboard::of_room(model, room_view, reaction_of).during(&round, is_over, self.ends_at);
        let refusal = self.refused.filter(|&cause| cause != Illegal::Taken);
        let note = refusal.map(|cause| (Icon::Help, Tone::Reward, words::refusal(&position, cause))).or(wording.note());
        let is_note_urgent = refusal.is_none() && note.as_ref().is_some_and(|&(_, tone, _)| tone != Tone::Muted);
        let reacted = self.reactions.showing(false, model).filter(|_| !is_note_urgent);
        let note = reacted.map(|it| (Icon::Reaction(it), Tone::Text, reactions::words(it, wording.friend()))).or(note);
        let note = note.map(|(picture, tone, words)| remark(picture, tone, words));
        let buttons = self.reactions.buttons(model, self.code, |reaction| Intent::own(Message::React(reaction)));
        // The buttons keep their place as a note comes and goes.
        let note = buttons.into_iter().fold(column().with_all(note), |note, it| column().with(beside(note).after(it)));
        let room = room_view.room();
        let title = if room.is_in_class { class::round(room.round_index()) } else { games::name(position.game()) };
        let layout = RoundLayout {
            head: scores.head(title, model),
            status: Status::new(wording.headline(), Some(wording.connection())),
            board: &self.board,
            view: BoardView {
                is_open: seat.awaits_move() && !wording.is_stopped(),
                shows_sending: matches!(refusal, Some(Illegal::WrongBoard(_))),
                ..BoardView::of(Cow::Owned(position))
            },
            on_cell: |cell| Intent::own(Message::Play(cell)),
            is_note_urgent,
            note,
            tools: self.tools(model, room_view, is_over),
        };
        layout.with_ending(ending.as_ref(), model)
    }

    fn update(&mut self, message: Message, model: &Model) -> Option<Effect> {
        let cell = match message {
            Message::Play(cell) => cell,
            Message::React(reaction) => {
                self.reactions.note(true, reaction, model);
                return Some(RoomRequest::React(self.code, reaction).into());
            }
        };
        let (_, room_view) = self.joined(model)?;
        let record = &room_view.room().record;
        self.refused = record.check(cell).err();
        Some(match self.refused {
            Some(cause) => Effect::Announce(words::refusal(record, cause)),
            None => RoomRequest::Send(self.code, Act::Move(cell)).into(),
        })
    }

    fn on_event(&mut self, event: Event, model: &Model) -> Option<Effect> {
        if let Event::FriendReacted(code, reaction) = event {
            let (_, room_view) =
                self.joined(model).filter(|_| code == self.code && !model.details().hides_reactions)?;
            self.reactions.note(false, reaction, model);
            return Some(Effect::Announce(reactions::words(reaction, rooms::friend_name(room_view).as_deref())));
        }
        let Event::InRoom(code, events) = event else { return None };
        let (_, room_view) = self.joined(model).filter(|_| code == self.code && !events.is_empty())?;
        self.refused = None;
        if events.iter().any(|event| matches!(event, RoomEvent::Ended(_))) {
            self.ends_at = Some(result_time(model, &room_view.room().record));
        }
        self.latest = events;
        None
    }

    fn announcement(&self, model: &Model) -> String {
        let Some((seat, room_view)) = self.joined(model) else {
            return words::spoken([Some(t!(joining)), self.problem(model).and_then(|problem| problem.cause)]);
        };
        let wording = Wording::new(model, seat, room_view);
        match Ending::of(model, &room_view.round(), self.ends_at).filter(|ending| ending.is_showing(model)) {
            Some(ending) => wording.spoken(&self.latest, ending.spoken(model)),
            // The focus is about to move, which would cut the result short.
            None if seat.position().is_some_and(|it| it.is_over()) && self.problem(model).is_none() => String::new(),
            None => wording.spoken(&self.latest, wording.headline()),
        }
    }

    fn narration(&self, model: &Model) -> Option<String> {
        let ending = Ending::of(model, &self.joined(model)?.1.round(), self.ends_at)?;
        ending.is_showing(model).then(|| ending.spoken(model))
    }

    fn menu(&self, model: &Model) -> Vec<Vec<Command>> {
        if model.room_view().is_some_and(|room_view| room_view.room().is_in_class) {
            return vec![
                vec![Command::MoveNumbers, Command::Review, Command::Sound, Command::Rules],
                vec![Command::LeaveClass, Command::Quit],
            ];
        }
        vec![
            vec![Command::MoveNumbers, Command::Review, Command::CopyGame, Command::CopyLink],
            vec![Command::InviteAgain, Command::YourName, Command::Reactions, Command::Sound, Command::Rules],
            vec![Command::LeaveRoom, Command::Quit],
        ]
    }

    fn subject(&self) -> Subject {
        Subject::Room(self.code)
    }
}
