//! A round, move by move, with what the coach has to say of each.

use std::borrow::Cow;

use egui::Key;
use tictactoe_core::coach::{Note, Review};
use tictactoe_core::engine::Value;
use tictactoe_core::learn::Goal;
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::session::Action;
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::coach::{self, sentences};
use tictactoe_text::t;

use crate::board::{self, Board};
use crate::command::Command;
use crate::effect::Effect;
use crate::kit::{
    Icon, Label, Look, Stage, Status, Tone, Type, Weight, Wrap, button, card, choice, column, label, row, text,
};
use crate::model::{Model, Subject};
use crate::parts::{bar, words};
use crate::screen::{Event, Intent, Screen, View};

/// In ems.
const STATUS_ROOM: f32 = 2.3;
/// In a narrower one, the overview follows the comment.
const ROOMY_WINDOW: f32 = 20.0;
const NOTE_ROOM: f32 = 5.6;
/// The most moves that the list shows, and the ems of window that each needs.
const MOST_LISTED: usize = 7;
const LISTED_WIDTH: f32 = 3.7;

/// To the move with this index.
pub struct GoTo(usize);

/// A round of at least one move, under review.
pub struct Reviewing {
    round: Position,
    forfeited_by: Option<Mark>,
    review: Review,
    /// The move that the player went to. Until they do, the review picks.
    chosen: Option<usize>,
    board: Board,
}

impl Reviewing {
    pub fn new(round: Position, forfeited_by: Option<Mark>) -> Self {
        Self { review: Review::pending(&round), round, forfeited_by, chosen: None, board: Board::default() }
    }

    fn last(&self) -> usize {
        self.round.moves().len().saturating_sub(1)
    }

    fn index(&self) -> usize {
        self.chosen.or(self.review.deciding_move().map(|note| note.index)).unwrap_or(self.last())
    }

    fn note(&self, index: usize) -> Option<&Note> {
        self.review.0.get(index)?.as_ref()
    }

    /// The next flagged move, going round to the start if need be.
    fn next_mistake(&self) -> Option<usize> {
        let flagged = self.review.notes().filter(|note| note.flag().is_some()).map(|note| note.index);
        flagged.filter(|&index| index != self.index()).min_by_key(|&index| (index < self.index(), index))
    }

    /// The verdict on the whole round, or how far the review has come.
    fn overview(&self) -> String {
        if !self.review.is_complete() {
            return t!(review_progress, done = self.review.notes().count(), total = self.last() + 1);
        }
        let forfeit = self.forfeited_by.map(|mark| {
            let winning_for = |note: &Note| if note.mark == mark { Value::Win } else { Value::Loss };
            let was_won = self.note(self.last()).is_some_and(|note| note.after().value() == Some(winning_for(note)));
            if was_won { t!(review_forfeit_when_winning, mark) } else { t!(review_forfeit, mark) }
        });
        sentences([forfeit, Some(coach::summary(self.review.summary(&self.round)))])
    }

    fn flag(&self, index: usize) -> Option<String> {
        let note = self.note(index)?;
        Some(coach::flag(note.flag()?, note.mark))
    }

    /// The heading and the comment for the move showing.
    fn remarks(&self) -> (String, String) {
        let (index, game) = (self.index(), self.round.game());
        let played = self.round.moves().get(index).map(|cell| t!(review_played, mover = self.round.mover(index), cell));
        let comment =
            self.note(index).map_or_else(|| t!(review_not_checked), |note| coach::comment(&note.comment, game));
        (self.flag(index).or(played).unwrap_or_default(), comment)
    }

