use egui::Rect;
use egui::accesskit::Role;
use tictactoe_core::rules::Mark;
use tictactoe_core::session::Seats;
use tictactoe_text::t;

use crate::ui::App;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::layout::Cut;

pub const HEIGHT: f32 = 66.0;

impl App {
    /// The three score boxes. That of the mark to move is outlined.
    pub(super) fn scores(&self, c: &Canvas, rect: Rect, seats: Seats, to_move: Option<Mark>) {
        let scores = self.session().scores(seats);
        for (index, (mark, score)) in
            [(Some(Mark::X), scores.x), (None, scores.ties), (Some(Mark::O), scores.o)].into_iter().enumerate()
        {
            let place = rect.column(index, 3, c.space(8.0));
            let colour = mark.map_or(c.palette.text, |mark| c.palette.mark(mark));
            let caption = match (mark, seats.computer()) {
                (Some(mark), Some(level)) if mark != seats.player => t!(score_computer, mark, level),
                (Some(mark), Some(_)) => t!(score_you, mark),
                (Some(mark), None) => mark.to_string(),
                (None, _) => t!(ties),
            };
            c.panel(place);
            if mark.is_some() && mark == to_move {
                c.outline(place, 2.0, colour);
            }
            let mut inside = place.shrink(c.space(6.0));
            c.paint_text(inside.cut_top(inside.height() * 0.62), &score.to_string(), Text::new(26.0, colour).bold());
            c.paint_text(inside, &caption, Text::new(13.0, c.palette.muted));
            c.describe(
                place,
                Role::Label,
                &mark.map_or_else(|| t!(score_of_ties, score), |mark| t!(score_of_mark, mark, score)),
            );
        }
    }
}
