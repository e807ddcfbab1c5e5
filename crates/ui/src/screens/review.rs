//! A round, move by move, with what the coach has to say of each.

mod cursor;
mod graph;
mod moves;
mod playout;

use std::borrow::Cow;

use tictactoe_core::coach::{Comment, Note, Review};
use tictactoe_core::engine::{Value, can_estimate};
use tictactoe_core::learn::Goal;
use tictactoe_core::rules::{Cell, Position};
use tictactoe_core::session::Action;
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::coach::Audience;
use tictactoe_text::{sentences, what_if};

use self::cursor::{Cursor, tone_of};
use self::playout::Playout;
use crate::host::Sound;
use crate::parts::reviewing::{self, MOST_CELLS_WITH_VALUES};
use crate::parts::{bar, words};
use crate::prelude::*;

/// In ems.
const FIVE_TOOLS: f32 = 27.0;

pub enum Message {
    /// To the move with this index.
    GoTo(usize),
    ShowMe,
    TryAgain,
    WhatIf(Option<Cell>),
}

pub struct Reviewing {
    of: Reviewed,
    review: Review,
    /// The part of the round that the task is given. After an interruption it leaves out the moves that have notes.
    unchecked: Position,
    /// The move that the player went to. Until they do, the review picks.
    chosen: Option<usize>,
    playout: Option<Playout>,
    /// Try again was pressed before the review had reached a move to go back to.
    awaits_retry: bool,
    board: Board,
}

/// With no message it is disabled.
fn control(label: Label, look: Look, picture: Icon, message: Option<Message>) -> Control<'static, Intent> {
    button(label, look)
        .icon(picture)
        .enabled(message.is_some())
        .on_press(message.map_or(Effect::NONE.into(), Intent::own))
}

/// Whether five tools fit in a row. If not, Next mistake moves to the bar.
fn has_room_for_five(model: &Model) -> bool {
    model.metrics.fits(FIVE_TOOLS) && !model.metrics.is_short()
}

impl Reviewing {
    pub fn new(of: Reviewed) -> Self {
        let (review, unchecked) = (Review::pending(&of.round), of.round.clone());
        Self { of, review, unchecked, chosen: None, playout: None, awaits_retry: false, board: Board::default() }
    }

    fn audience(&self) -> Audience {
        words::audience(self.of.round.game(), self.of.player)
    }

