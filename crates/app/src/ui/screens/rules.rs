use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_text::{games, t};

use crate::ui::App;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::input::step_of;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button, label};

/// Each key, and what it does.
fn keys(is_mac: bool) -> [(String, String); 12] {
    [
        (t!(keys_arrows), t!(keys_arrows_do)),
        (t!(keys_press), t!(keys_press_do)),
        (t!(keys_digits), t!(keys_digits_do)),
        (t!(keys_tab), t!(keys_tab_do)),
        ("N".into(), t!(keys_new_round_do)),
        ("H".into(), t!(hint)),
        ("M".into(), t!(keys_sound_do)),
        (t!(keys_undo, is_mac), t!(keys_undo_do)),
        (t!(keys_copy, is_mac), t!(keys_copy_do)),
        (t!(keys_step), t!(keys_step_do)),
        (t!(keys_escape), t!(keys_escape_do)),
        (t!(keys_help), t!(keys_help_do)),
    ]
}

impl App {
    pub(super) fn rules(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page(area, &t!(rules_and_keys));
        let (game, is_mac) = (self.position_showing().game(), c.ui.ctx().os().is_mac());
        let quit = self.quit_button().map(|_| (t!(keys_quit, is_mac), t!(quit)));
        c.scroll(body, |c, area| {
            if let Some((_, up)) = c.input.take_key(step_of) {
                c.ui.scroll_with_delta(vec2(0.0, f32::from(up) * c.space(48.0)));
            }
            let style = Text::new(14.5, c.palette.muted).left();
            c.section(area, &games::name(game));
            c.paragraph(area, &games::rules_in_full(game), style);
            c.section(area, &t!(keys));
            for (keys, does) in keys(is_mac).into_iter().chain(quit) {
                let mut row = area.cut_top(25.0 * c.scale.text);
                c.describe(row, Role::Label, &t!(key_row, keys, does));
                c.paint_text(row.cut_left(126.0 * c.scale.text), &keys, Text::new(14.0, c.palette.text).left());
                c.paint_text(row, &does, style);
            }
            c.section(area, &t!(coach_words));
            c.paragraph(area, &t!(coach_words_text), style);
        });
        c.button(buttons, Look::Primary, button(label!(close), Command::Back))
    }
}
