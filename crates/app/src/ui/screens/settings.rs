use egui::Rect;
use tictactoe_core::rules::Mark;
use tictactoe_core::save::{Preferences, Theme};
use tictactoe_core::session::{Action, Settings};
use tictactoe_text::t;

use super::Screen;
use crate::ui::App;
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Choice, Look, button, label};

impl App {
    pub(super) fn settings(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page(area, &t!(settings));
        let (settings, before) = (self.session().settings(), self.saved.preferences);
        let (mut player, mut after, mut pressed) = (None, before, None);
        c.scroll(body, |c, area| {
            let marks = Mark::BOTH.map(|mark| Choice { text: mark.to_string(), name: t!(play_as, mark), value: mark });
            let is_later = self.session().scored_round().is_under_way();
            let caption = if is_later { label!(your_mark_later) } else { label!(your_mark) };
            player = c.choice(area, caption, &marks, Some(settings.player));
            area.cut_top(c.space(12.0));
            let themes = [
                Choice::new(t!(theme_night), Theme::Night),
                Choice::new(t!(theme_paper), Theme::Paper),
                Choice::new(t!(theme_high_contrast), Theme::HighContrast),
            ];
            let theme = c.choice(area, label!(theme), &themes, Some(before.theme));
            area.cut_top(c.space(12.0));
            after = Preferences {
                theme: theme.unwrap_or(before.theme),
                muted: before.muted ^ c.switch(area, label!(sound), &t!(sound_detail), !before.muted),
                reduced_motion: before.reduced_motion
                    ^ c.switch(area, label!(reduced_motion), &t!(reduced_motion_detail), before.reduced_motion),
                move_values: before.move_values
                    ^ c.switch(area, label!(move_values), &t!(move_values_detail), before.move_values),
                window: before.window,
            };
            area.cut_top(c.space(12.0));
            c.label(area.cut_top(c.space(24.0)), &t!(your_save), Text::new(13.0, c.palette.muted).left());
            let transfers =
                [button(label!(export_save), Command::Export), button(label!(import_save), Command::ChooseImport)];
            pressed = c.row(area.cut_top(c.space(44.0)), Look::Plain, transfers);
            area.cut_top(c.space(8.0));
            let licences = button(label!(licences), Command::Show(Screen::Licences));
            pressed = c.button(area.cut_top(c.space(34.0)), Look::Quiet, licences).or(pressed.take());
        });
        let links = [
            button(label!(rules_and_keys), Command::Show(Screen::Rules)),
            button(label!(close), Command::Back).primary(),
        ];
        (c.row(buttons, Look::Plain, links))
            .or(pressed)
            .or(player.map(|player| Command::Do(Action::Configure(Settings { player, ..settings }))))
            .or((after != before).then_some(Command::Prefer(after)))
    }
}
