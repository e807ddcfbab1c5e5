//! The list of puzzle sets.

use egui::Rect;
use egui::accesskit::Role;
use tictactoe_core::learn::{Exercise, PuzzleSet};
use tictactoe_core::session::Action;
use tictactoe_text::{learn, t};

use crate::ui::App;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button, label};

impl App {
    pub(super) fn puzzles_of(&self, set: PuzzleSet) -> Vec<Exercise> {
        set.puzzles().unwrap_or_else(|| self.mistakes.found().to_vec())
    }

    /// Opens a set at its first unsolved puzzle.
    pub(in crate::ui) fn open_set(&mut self, set: PuzzleSet) {
        let puzzles = self.puzzles_of(set);
        let unsolved = puzzles.iter().find(|puzzle| !self.session().progress().has_solved(set, puzzle));
        if let Some(puzzle) = unsolved.or(puzzles.first()) {
            self.apply(Action::Solve(set, puzzle.clone()));
        }
    }

    pub(super) fn puzzles(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page_of_cards(area, &t!(puzzles));
        let mut picked = None;
        c.scroll(body, |c, area| {
            for (index, set) in PuzzleSet::ALL.into_iter().enumerate() {
                let solved = self.session().progress().keys(set).len();
                let is_done = set.size().is_some_and(|size| solved >= size);
                let progress = match set.size() {
                    Some(total) => t!(set_progress, solved = solved.min(total), total),
                    None => t!(set_solved, solved),
                };
                let (title, lesson) = (learn::set_name(set), learn::set_lesson(set));
                let name = || format!("{title}, {lesson}, {progress}");
                let control = c.tab_stop(set, Role::Button, &name);
                let (touch, mut inside) = c.card(c.next_card(area, index, 52.0), control);
                if !is_done {
                    c.default_focus.get_or_insert(control.id);
                }
                let style = Text::new(14.0, if is_done { c.palette.good } else { c.palette.muted }).right();
                c.paint_text(inside.cut_right(76.0 * c.scale.text), &progress, style);
                c.two_lines(inside, &title, &lesson);
                picked = picked.or(touch.activated.then_some(set));
            }
        });
        c.button(buttons, Look::Plain, button(label!(close), Command::Back)).or(picked.map(Command::Solve))
    }
}
