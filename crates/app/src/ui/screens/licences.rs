use egui::Rect;
use tictactoe_text::t;

use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::widgets::{Look, button, label};

pub fn show(c: &mut Canvas, area: Rect) -> Option<Command> {
    let (body, buttons) = c.page(area, &t!(licences));
    c.scroll(body, |c, area| {
        for (heading, text) in [
            (t!(title), t!(licence_own, version = env!("CARGO_PKG_VERSION"))),
            (t!(licence_typeface_heading), t!(licence_typeface)),
            (t!(licence_libraries_heading), t!(licence_libraries)),
        ] {
            c.section(area, &heading);
            c.paragraph(area, &text, Text::new(14.5, c.palette.muted).left());
        }
    });
    let all = button(label!(full_texts), Command::ExportLicences);
    c.row(buttons, Look::Plain, [all, button(label!(close), Command::Back).primary()])
}
