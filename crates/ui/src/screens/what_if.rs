//! What if: moves of the player's own, for both sides, from a point in a review. Nothing here is saved.

use std::borrow::Cow;

use tictactoe_core::coach::Appraisal;
use tictactoe_core::rules::{Cell, Position};
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::coach::{self, Medium};
use tictactoe_text::what_if;

use crate::host::Sound;
use crate::parts::reviewing::{self, MOST_CELLS_WITH_VALUES, ROOMY_WINDOW};
use crate::parts::{bar, words};
use crate::prelude::*;

/// In ems. It is kept while the coach thinks, so that the board stays still.
const BEST_MOVES_SPACE: f32 = 3.6;
const MOST_MOVES_LISTED: usize = 8;

pub enum Message {
    Play(Cell),
    Undo,
}

pub struct WhatIf {
    line: Variation,
    appraisal: Option<Appraisal>,
    board: Board,
}

impl WhatIf {
    pub fn new(line: Variation) -> Self {
        Self { board: Board::with_cursor(line.position.last_move()), line, appraisal: None }
    }

    fn own_moves(&self) -> &[Cell] {
        &self.line.position.moves()[self.line.given..]
    }

    fn go_to(&mut self, position: Position) {
        self.line.position = position;
        self.appraisal = None;
    }

    fn is_thinking(&self) -> bool {
        !self.line.position.is_over() && self.appraisal.as_ref().is_none_or(|it| !it.is_final)
    }

    fn moves_so_far(&self) -> String {
        let skipped = self.own_moves().len().saturating_sub(MOST_MOVES_LISTED);
        let names = self.own_moves()[skipped..].iter().map(Cell::to_string);
        let moves: Vec<String> = (skipped > 0).then(|| "…".into()).into_iter().chain(names).collect();
        match self.line.given + 1 {
            number if moves.is_empty() => t!(what_if_start, number),
            number => t!(what_if_line, number, moves = moves.join(" ")),
        }
    }

    /// What the position is worth, and what to play in it.
    fn remarks(&self, model: &Model) -> (String, Option<String>) {
        let position = &self.line.position;
        match (position.outcome(), &self.appraisal) {
            (Some(outcome), _) => (what_if::result(outcome), None),
            (None, Some(appraisal)) => {
                let advice = appraisal.reason.as_ref().map(|it| coach::hint(it, position.game(), Medium::Window));
                let advice = advice.map(|advice| t!(what_if_advice, mark = position.turn(), advice));
                (what_if::standing(appraisal, position.turn()), advice)
            }
            (None, None) if model.thinking.is_stuck() => (t!(cannot_think_title), None),
            (None, None) => (t!(one_moment), None),
        }
    }

    fn board_view(&self, model: &Model) -> BoardView<'_> {
        let position = &self.line.position;
        let mut view = BoardView {
            is_open: !position.is_over(),
            autofocus: !position.is_over(),
            strike: Tone::Triumph,
            wants_numbers: model.preferences().move_numbers,
            ..BoardView::of(Cow::Borrowed(position))
        };
        if let Some(Appraisal { analysis, best_moves, reason: Some(reason), .. }) = &self.appraisal {
            view.values = Some(analysis).filter(|_| position.game().cell_count() <= MOST_CELLS_WITH_VALUES);
            view.named = best_moves.iter().map(|&(cell, _)| cell).collect();
            if reason.is_estimate() {
                view.estimated_move = Some(reason.cell);
            } else {
                view.right_moves = vec![reason.cell];
            }
        }
        view
    }

    fn best_moves<'a>(&self) -> View<'a> {
        let offers =
            self.appraisal.iter().flat_map(|it| it.best_moves.iter().map(|best| (it.analysis.of(best.0), best)));
        let cards = offers.map(|(finding, &(cell, lead))| {
            let worth = what_if::worth(finding, lead);
            let tone = finding.value().map_or(Tone::Reward, Tone::from);
            let label = Label::new(("best", cell), t!(what_if_offer, cell, worth));
            let name = text(cell.to_string(), Type::Body).bold().tone(Tone::Of(self.line.position.turn())).centred();
            let inside = column().touching().with(name).with(text(worth, Type::Caption).tone(tone).centred());
            card(label, inside).narrow_padding().on_press(Intent::own(Message::Play(cell)))
        });
        group(label!(best_moves), row().with_all(cards)).wrapped().at_least(BEST_MOVES_SPACE).boxed()
    }

    fn buttons<'a>(&self) -> Flow<'a, Intent> {
        let Variation { position, player, .. } = &self.line;
        let tool = |label, picture| button(label, Look::Tool).icon(picture);
        let copy = Effect::Copy { text: position.to_string(), remark: t!(game_copied) };
        let back = button(label!(back_to_the_round), Look::PrimaryTool).icon(Icon::Back).autofocus(position.is_over());
        row().with_all([
            tool(label!(undo), Icon::Undo).enabled(!self.own_moves().is_empty()).on_press(Intent::own(Message::Undo)),
            tool(label!(play_on), Icon::Play)
                .enabled(!position.is_over())
                .on_press(Route::PlayOn(position.clone(), *player)),
            tool(label!(copy_line), Icon::Copy).on_press(copy),
            back.on_press(Effect::Back),
        ])
    }
}