    /// The board shows the choice that was faced, with the move made as a ghost. Only an ending shows as played.
    fn board_view(&self, tone: Tone) -> board::View<'_> {
        let (index, is_ending) = (self.index(), self.index() == self.last() && self.round.is_over());
        let (played, note) = (self.round.moves().get(index).copied(), self.note(index));
        let position = if is_ending { Cow::Borrowed(&self.round) } else { Cow::Owned(self.round.truncated(index)) };
        let on_board = note.filter(|_| !is_ending);
        board::View {
            ring: played.map(|cell| (cell, tone)),
            lines: on_board.map(|note| note.comment.lines().to_vec()).unwrap_or_default(),
            named: note.map_or_else(|| played.into_iter().collect(), |note| note.comment.cells()),
            values: on_board.map(|note| &note.analysis),
            ..board::View::of(position)
        }
    }

    /// The moves around the one showing, as many as have room.
    fn move_list(&self, model: &Model) -> View<'_, GoTo> {
        let (total, current) = (self.last() + 1, self.index());
        let share_of_window = if model.metrics.is_wide() { 0.42 } else { 1.0 };
        let has_room = |count: &usize| model.metrics.fits(*count as f32 * LISTED_WIDTH / share_of_window);
        let most = if model.metrics.is_wide() { MOST_LISTED - 1 } else { MOST_LISTED };
        let count = (1..=total.min(most)).rfind(has_room).unwrap_or(1);
        let first = current.saturating_sub(count / 2).min(total - count);
        let moves = self.round.moves().iter().enumerate().skip(first).take(count).map(|(index, cell)| {
            let (mover, flag) = (self.round.mover(index), self.flag(index));
            let played = t!(review_move, number = index + 1, mover, cell);
            let (name, words, tone) = match flag {
                Some(flag) => (format!("{played}, {flag}"), format!("{cell}?"), Tone::Bad),
                None => (played, cell.to_string(), Tone::Of(mover)),
            };
            let chip = card(Label::new(index, name), text(words, Type::Caption).tone(tone).centred()).snug();
            chip.chosen(index == current).means(Intent::Own(GoTo(index)))
        });
        choice(label!(moves), moves).boxed()
    }

    fn tools(&self, model: &Model) -> View<'_, GoTo> {
        let (index, before) = (self.index(), self.round.truncated(self.index()));
        let step = |label, picture, to: Option<usize>| {
            button(label, Look::Tool).icon(picture).when(to.is_some()).means(Intent::Own(GoTo(to.unwrap_or(index))))
        };
        let has_choice = before.legal_moves().len() > 1;
        let retry = Action::Retry(before, self.note(index).and_then(Goal::missed_by));
        let buttons = row().with_all([
            step(label!(back), Icon::Back, index.checked_sub(1)),
            step(label!(forward), Icon::Forward, Some(index + 1).filter(|&next| next <= self.last())),
            step(label!(next_mistake), Icon::Skip, self.next_mistake()),
            button(label!(try_again), Look::PrimaryTool).icon(Icon::Reset).when(has_choice).means(retry),
        ]);
        column().with_all((!model.metrics.is_cramped()).then(|| self.move_list(model))).with(buttons).boxed()
    }
}

impl Screen for Reviewing {
    type Message = GoTo;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a, GoTo> {
        let title = t!(review_title, number = self.index() + 1, total = self.last() + 1);
        let overview = if model.is_stuck { t!(cannot_think_title) } else { self.overview() };
        let (heading, comment) = self.remarks();
        let tone = if self.flag(self.index()).is_some() { Tone::Bad } else { Tone::Muted };
        let remark =
            column().touching().with(text(heading, Type::Body).heading().tone(tone)).with(text(comment, Type::Caption));
        Stage {
            bar: bar(title, model).after(Command::Menu.button(Look::Bare, model)),
            top: None,
            status: Status::new(String::new(), Some(overview)),
            status_room: if model.metrics.fits(ROOMY_WINDOW) { STATUS_ROOM } else { 0.0 },
            board: self.board.showing(self.board_view(tone), |_| None).boxed(),
            note: column().with(remark.on_panel().at_least(if model.metrics.is_short() { 0.0 } else { NOTE_ROOM })),
            note_room: if model.metrics.is_short() { NOTE_ROOM - 0.4 } else { NOTE_ROOM },
            note_weight: Weight::Standing,
            tools: self.tools(model),
        }
        .boxed()
    }

    fn update(&mut self, GoTo(index): GoTo, _: &Model) -> Option<Effect> {
        self.chosen = Some(index);
        None
    }

    fn key(&self, key: Key) -> Option<GoTo> {
        match key {
            Key::ArrowLeft => Some(GoTo(self.index().saturating_sub(1))),
            Key::ArrowRight => Some(GoTo(self.last().min(self.index() + 1))),
            Key::Home => Some(GoTo(0)),
            Key::End => Some(GoTo(self.last())),
            _ => None,
        }
    }

    fn news(&self, _: &Model) -> String {
        let (heading, comment) = self.remarks();
        let summary = (self.chosen.is_none() && self.review.is_complete()).then(|| self.overview());
        let place = t!(review_place, number = self.index() + 1, total = self.last() + 1);
        words::spoken([summary, Some(place), Some(heading), Some(comment)])
    }

    fn hear(&mut self, event: Event, _: &Model) -> Option<Effect> {
        if let Event::Replied(Reply::Note(note)) = event {
            self.review.add(note);
        }
        None
    }

    /// It goes on under any screen that has no task of its own.
    fn task(&self, _: &Model, _: bool) -> Option<Task> {
        (!self.review.is_complete()).then(|| Task::Review(self.round.clone()))
    }

    fn menu(&self, _: &Model) -> Vec<Vec<Command>> {
        vec![vec![Command::CopyGame, Command::CopyLink], vec![Command::Rules]]
    }

    fn subject(&self) -> Subject {
        Subject::Record(self.round.clone())
    }
}
