//! The list of puzzle sets.

use egui::Rect;
use egui::accesskit::Role;
use tictactoe_core::coach::PuzzleSet;

use crate::ui::App;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button};

fn lesson(set: PuzzleSet) -> &'static str {
    match set {
        PuzzleSet::WinNow => "Finish a line",
        PuzzleSet::Block => "Stop a line in time",
        PuzzleSet::MakeFork => "Make two threats at once",
        PuzzleSet::StopFork => "See a fork coming",
        PuzzleSet::WinInThree => "Plan your way to a fork",
        PuzzleSet::FiveByFive | PuzzleSet::Gomoku | PuzzleSet::Ultimate => "Force a win in two or three",
        PuzzleSet::Mistakes => "From your rounds in History",
    }
}

impl App {
    pub(super) fn puzzles(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page_of_cards(area, "Puzzles");
        let mut picked = None;
        c.scroll(body, |c, area| {
            for (index, set) in PuzzleSet::ALL.into_iter().enumerate() {
                let solved = self.saved.solved_puzzles.get(&set).map_or(0, |keys| keys.len());
                let is_done = set.size().is_some_and(|size| solved >= size);
                let progress =
                    set.size().map_or(format!("{solved} solved"), |size| format!("{} of {size}", solved.min(size)));
                let name = || format!("{}, {}, {progress}", set.name(), lesson(set));
                let control = c.tab_stop(set.name(), Role::Button, &name);
                let (touch, mut inside) = c.card(c.next_card(area, index, 52.0), control);
                if !is_done {
                    c.default_focus.get_or_insert(control.id);
                }
                let style = Text::new(14.0, if is_done { c.palette.good } else { c.palette.muted }).right();
                c.paint_text(inside.cut_right(76.0 * c.scale.text), &progress, style);
                c.two_lines(inside, set.name(), lesson(set));
                picked = picked.or(touch.activated.then_some(set));
            }
        });
        c.button(buttons, Look::Plain, button("Close", Command::Back)).or(picked.map(Command::Solve))
    }
}
