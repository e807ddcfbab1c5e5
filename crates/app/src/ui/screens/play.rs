use egui::Rect;
use tictactoe_core::engine::Value;
use tictactoe_core::rules::{Illegal, Outcome};
use tictactoe_core::session::{Action, Side};

use super::{Question, Screen, result, scores};
use crate::ui::board::View;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::{Cut, Stage};
use crate::ui::widgets::{Look, button};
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

        let detail = self.status_detail();
        if shown_outcome.is_none() {
            above.cut_top(c.space(8.0));
            c.heading(above.cut_top(c.space(28.0)), &words::headline(self.session()), Text::new(20.0, c.palette.text));
            let style = Text::new(14.0, c.palette.muted);
            c.label(above.cut_top(c.lay_out(&detail, style, above.width()).size().y), &detail, style);
        }
        let (advice, shows_values) = (self.current_advice().cloned(), self.shows_values());
        let hint = advice.as_ref().and_then(|advice| advice.hint.as_ref()).filter(|_| self.wants_hint);
        let view = View {
            is_open: self.session().awaits_person(),
            leads: shown_outcome.is_none(),
            ring: hint.map(|hint| (hint.cell, c.palette.good)),
            lines: hint.map_or(&[], |hint| &hint.lines),
            text: &detail,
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
        let title = match session.side() {
            None => {
                return self.scores(c, rect, session.round().outcome().is_none().then(|| session.position().turn()));
            }
            Some(Side::Pasted) => format!("Pasted game: {}", words::game_name(session.position().game())),
            Some(Side::Retry) => format!("Try again as {}, against Master", session.round().start().turn()),
        };
        c.panel(rect);
        let mut inside = rect.shrink(c.space(9.0));
        c.heading(inside.cut_top(inside.height() * 0.55), &title, Text::new(16.0, c.palette.text));
        c.label(inside, "A side round: not counted in scores or history", Text::new(13.0, c.palette.muted));
    }

    fn status_detail(&self) -> String {
        let (advice, session) = (self.current_advice(), self.session());
        let proves_nothing =
            advice.is_some_and(|advice| advice.analysis.moves_where(|finding| finding.value().is_some()).is_empty());
        match (self.visible_refusal(), advice.and_then(|advice| advice.hint.as_ref())) {
            _ if !session.awaits_person() => String::new(),
            (Some(cause), _) => cause,
            (_, Some(hint)) if self.wants_hint => format!("Hint: {}", hint.sentence),
            (_, None) if self.wants_hint => "Looking for a hint…".into(),
            _ if self.shows_values() && proves_nothing => "No move’s value can be proven yet".into(),
            _ => self.retry_remark().unwrap_or_else(|| words::reminder(session.position())),
        }
    }

    /// What a retry is looking for, and then whether its first move found it.
    fn retry_remark(&self) -> Option<String> {
        let round = Some(self.session().round()).filter(|_| self.session().side() == Some(Side::Retry))?;
        let (_, note) = self.retried.as_ref().filter(|(start, note)| start == round.start() && note.is_mistake())?;
        let aim = if note.before().at_least == Value::Win { "wins" } else { "holds the tie" };
        match round.position().moves().get(note.index..)? {
            [] => Some(format!("Find a move that {aim}.")),
            [first, _] if note.better().contains(first) => Some(format!("Well found: {first} {aim}.")),
            [first, _] => Some(format!("{first} is not it. Undo, and look for a move that {aim}.")),
            _ => None,
        }
    }

    pub(super) fn spoken_round(&self) -> String {
        let session = self.session();
        let state = match session.round().outcome() {
            Some(outcome @ Outcome::Won(winner)) => format!("{winner} wins. {}.", words::ending(session, outcome)),
            Some(Outcome::Tie) => "The round is a tie.".into(),
            None if self.refusal == Some(Illegal::Taken) => return words::sentence(&Illegal::Taken.to_string()),
            None if self.wants_hint || self.refusal.is_some() => return self.status_detail(),
            None if session.computer().is_some() && session.awaits_person() => {
                format!("{}, as {}. {}", words::headline(session), session.position().turn(), self.status_detail())
            }
            None => format!("{}. {}", words::headline(session), self.status_detail()),
        };
        let before = if self.has_undone { "Undone. ".into() } else { words::last_move(session.position()) };
        format!("{before}{}", state.trim_end())
    }

    fn controls(&self, c: &mut Canvas, mut rect: Rect) -> Option<Command> {
        let (session, round) = (self.session(), self.session().round());
        let forfeit = Question::Forfeit(session.computer().map(|computer| computer.mark.other()));
        let main = [
            button("Undo", Command::Do(Action::Undo)).when(session.can_undo()),
            button("Redo", Command::Do(Action::Redo)).when(round.can_redo()),
            button("Hint", Command::Hint).when(session.awaits_person()),
            button("Forfeit", Command::Ask(forfeit)).when(round.outcome().is_none()),
        ];
        let mut links = vec![button("Home", Command::Home), button("Reset round", Command::Do(Action::ResetRound))];
        match session.side() {
            Some(_) => links.extend([self.review_button(), button("Close", Command::Do(Action::CloseSide))]),
            None => links.push(self.reset_game_button()),
        }
        let values = button("Move values", Command::FlipValues).switched(self.shows_values());
        let tools = self.copy_buttons().chain([
            button("Paste", Command::Paste),
            values,
            button("Rules", Command::Show(Screen::Rules)),
        ]);
        let pressed = c.row(rect.cut_top(c.space(44.0)), Look::Plain, main);
        rect.cut_top(c.space(6.0));
        let pressed = c.row(rect.cut_top(c.space(34.0)), Look::Quiet, links).or(pressed);
        c.row(rect, Look::Quiet, tools).or(pressed)
    }
}