    fn cursor(&self) -> Cursor<'_> {
        let go_to = |index| Intent::own(Message::GoTo(index));
        Cursor { round: &self.of.round, review: &self.review, audience: self.audience(), index: self.index(), go_to }
    }

    fn last(&self) -> usize {
        self.of.round.moves().len().saturating_sub(1)
    }

    fn index(&self) -> usize {
        self.chosen.or(self.review.key_move(self.of.player).map(|note| note.index)).unwrap_or(self.last())
    }

    fn note(&self) -> Option<&Note> {
        self.review.note(self.index())
    }

    fn tone(&self) -> Tone {
        self.note().and_then(tone_of).unwrap_or(Tone::Muted)
    }

    /// The next flagged move, going round to the start if need be.
    fn next_mistake(&self) -> Option<usize> {
        let flagged = self.review.notes().filter(|note| note.flag().is_some()).map(|note| note.index);
        flagged.filter(|&index| index != self.index()).min_by_key(|&index| (index < self.index(), index))
    }

    /// The player's own move that is nearest to the one showing, if they made any.
    fn own_move(&self) -> Option<usize> {
        let is_own = |&index: &usize| self.of.player.is_none_or(|player| self.of.round.mover(index) == player);
        (self.index()..=self.last()).find(is_own).or((0..self.index()).rfind(is_own))
    }

    fn retry(&mut self) -> Option<Effect> {
        let own_move = self.own_move()?;
        let retry = self.review.last_savable_move(own_move).map(|note| {
            let why =
                self.review.note(own_move).and_then(|own| what_if::why_retry_moved(self.index(), own, note.index));
            let action = Action::Retry(self.of.round.truncated(note.index), Goal::before(note));
            [action.into()].into_iter().chain(why.map(|why| Event::RetryMoved(why).into())).collect()
        });
        self.awaits_retry = retry.is_none();
        retry.inspect(|_| self.pause())
    }

    /// Opens What if before the move that is showing, with `cell` played in its place if one is given.
    fn what_if(&mut self, cell: Option<Cell>) -> Option<Effect> {
        let (given, start) = (self.index(), self.of.round.truncated(self.index()));
        let player = self.of.player.unwrap_or(start.turn());
        let Some(position) = start.after_all(cell) else { return reviewing::refusal(&start, cell?) };
        self.chosen = Some(given);
        self.pause();
        let sound = cell.map(|_| Effect::Sound(Sound::Move));
        Some(sound.into_iter().chain([Route::WhatIf(Variation { position, given, player }).into()]).collect())
    }

    /// Notes how far the review has come, since another task is about to take its place.
    fn pause(&mut self) {
        self.unchecked = self.of.round.truncated(self.review.0.iter().take_while(|note| note.is_none()).count());
    }

    /// The verdict on the whole round, or how far the review has come.
    fn overview(&self) -> String {
        if self.awaits_retry {
            return t!(review_seeks_retry);
        }
        if !self.review.is_complete() {
            return t!(review_progress, done = self.review.notes().count(), total = self.last() + 1);
        }
        let forfeit = self.of.forfeited_by.map(|mark| {
            let winning_for = |note: &Note| if note.mark == mark { Value::Win } else { Value::Loss };
            let last = self.review.note(self.last());
            let was_won = last.is_some_and(|note| note.after().value() == Some(winning_for(note)));
            if was_won { t!(review_forfeit_when_winning, mark) } else { t!(review_forfeit, mark) }
        });
        sentences([forfeit, Some(self.audience().summary(self.review.summary(&self.of.round)))])
    }

    /// The heading and any comment for the move showing.
    fn remarks(&self) -> (String, Option<String>) {
        let (index, round, audience) = (self.index(), &self.of.round, self.audience());
        if let Some(playout) = &self.playout {
            return (playout.heading().0, Some(playout.comment(audience)));
        }
        let played = round.moves().get(index).map(|&cell| audience.played(round.mover(index), cell));
        let comment = match self.note() {
            Some(note) => audience.in_review(note, &self.review),
            None => Some(t!(review_not_checked)),
        };
        (self.note().and_then(|note| audience.flag(note)).or(played).unwrap_or_default(), comment)
    }

    /// The board shows the choice that was faced, with the move made as a ghost. Only an ending shows as played.
    fn board_view(&self) -> BoardView<'_> {
        let (index, round) = (self.index(), &self.of.round);
        let played = round.moves().get(index).copied();
        let comment = self.note().and_then(|it| it.comment.as_ref());
        let is_ending = index == self.last() && round.is_over();
        let position = if is_ending { Cow::Borrowed(round) } else { Cow::Owned(round.truncated(index)) };
        let values = self.note().filter(|_| !is_ending && round.game().cell_count() <= MOST_CELLS_WITH_VALUES);
        let right_move = comment.and_then(Comment::right_move);
        let reply = comment.and_then(Comment::reply);
        let named: Vec<Cell> = [right_move, reply, played].into_iter().flatten().collect();
        let is_proven = self.note().is_some_and(Note::is_advice_proven);
        let (right_move, estimated_move) = if is_proven { (right_move, None) } else { (None, right_move) };
        BoardView {
            is_open: true,
            replaces_last: is_ending,
            estimated_move,
            ring: played.map(|cell| (cell, self.tone())),
            right_moves: values.map(Note::better).into_iter().flatten().chain(right_move).collect(),
            lines: comment.filter(|_| !is_ending).map(|comment| comment.lines().to_vec()).unwrap_or_default(),
            named: if self.audience().names_cells() { named } else { Vec::new() },
            values: values.map(|note| &note.analysis),
            ..BoardView::of(position)
        }
    }

    fn skip_button(&self, look: Look) -> Control<'static, Intent> {
        control(label!(next_mistake), look, Icon::Skip, self.next_mistake().map(Message::GoTo))
    }

    fn tools(&self, model: &Model) -> Flow<'_, Intent> {
        let index = self.index();
        let tool = |label, picture, message| control(label, Look::Tool, picture, message);
        let has_win = self.note().and_then(|note| Playout::of(note, &self.of.round)).is_some();
        let buttons = row()
            .with(tool(label!(step_back), Icon::Back, index.checked_sub(1).map(Message::GoTo)))
            .with(tool(label!(forward), Icon::Forward, (index < self.last()).then_some(Message::GoTo(index + 1))))
            .with_all(has_room_for_five(model).then(|| self.skip_button(Look::Tool)))
            .with(tool(label!(show_me), Icon::Play, has_win.then_some(Message::ShowMe)))
            .with(control(
                label!(try_again),
                Look::PrimaryTool,
                Icon::Reset,
                self.own_move().map(|_| Message::TryAgain),
            ));
        let guide = match (can_estimate(self.of.round.game()), model.metrics.is_wide()) {
            _ if model.metrics.is_cramped() || model.metrics.is_short() && can_estimate(self.of.round.game()) => {
                column()
            }
            (true, true) => column().with(graph::view(self.cursor())).with(moves::view(self.cursor(), model)),
            (true, false) => column().with(graph::view(self.cursor())),
            (false, _) => column().with(moves::view(self.cursor(), model)),
        };
        guide.with(buttons)
    }
}

