use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::rules::Game;

use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::input::step_of;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button};
use crate::ui::{App, words};

const ULTIMATE: &str = "There are nine small boards. The cell that you play sends your opponent to the matching board: \
    play top left in any board, and they must play in the top left board. A won or full board is closed, and being sent \
    to one lets you play in any other. Three won boards in a line win. A full board counts for nobody, and when no move \
    is left the round is a tie.";

const COACH: &str = "A threat is a line that needs one more mark. A fork makes two threats at once, so only one can be \
    blocked. Cells are named by column letter and row number, with a1 at the bottom left. On small cells a move’s value \
    is a triangle pointing up for a win, down for a loss, and two bars for a tie.";

const KEYS: [(&str, &str); 12] = [
    ("Arrows", "Move over the board"),
    ("Enter or Space", "Play, or press a button"),
    ("1 to 9", "Play that cell of a 3×3 board"),
    ("Tab, Shift+Tab", "Reach every control"),
    ("N", "New round, once it is over"),
    ("H", "Hint"),
    ("M", "Sound on or off"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+C, Ctrl+V", "Copy the game, paste one"),
    ("Left, Right", "Step through a review"),
    ("Esc", "Close what is open, else Home"),
    ("F1 or ?", "This page"),
];

fn rules_of(game: Game) -> String {
    let shape = match game {
        Game::Grid(shape) => shape,
        Game::Ultimate => return ULTIMATE.into(),
    };
    let (length, result) = (shape.k(), if game.is_misere() { "loses" } else { "wins" });
    format!(
        "X and O take turns to mark an empty cell. The first to have {length} marks in a row, across, up or diagonally, \
        {result}. If the board fills with no such line, the round is a tie."
    )
}

impl App {
    pub(super) fn rules(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page(area, "Rules and keys");
        let (game, is_mac) = (self.position_showing().game(), c.ui.ctx().os().is_mac());
        let quit = self.quit_button().map(|_| ("Ctrl+Q", "Quit"));
        c.scroll(body, |c, area| {
            if let Some((_, up)) = c.input.take_key(step_of) {
                c.ui.scroll_with_delta(vec2(0.0, f32::from(up) * c.space(48.0)));
            }
            let style = Text::new(14.5, c.palette.muted).left();
            c.section(area, &words::game_name(game));
            c.paragraph(area, &rules_of(game), style);
            c.section(area, "Keys");
            for (keys, does) in KEYS.into_iter().chain(quit) {
                let (keys, mut row) =
                    (if is_mac { keys.replace("Ctrl", "Cmd") } else { keys.into() }, area.cut_top(25.0 * c.scale.text));
                c.describe(row, Role::Label, &format!("{keys}: {does}"));
                c.paint_text(row.cut_left(126.0 * c.scale.text), &keys, Text::new(14.0, c.palette.text).left());
                c.paint_text(row, does, style);
            }
            c.section(area, "The coach’s words");
            c.paragraph(area, COACH, style);
        });
        c.button(buttons, Look::Primary, button("Close", Command::Back))
    }
}
