use egui::accesskit::Role;
use egui::{Rect, Vec2, vec2};
use tictactoe_core::engine::Level;
use tictactoe_core::rules::Mark;
use tictactoe_core::session::{Action, FirstMove, Opponent, Settings, Side};

use super::{Screen, scores};
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button};
use crate::ui::{App, TITLE, marks, words};

impl App {
    pub(super) fn home(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let size = if c.scale.is_wide {
            vec2(780.0 * c.scale.text, c.space(400.0))
        } else {
            vec2(440.0 * c.scale.text, c.space(650.0))
        };
        let mut area = area.at_most(size);
        let footer = area.cut_bottom(c.space(40.0));
        let mut left = if c.scale.is_wide { area.column(0, 2, c.space(44.0)) } else { area };
        let started = self.start(c, &mut left);
        let mut rest = if c.scale.is_wide { area.column(1, 2, c.space(44.0)) } else { left };
        rest.cut_top(c.space(if c.scale.is_wide { 26.0 } else { 14.0 }));
        let settings = self.choices(c, &mut rest).map(|settings| Command::Do(Action::Configure(settings)));
        let pages = [("Puzzles", Screen::Puzzles), ("History", Screen::History), ("Settings", Screen::Settings)];
        let links = pages.map(|(text, screen)| button(text, Command::Show(screen))).into_iter();
        let links = links.chain([button("Paste", Command::Paste), self.reset_game_button()]).chain(self.quit_button());
        c.row(footer, Look::Quiet, links).or(started).or(settings)
    }

    /// The title, the scores, Play and the game.
    fn start(&self, c: &mut Canvas, area: &mut Rect) -> Option<Command> {
        let (session, title) = (self.session(), area.cut_top(c.space(64.0)));
        let (style, side) = (Text::new(31.0, c.palette.text).bold(), 40.0 * c.scale.text);
        c.heading(title, TITLE, style);
        let reach = c.width_of(TITLE, style) / 2.0 + side * 0.62;
        for (mark, offset) in [(Mark::X, -reach), (Mark::O, reach)] {
            let place = Rect::from_center_size(title.center() + vec2(offset, 0.0), Vec2::splat(side));
            marks::draw(c.ui.painter(), place, mark, c.palette.mark(mark), 1.0);
        }
        area.cut_top(c.space(10.0));
        self.scores(c, area.cut_top(c.space(scores::HEIGHT)), None);
        area.cut_top(c.space(16.0));
        let resumes = session.side().is_some() || session.round().is_under_way();
        let play = c.button(
            area.cut_top(c.space(68.0)),
            Look::Primary,
            button(if resumes { "Resume" } else { "Play" }, Command::Play),
        );
        let opens = session.side().map_or("", |side| match side {
            Side::Pasted => "Opens the pasted game",
            Side::Retry => "Opens your retry against Master",
        });
        c.label(
            area.cut_top(c.space(if opens.is_empty() { 16.0 } else { 26.0 })),
            opens,
            Text::new(13.0, c.palette.muted),
        );

        let (name, rule) = (words::game_name(session.game()), words::game_rule(session.game()));
        let name = if name == rule { "Custom" } else { &name };
        let spoken = || format!("Game, {name}, {rule}, change");
        let (touch, mut inside) = c.card(area.cut_top(c.space(46.0)), c.tab_stop("game", Role::Button, &spoken));
        let (bright, dim) = (Text::new(15.0, c.palette.text).left(), Text::new(14.0, c.palette.muted));
        c.paint_text(inside.cut_right(c.width_of("Change", dim) + c.space(8.0)), "Change", dim.right());
        c.paint_text(inside.cut_left(c.width_of(name, bright) + c.space(8.0)), name, bright);
        c.paint_text(inside, &rule, dim.left());
        play.or(touch.activated.then_some(Command::Show(Screen::Games)))
    }

    fn choices(&self, c: &mut Canvas, area: &mut Rect) -> Option<Settings> {
        let settings = self.session().settings();
        let opponents = [("Friend", "Friend", Opponent::Friend), ("Computer", "Computer", Opponent::Computer)];
        let opponent = c.choice(area, "Opponent", &opponents, Some(settings.opponent));
        area.cut_top(c.space(12.0));
        let levels = Level::ALL.map(|level| (level.name(), level.name(), level));
        let level = c.choice(area, "Level", &levels, settings.computer().map(|computer| computer.level));
        c.label(area.cut_top(c.space(30.0)), &self.opponent_line(), Text::new(13.0, c.palette.muted));
        area.cut_top(c.space(4.0));
        let starters = [
            ("X", "X starts", FirstMove::X),
            ("O", "O starts", FirstMove::O),
            ("Loser starts", "Loser starts", FirstMove::Loser),
        ];
        let first_move = c.choice(area, "First move", &starters, Some(settings.first_move));
        (opponent.map(|opponent| Settings { opponent, ..settings }))
            .or(level.map(|level| Settings { level, opponent: Opponent::Computer, ..settings }))
            .or(first_move.map(|first_move| Settings { first_move, ..settings }))
    }

    pub(super) fn opponent_line(&self) -> String {
        let level = self.session().settings().computer().map(|computer| computer.level);
        level
            .map_or("Two people take turns at this screen.", |level| words::level_line(level, self.session().game()))
            .into()
    }
}
