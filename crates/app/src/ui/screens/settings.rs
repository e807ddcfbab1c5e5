use egui::Rect;
use tictactoe_core::rules::Mark;
use tictactoe_core::save::{Preferences, Theme};
use tictactoe_core::session::{Action, Settings};

use super::Screen;
use crate::ui::App;
use crate::ui::canvas::Canvas;
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button};

impl App {
    pub(super) fn settings(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page(area, "Settings");
        let (settings, before) = (self.session().settings(), self.saved.preferences);
        let (mut player, mut after) = (None, before);
        c.scroll(body, |c, area| {
            let marks = [("X", "Play as X", Mark::X), ("O", "Play as O", Mark::O)];
            player = c.choice(area, "Against the computer, play as", &marks, Some(settings.player));
            area.cut_top(c.space(12.0));
            let themes = [("Night", Theme::Night), ("Paper", Theme::Paper), ("High contrast", Theme::HighContrast)];
            let theme = c.choice(area, "Theme", &themes.map(|(name, theme)| (name, name, theme)), Some(before.theme));
            area.cut_top(c.space(12.0));
            after = Preferences {
                theme: theme.unwrap_or(before.theme),
                muted: before.muted ^ c.switch(area, "Sound", "Soft sounds for moves and results", !before.muted),
                reduced_motion: before.reduced_motion
                    ^ c.switch(area, "Reduced motion", "Marks and lines appear at once", before.reduced_motion),
                move_values: before.move_values
                    ^ c.switch(area, "Move values", "Show what each move leads to", before.move_values),
                window: before.window,
            };
        });
        let links = [button("Rules and keys", Command::Show(Screen::Rules)), button("Close", Command::Back).primary()];
        (c.row(buttons, Look::Plain, links))
            .or(player.map(|player| Command::Do(Action::Configure(Settings { player, ..settings }))))
            .or((after != before).then_some(Command::Prefer(after)))
    }
}
