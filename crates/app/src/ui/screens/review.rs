use egui::accesskit::Role;
use egui::{Color32, Key, Rect, vec2};
use tictactoe_core::coach::{Note, Review};
use tictactoe_core::engine::Value;
use tictactoe_core::learn::Goal;
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::session::Action;
use tictactoe_core::task::Task;
use tictactoe_text::coach::{self, sentences};
use tictactoe_text::t;

use crate::ui::App;
use crate::ui::board::{View, hold_arrows};
use crate::ui::canvas::{Canvas, Control, Text};
use crate::ui::command::Command;
use crate::ui::layout::{Cut, Stage};
use crate::ui::widgets::{Look, button, label};

/// A round of at least one move, under review.
pub struct Reviewing {
    round: Position,
    forfeited_by: Option<Mark>,
    review: Review,
    /// The move that the player went to. Until they do, the review picks.
    chosen: Option<usize>,
}

impl Reviewing {
    pub fn new(round: Position, forfeited_by: Option<Mark>) -> Self {
        Self { review: Review::pending(&round), round, forfeited_by, chosen: None }
    }

    pub fn round(&self) -> &Position {
        &self.round
    }

    pub fn add(&mut self, note: Note) {
        self.review.add(note);
    }

    pub fn wanted_task(&self) -> Option<Task> {
        (!self.review.is_complete()).then(|| Task::Review(self.round.clone()))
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

    pub fn spoken(&self) -> String {
        let (heading, comment) = self.remarks();
        let summary = (self.chosen.is_none() && self.review.is_complete()).then(|| self.overview());
        let place = t!(review_place, number = self.index() + 1, total = self.last() + 1);
        let sentence = |words: String| Some(t!(spoken_sentence, words));
        sentences([summary, sentence(place), sentence(heading), Some(comment)])
    }

    /// As many moves as fit, around the one showing. Returns the one pressed.
    fn move_list(&self, c: &mut Canvas, rect: Rect) -> Option<usize> {
        let (total, current) = (self.last() + 1, self.index());
        let count = if total <= 9 && self.round.game().height() < 10 { total } else { total.min(7) };
        let first = current.saturating_sub(count / 2).min(total - count);
        let rect = rect.at_most(vec2(count as f32 * 62.0 * c.scale.text, f32::INFINITY));
        let mut pressed = None;
        for (index, cell) in self.round.moves().iter().enumerate().skip(first).take(count) {
            let (place, mark) = (rect.column(index - first, count, c.space(5.0)), self.round.mover(index));
            let flag = self.flag(index);
            let name = || {
                let played = t!(review_move, number = index + 1, mover = mark, cell);
                flag.as_ref().map_or(played.clone(), |flag| format!("{played}, {flag}"))
            };
            let control = Control { is_on: Some(index == current), ..c.tab_stop(index, Role::RadioButton, &name) };
            let (touch, _) = c.card(place, control);
            if index == current {
                c.outline(place, 2.0, if flag.is_some() { c.palette.bad } else { c.palette.grid });
            }
            let (text, colour) = if flag.is_some() {
                (format!("{cell}?"), c.palette.bad)
            } else {
                (cell.to_string(), c.palette.mark(mark))
            };
            c.paint_text(place, &text, Text::new(14.0, colour));
            pressed = pressed.or(touch.activated.then_some(index));
        }
        pressed
    }
}

/// A panel with a coloured heading over a sentence or two.
pub(super) fn remark_panel(c: &Canvas, rect: Rect, heading: &str, colour: Color32, text: &str) {
    c.panel(rect);
    let mut inside = rect.shrink2(vec2(c.space(14.0), c.space(8.0)));
    c.heading(inside.cut_top(c.space(24.0)), heading, Text::new(14.5, colour).left());
    let style = Text::new(15.0, c.palette.text).left();
    c.label(inside.cut_top(c.lay_out(text, style, inside.width()).size().y + c.space(4.0)), text, style);
}

impl App {
    pub(super) fn review(&mut self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let links = self.copy_buttons().chain([button(label!(close), Command::Back)]);
        let reviewing = self.reviews.last_mut()?;
        let Stage { mut above, board, mut below } = Stage::new(area, c.scale, 58.0, 240.0);
        let (index, last) = (reviewing.index(), reviewing.last());
        c.heading(
            above.cut_top(c.space(28.0)),
            &t!(review_title, number = index + 1, total = last + 1),
            Text::new(19.0, c.palette.text),
        );
        let overview = if self.thinking.is_stuck { t!(cannot_think_title) } else { reviewing.overview() };
        c.label(above, &overview, Text::new(13.5, c.palette.muted));

        hold_arrows(c);
        let keyed = c.input.take_key(|key| match key {
            Key::ArrowLeft => Some(index.saturating_sub(1)),
            Key::ArrowRight => Some(last.min(index + 1)),
            Key::Home => Some(0),
            Key::End => Some(last),
            _ => None,
        });
        // The board shows the choice that was faced, with the move made as a ghost. Only an ending shows as played.
        let (before, note) = (reviewing.round.truncated(index), reviewing.note(index));
        let position = if index == last && reviewing.round.is_over() { &reviewing.round } else { &before };
        let ((heading, comment), goal) = (reviewing.remarks(), note.and_then(Goal::missed_by));
        let colour = if note.and_then(Note::flag).is_some() { c.palette.bad } else { c.palette.muted };
        let view = View {
            ring: reviewing.round.moves().get(index).map(|&cell| (cell, colour)),
            lines: note.filter(|_| !position.is_over()).map_or(&[], |note| note.comment.lines()),
            named: note.map_or_else(
                || reviewing.round.moves().get(index).copied().into_iter().collect(),
                |note| note.comment.cells(),
            ),
            values: note.filter(|_| !position.is_over()).map(|note| &note.analysis),
            ..View::of(position)
        };
        self.board.show(c, board, &view);
        remark_panel(c, below.cut_top(c.space(100.0)), &heading, colour, &comment);
        below.cut_top(c.space(10.0));
        let listed = reviewing.move_list(c, below.cut_top(c.space(38.0)));
        below.cut_top(c.space(10.0));
        let steps = [
            button(label!(back), Some(index.saturating_sub(1))).when(index > 0),
            button(label!(try_again), None).when(before.legal_moves().len() > 1).primary(),
            button(label!(forward), Some(index + 1)).when(index < last),
        ];
        let stepped = c.row(below.cut_top(c.space(44.0)), Look::Plain, steps);
        below.cut_top(c.space(4.0));
        let mistake = reviewing.next_mistake();
        let skip = button(label!(next_mistake), mistake).when(mistake.is_some());
        let skipped = c.button(below.cut_left(below.width() * 0.3), Look::Quiet, skip);
        reviewing.chosen = keyed.or(listed).or(stepped.or(skipped).flatten()).or(reviewing.chosen);
        c.default_focus.get_or_insert(c.scope.with(label!(close).id));
        c.row(below, Look::Quiet, links).or((stepped == Some(None)).then_some(Command::Do(Action::Retry(before, goal))))
    }
}
