use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::rules::Outcome;
use tictactoe_core::session::{Action, History, Kind, PastRound, Rival, Seat, Tally};
use tictactoe_text::{games, t};

use super::Question;
use crate::ui::App;
use crate::ui::board::thumbnail;
use crate::ui::canvas::{Canvas, Control, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button, label};

fn result(round: &PastRound) -> String {
    let player = round.seats.filter(|seats| seats.computer().is_some()).map(|seats| seats.player);
    match (round.outcome(), player, round.forfeited_by.is_some()) {
        (None, ..) => t!(past_unfinished),
        (Some(Outcome::Tie), ..) => t!(tie),
        (Some(Outcome::Won(mark)), None, false) => t!(past_won, mark),
        (Some(Outcome::Won(mark)), None, true) => t!(past_won_by_forfeit, mark),
        (Some(Outcome::Won(mark)), Some(player), false) if mark == player => t!(past_you_won),
        (Some(Outcome::Won(mark)), Some(player), true) if mark == player => t!(past_you_won_by_forfeit),
        (Some(Outcome::Won(_)), Some(_), false) => t!(past_you_lost),
        (Some(Outcome::Won(_)), Some(_), true) => t!(past_you_lost_by_forfeit),
    }
}

fn rival_name(rival: Rival) -> String {
    match rival {
        Rival::Seat(Seat::Here | Seat::Elsewhere) => t!(friend),
        Rival::Seat(Seat::Computer(level)) => games::level(level),
        Rival::Mixed => t!(mixed),
    }
}

fn totals(c: &Canvas, area: &mut Rect, history: &History) {
    let line = |area: &mut Rect, title: &str, figures: [String; 3], style: Text| {
        let mut row = area.cut_top(26.0 * c.scale.text);
        let columns = row.cut_right(168.0 * c.scale.text);
        c.paint_text(row, title, style.left());
        (0..3).for_each(|index| c.paint_text(columns.column(index, 3, 0.0), &figures[index], style.right()));
        row.union(columns)
    };
    line(area, "", [t!(wins), t!(ties), t!(losses)], Text::new(13.0, c.palette.muted));
    for (&(game, rival), Tally { wins, ties, losses }) in &history.totals {
        let title = format!("{} · {}", games::name(game), rival_name(rival));
        let row = line(area, &title, [wins, ties, losses].map(u32::to_string), Text::new(15.0, c.palette.text));
        c.describe(row, Role::Label, &t!(total_row, title, wins, ties, losses));
    }
    if history.totals.keys().any(|(_, rival)| !matches!(rival, Rival::Seat(Seat::Computer(_)))) {
        area.cut_top(c.space(6.0));
        c.paragraph(area, &t!(counted_for_x), Text::new(13.0, c.palette.muted).left());
    }
}

impl App {
    pub(super) fn history_page(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page(area, &t!(history));
        let is_empty = self.history == History::default();
        // The buttons come first in the tab order, since the list may be long.
        let clear = button(label!(clear), Command::Ask(Question::ClearHistory)).when(!is_empty);
        let mut command = c.row(buttons, Look::Plain, [clear, button(label!(close), Command::Back).primary()]);
        if is_empty {
            c.label(body, &t!(history_empty), Text::new(15.0, c.palette.muted));
            return command;
        }
        c.scroll(body, |c, area| {
            if !self.history.totals.is_empty() {
                totals(c, area, &self.history);
            }
            c.section(area, &t!(latest_rounds));
            for (index, round) in self.history.rounds.iter().enumerate() {
                let rect = area.cut_top(68.0 * c.scale.text);
                area.cut_top(c.space(8.0));
                // Rows just out of sight exist too, so that the keyboard can move on to them.
                if rect.intersects(body.expand2(vec2(0.0, body.height()))) || index == 0 {
                    command = self.past_round(c, rect, index, round).or(command.take());
                }
            }
        });
        command
    }

    fn past_round(&self, c: &mut Canvas, rect: Rect, index: usize, round: &PastRound) -> Option<Command> {
        let against = match round.kind {
            Kind::Scored => rival_name(round.rival()),
            Kind::Pasted => t!(pasted_game),
            Kind::Retry { .. } => t!(try_again),
        };
        let title = format!("{} · {against}", result(round));
        let date = self.host.clock.date(round.ended).unwrap_or_else(|| t!(unknown_date));
        let detail = format!("{} · {date}", games::name(round.record.game()));
        let (number, is_unfinished) = (index + 1, round.outcome().is_none());
        let spoken = || {
            if is_unfinished {
                t!(past_to_take_up, number, title, detail)
            } else {
                t!(past_to_review, number, title, detail)
            }
        };
        let is_enabled = !round.record.moves().is_empty();
        let (touch, mut inside) = c.card(rect, Control { is_enabled, ..c.tab_stop(index, Role::Button, &spoken) });
        if c.ui.is_rect_visible(rect) {
            thumbnail(c, inside.cut_left(inside.height()), &round.record);
            inside.cut_left(c.space(16.0));
            if is_unfinished {
                let (style, words) = (Text::new(14.0, c.palette.good).right(), t!(play_on));
                c.paint_text(inside.cut_right(c.width_of(&words, style) + c.space(8.0)), &words, style);
            }
            c.two_lines(inside, &title, &detail);
        }
        touch.activated.then(|| {
            if is_unfinished {
                Command::Do(Action::TakeUp(round.clone()))
            } else {
                Command::Review(round.record.clone(), round.forfeited_by)
            }
        })
    }
}
