use egui::Rect;
use tictactoe_core::coach::Reason;
use tictactoe_core::learn::Verdict;
use tictactoe_core::rules::{Cell, Outcome};
use tictactoe_core::session::{Action, Purpose, Seat};
use tictactoe_text::coach::{self, sentences};
use tictactoe_text::{errors, games, t};

use super::{Question, Screen, result, scores};
use crate::ui::board::View;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::{Cut, Stage};
use crate::ui::widgets::{Look, button, label};
use crate::ui::{App, words};

/// Fixed, so that the board never jumps, and tall enough for a hint of two lines.
const STATUS_HEIGHT: f32 = 78.0;
const CONTROLS_HEIGHT: f32 = 118.0;
/// How long the result panel takes to arrive, in seconds.
const REVEAL_TIME: f64 = 0.2;

impl App {
    pub(super) fn play(&mut self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (outcome, shown_outcome) = (self.session().round().outcome(), self.shown_outcome());
        if outcome != shown_outcome {
            c.ui.ctx().request_repaint_after_secs((self.board.settles_at() - c.time()) as f32);
        }
        let playing = Stage::new(area, c.scale, scores::HEIGHT + STATUS_HEIGHT, CONTROLS_HEIGHT);
        let ended = Stage::new(area, c.scale, scores::HEIGHT, result::HEIGHT);
        let revealed = shown_outcome.map_or(0.0, |_| c.progress(self.board.settles_at(), REVEAL_TIME));
        let mut above = playing.above.lerp_towards(&ended.above, revealed);
        self.header(c, above.cut_top(c.space(scores::HEIGHT)));

        let detail = self.status_detail().unwrap_or_default();
        if shown_outcome.is_none() {
            above.cut_top(c.space(8.0));
            c.heading(above.cut_top(c.space(28.0)), &self.headline(), Text::new(20.0, c.palette.text));
            let style = Text::new(14.0, c.palette.muted);
            c.label(above.cut_top(c.lay_out(&detail, style, above.width()).size().y), &detail, style);
        }
        let (advice, shows_values) = (self.current_advice().cloned(), self.shows_values());
        let hint = self.shown_hint().cloned();
        let tried = self.judged_move().map(|(cell, _)| vec![cell]);
        let view = View {
            is_open: self.session().awaits_person(),
            leads: shown_outcome.is_none(),
            ring: hint.as_ref().map(|hint| (hint.cell, c.palette.good)),
            lines: hint.as_ref().map_or(&[], |hint| &hint.lines),
            named: hint.as_ref().map(Reason::cells).or(tried).unwrap_or_default(),
            values: advice.as_ref().map(|advice| &advice.analysis).filter(|_| shows_values),
            ..View::of(self.saved.session.position())
        };
        let chosen = self.board.show(c, playing.board.lerp_towards(&ended.board, revealed), &view);
        let pressed = match shown_outcome {
            Some(outcome) => {
                c.ui.set_opacity(revealed);
                let pressed = self.result(c, ended.below, outcome);
                c.ui.set_opacity(1.0);
                pressed
            }
            None => self.controls(c, playing.below),
        };
        chosen.map(|cell| Command::Do(Action::Play(cell))).or(pressed)
    }

    /// The result, once the last move has been drawn. Until then the round's own controls stay, so
    /// that a late Undo or a second Enter does not land on New round.
    pub(in crate::ui) fn shown_outcome(&self) -> Option<Outcome> {
        self.session()
            .round()
            .outcome()
            .filter(|_| !self.session().position().is_over() || self.time() >= self.board.settles_at())
    }

    /// The scores, or in a side round the reason that there are none.
    fn header(&self, c: &Canvas, rect: Rect) {
        let session = self.session();
        let title = match session.side().map(|side| side.purpose) {
            None => {
                return self.scores(
                    c,
                    rect,
                    session.seats(),
                    session.round().outcome().is_none().then(|| session.position().turn()),
                );
            }
            Some(Purpose::Pasted) => t!(pasted_title, game = games::name(session.position().game())),
            Some(Purpose::Retry(_) | Purpose::Puzzle(..)) => t!(retry_title, mark = session.seats().player),
        };
        c.panel(rect);
        let mut inside = rect.shrink(c.space(9.0));
        c.heading(inside.cut_top(inside.height() * 0.55), &title, Text::new(16.0, c.palette.text));
        c.label(inside, &t!(side_round_note), Text::new(13.0, c.palette.muted));
    }

    fn is_computer_stuck(&self) -> bool {
        self.thinking.is_stuck && self.session().due().is_some()
    }

    fn headline(&self) -> String {
        match self.session().seat_to_move().and_then(Seat::level) {
            Some(level) if self.is_computer_stuck() => t!(level_is_stuck, level),
            _ => words::headline(self.session()),
        }
    }

