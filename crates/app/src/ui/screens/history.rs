use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::session::{PastRound, Rival, Total};

use super::Question;
use crate::ui::board::thumbnail;
use crate::ui::canvas::{Canvas, Control, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button};
use crate::ui::{App, words};

fn result(round: &PastRound) -> String {
    let result = match (round.winner(), round.against.computer()) {
        (None, _) => return "Tie".into(),
        (Some(winner), Some(computer)) if computer.mark == winner => "You lost".into(),
        (Some(_), Some(_)) => "You won".into(),
        (Some(winner), None) => format!("{winner} won"),
    };
    result + round.forfeited_by.map_or("", |_| " by forfeit")
}

fn totals(c: &Canvas, area: &mut Rect, totals: &[Total]) {
    let line = |area: &mut Rect, title: &str, figures: [String; 3], style: Text| {
        let mut row = area.cut_top(26.0 * c.scale.text);
        let columns = row.cut_right(168.0 * c.scale.text);
        c.paint_text(row, title, style.left());
        (0..3).for_each(|index| c.paint_text(columns.column(index, 3, 0.0), &figures[index], style.right()));
        row.union(columns)
    };
    line(area, "", ["Wins", "Ties", "Losses"].map(String::from), Text::new(13.0, c.palette.muted));
    for total @ Total { wins, ties, losses, .. } in totals {
        let title = format!("{} · {}", words::game_name(total.game), total.against.name());
        let row = line(area, &title, [wins, ties, losses].map(u32::to_string), Text::new(15.0, c.palette.text));
        c.describe(row, Role::Label, &format!("{title}: wins {wins}, ties {ties}, losses {losses}"));
    }
    if totals.iter().any(|total| !matches!(total.against, Rival::Computer(_))) {
        area.cut_top(c.space(6.0));
        c.paragraph(area, "Friend and Mixed rounds are counted for X.", Text::new(13.0, c.palette.muted).left());
    }
}

impl App {
    pub(super) fn history_page(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page(area, "History");
        let is_empty = self.history.totals.is_empty();
        // The buttons come first in the tab order, since the list may be long.
        let clear = button("Clear", Command::Ask(Question::ClearHistory)).when(!is_empty);
        let mut command = c.row(buttons, Look::Plain, [clear, button("Close", Command::Back).primary()]);
        if is_empty {
            c.label(body, "Finished rounds will appear here.", Text::new(15.0, c.palette.muted));
            return command;
        }
        c.scroll(body, |c, area| {
            totals(c, area, &self.history.totals);
            c.section(area, "Latest rounds");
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
        let title = format!("{} · {}", result(round), round.against.rival().name());
        let detail = format!("{} · {}", words::game_name(round.record.game()), self.host.date(round.ended));
        let (spoken, is_enabled) =
            (|| format!("Round {}, {title}, {detail}, review", index + 1), !round.record.moves().is_empty());
        let (touch, mut inside) =
            c.card(rect, Control { is_enabled, ..c.tab_stop(&index.to_string(), Role::Button, &spoken) });
        if c.ui.is_rect_visible(rect) {
            thumbnail(c, inside.cut_left(inside.height()), &round.record);
            inside.cut_left(c.space(16.0));
            c.two_lines(inside, &title, &detail);
        }
        touch.activated.then(|| Command::Review(round.record.clone(), round.forfeited_by))
    }
}