impl Screen for Reviewing {
    type Message = Message;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let title = t!(review_title, number = self.index() + 1, total = self.last() + 1);
        let overview = if model.thinking.is_stuck() { t!(cannot_think_title) } else { self.overview() };
        let (heading, comment) = self.remarks();
        let (tone, view) = match &self.playout {
            Some(playout) => (playout.heading().1, playout.board_view(model)),
            None => (self.tone(), self.board_view()),
        };
        let (is_short, is_wide) = (model.metrics.is_short(), model.metrics.is_wide());
        let view = BoardView { wants_numbers: model.preferences().move_numbers, ..view };
        let tip = (self.playout.is_none() && (comment.is_none() || is_wide && !is_short)).then(|| t!(what_if_tip));
        let comment = Some(sentences([comment, tip]));
        // A short window has room for the graph only among what scrolls.
        let graph = (is_short && can_estimate(self.of.round.game())).then(|| graph::view(self.cursor()));
        let needs_more_room = graph.is_some() && is_wide;
        let note = column().with(reviewing::remark((heading, tone), comment, model)).with_all(graph);
        let skip = (!has_room_for_five(model)).then(|| self.skip_button(Look::Bare));
        let bar =
            bar(title, model).after(row().touching().with_all(skip).with(Command::Menu.button(Look::Bare, model)));
        let board = self.board.showing(view, |cell| Intent::own(Message::WhatIf(Some(cell)))).boxed();
        let stage = reviewing::stage(bar, overview, board, (note, self.tools(model)), model);
        Stage { note_space: if needs_more_room { 1.4 } else { 1.0 } * stage.note_space, ..stage }.boxed()
    }

    fn update(&mut self, message: Message, _: &Model) -> Option<Effect> {
        self.playout = None;
        self.awaits_retry = false;
        match message {
            Message::GoTo(index) => self.chosen = Some(index),
            Message::ShowMe => {
                self.chosen = Some(self.index());
                self.playout = Playout::of(self.note()?, &self.of.round);
                self.pause();
            }
            Message::TryAgain => return self.retry(),
            Message::WhatIf(cell) => return self.what_if(cell),
        }
        None
    }

    fn key(&self, key: Key) -> Option<Message> {
        Some(Message::GoTo(match key {
            Key::ArrowLeft => self.index().saturating_sub(1),
            Key::ArrowRight => self.last().min(self.index() + 1),
            Key::Home => 0,
            Key::End => self.last(),
            _ => return None,
        }))
    }

    fn announcement(&self, _: &Model) -> String {
        if let Some(playout) = &self.playout {
            return playout.spoken(self.audience());
        }
        let (heading, comment) = self.remarks();
        let has_just_finished = self.chosen.is_none() && self.review.is_complete();
        let summary = (self.awaits_retry || has_just_finished).then(|| self.overview());
        let place = t!(review_place, number = self.index() + 1, total = self.last() + 1);
        words::spoken([summary, Some(place), Some(heading), comment])
    }

    /// Until the player picks a move, the review may yet go to another.
    fn narration(&self, _: &Model) -> Option<String> {
        let (heading, comment) = self.remarks();
        self.note().filter(|_| self.chosen.is_some() || self.review.is_complete())?;
        Some(words::spoken([Some(heading), comment]))
    }

    fn on_event(&mut self, event: Event, model: &Model) -> Option<Effect> {
        match event {
            Event::Replied(Reply::Note(note)) => self.review.add(note),
            Event::Replied(Reply::Playout(moves)) => self.playout.as_mut()?.begin(moves, model.time()),
            Event::WhatIfAsked => return self.update(Message::WhatIf(None), model),
            _ => return None,
        }
        // Start the retry only while this screen is on top.
        (self.awaits_retry && model.subject == self.subject()).then(|| self.retry())?
    }

    /// The review goes on in the background, unless the screen above has a task of its own.
    fn task(&self, _: &Model, _: bool) -> Option<Task> {
        let review = || (!self.review.is_complete()).then(|| Task::Review(self.unchecked.clone()));
        self.playout.as_ref().and_then(Playout::task).or_else(review)
    }

    fn menu(&self, _: &Model) -> Vec<Vec<Command>> {
        vec![vec![Command::WhatIf, Command::CopyGame, Command::CopyLink], vec![Command::MoveNumbers, Command::Rules]]
    }

    fn subject(&self) -> Subject {
        Subject::Record(self.of.round.clone())
    }
}