    pub(super) fn shown_hint(&self) -> Option<&Reason> {
        self.current_advice()?.hint.as_ref().filter(|_| self.wants_hint)
    }

    fn status_detail(&self) -> Option<String> {
        let (advice, session) = (self.current_advice(), self.session());
        let proves_nothing =
            advice.is_some_and(|advice| advice.analysis.moves_where(|finding| finding.value().is_some()).is_empty());
        let position = session.position();
        match (self.visible_refusal(), self.shown_hint()) {
            (Some(cause), _) => Some(cause),
            _ if self.thinking.is_stuck => Some(t!(cannot_think_title)),
            _ if !session.awaits_person() => None,
            (_, Some(hint)) => Some(t!(hint_is, reason = coach::reason(hint, position.game()))),
            _ if self.wants_hint => Some(t!(looking_for_hint)),
            _ if self.shows_values() && proves_nothing => Some(t!(nothing_proven_yet)),
            _ => {
                self.retry_remark().or_else(|| words::reminder(position)).or_else(|| words::counted_elsewhere(session))
            }
        }
    }

    /// A retry's first move and the verdict on it, until the player's next move.
    fn judged_move(&self) -> Option<(Cell, Verdict)> {
        let side = self.session().side()?;
        match side.round.position().moves()[side.round.start().moves().len()..] {
            [first, _] => Some((first, side.verdict?)),
            _ => None,
        }
    }

    /// What a retry is looking for, and then whether its first move found it.
    fn retry_remark(&self) -> Option<String> {
        let side = self.session().side()?;
        let is_to_win = side.exercise()?.goal.is_to_win();
        match self.judged_move() {
            Some((cell, Verdict::Right)) => Some(t!(retry_right, cell, is_to_win)),
            Some((cell, Verdict::Wrong)) => Some(t!(retry_wrong, cell, is_to_win)),
            Some((cell, Verdict::NotProven)) => Some(t!(retry_not_proven, cell)),
            None => side.round.is_fresh().then(|| t!(retry_aim, is_to_win)),
        }
    }

    pub(super) fn spoken_round(&self) -> String {
        let (session, mark) = (self.session(), self.session().position().turn());
        let sentence = |words: String| Some(t!(spoken_sentence, words));
        let (state, detail) = match (session.round().outcome(), self.refusal) {
            (Some(outcome @ Outcome::Won(_)), _) => {
                (sentence(self.headline()), sentence(words::ending(session, outcome)))
            }
            (Some(Outcome::Tie), _) => (Some(t!(spoken_tie)), None),
            (None, Some(cause)) => return errors::refusal(cause.into()),
            (None, None) if self.wants_hint => return self.status_detail().unwrap_or_default(),
            (None, None) if session.seats().computer().is_some() && session.awaits_person() => {
                let starts = session.position().moves().is_empty();
                let state = if starts { t!(spoken_you_start, mark) } else { t!(spoken_your_turn, mark) };
                (Some(state), self.status_detail())
            }
            (None, None) => (sentence(self.headline()), self.status_detail()),
        };
        let last_move = words::last_move(session.position()).filter(|_| session.round().forfeited_by().is_none());
        sentences([if self.has_undone { Some(t!(spoken_undone)) } else { last_move }, state, detail])
    }

    fn controls(&self, c: &mut Canvas, mut rect: Rect) -> Option<Command> {
        let (session, round) = (self.session(), self.session().round());
        let forfeit = Question::Forfeit(session.seats().computer().map(|_| session.seats().player));
        let main = [
            button(label!(undo), Command::Do(Action::Undo)).when(session.can_undo()),
            button(label!(redo), Command::Do(Action::Redo)).when(round.can_redo()),
            if self.is_computer_stuck() {
                button(label!(try_again), Command::ThinkAgain)
            } else {
                button(label!(hint), Command::Hint).when(session.awaits_person())
            },
            button(label!(forfeit), Command::Ask(forfeit)).when(round.outcome().is_none()),
        ];
        let mut links =
            vec![button(label!(home), Command::Home), button(label!(reset_round), Command::Do(Action::ResetRound))];
        match session.side() {
            Some(_) => links.extend([self.review_button(), button(label!(close), Command::Do(Action::CloseSide))]),
            None => links.push(self.reset_game_button()),
        }
        let values = button(label!(move_values), Command::FlipValues).switched(self.shows_values());
        let tools = self.copy_buttons().chain([
            button(label!(paste), Command::Paste),
            values,
            button(label!(rules), Command::Show(Screen::Rules)),
        ]);
        let pressed = c.row(rect.cut_top(c.space(44.0)), Look::Plain, main);
        rect.cut_top(c.space(6.0));
        let pressed = c.row(rect.cut_top(c.space(34.0)), Look::Quiet, links).or(pressed);
        c.row(rect, Look::Quiet, tools).or(pressed)
    }
}