impl Screen for WhatIf {
    type Message = Message;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let (heading, comment) = self.remarks(model);
        // With little room the remark is out of sight, so the verdict takes the place above the board if there is one.
        let is_cramped = model.metrics.is_cramped();
        let (status, heading) = if is_cramped && model.metrics.fits(ROOMY_WINDOW) {
            (heading, self.moves_so_far())
        } else {
            (self.moves_so_far(), heading)
        };
        let remark = reviewing::remark((heading, Tone::Text), comment, model);
        let (note, tools) = if is_cramped {
            (column().with(self.best_moves()).with(remark), self.buttons())
        } else {
            (column().with(remark), column().with(self.best_moves()).with(self.buttons()))
        };
        let thinking = (self.is_thinking() && self.appraisal.is_some()).then(|| t!(what_if_thinking));
        let status = [Some(status), thinking].into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let bar = bar(t!(what_if), model).after(Command::Menu.button(Look::Bare, model));
        let board = self.board.showing(self.board_view(model), |cell| Intent::own(Message::Play(cell))).boxed();
        reviewing::stage(bar, status, board, (note, tools), model).boxed()
    }

    fn update(&mut self, message: Message, _: &Model) -> Option<Effect> {
        match message {
            Message::Play(cell) => {
                let position = &self.line.position;
                let Some(next) = position.after(cell) else { return reviewing::refusal(position, cell) };
                self.go_to(next);
                Some(Effect::Sound(Sound::Move))
            }
            Message::Undo => {
                self.own_moves().last()?;
                self.go_to(self.line.position.before_last_move());
                None
            }
        }
    }

    fn on_event(&mut self, event: Event, model: &Model) -> Option<Effect> {
        match event {
            Event::Replied(Reply::Appraisal(appraisal)) => self.appraisal = Some(appraisal),
            Event::UndoAsked => return self.update(Message::Undo, model),
            _ => {}
        }
        None
    }

    fn task(&self, _: &Model, is_showing: bool) -> Option<Task> {
        (is_showing && self.is_thinking()).then(|| Task::Appraise(self.line.position.clone()))
    }

    fn announcement(&self, model: &Model) -> String {
        let Some(verdict) = self.narration(model) else { return String::new() };
        let mover = self.line.position.turn().other();
        let played = self.own_moves().last().map(|cell| t!(spoken_move, mover, cell));
        words::spoken([played.or_else(|| Some(self.moves_so_far())), Some(verdict)])
    }

    fn narration(&self, model: &Model) -> Option<String> {
        let (heading, comment) = self.remarks(model);
        (self.appraisal.is_some() || !self.is_thinking()).then(|| words::spoken([Some(heading), comment]))
    }

    fn menu(&self, _: &Model) -> Vec<Vec<Command>> {
        vec![vec![Command::CopyGame, Command::CopyLink], vec![Command::MoveNumbers, Command::Rules]]
    }

    fn subject(&self) -> Subject {
        Subject::Record(self.line.position.clone())
    }
}
