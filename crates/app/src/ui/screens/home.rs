use egui::accesskit::Role;
use egui::{Rect, Vec2, vec2};
use tictactoe_core::engine::Level;
use tictactoe_core::rules::Mark;
use tictactoe_core::session::{Action, FirstMove, Opponent, Purpose, Settings};
use tictactoe_text::{games, t};

use super::{Screen, scores};
use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Button, Choice, Look, button, label};
use crate::ui::{App, marks};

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
        let pages = [
            (label!(puzzles), Screen::Puzzles),
            (label!(history), Screen::History),
            (label!(settings), Screen::Settings),
        ];
        let links = pages.map(|(label, screen)| button(label, Command::Show(screen))).into_iter();
        let links =
            links.chain([button(label!(paste), Command::Paste), self.reset_game_button()]).chain(self.quit_button());
        c.row(footer, Look::Quiet, links).or(started).or(settings)
    }

    /// The title, the scores, Play and the game.
    fn start(&self, c: &mut Canvas, area: &mut Rect) -> Option<Command> {
        let (session, title) = (self.session(), area.cut_top(c.space(64.0)));
        let (style, side) = (Text::new(31.0, c.palette.text).bold(), 40.0 * c.scale.text);
        c.heading(title, &t!(title), style);
        let reach = c.width_of(&t!(title), style) / 2.0 + side * 0.62;
        for (mark, offset) in [(Mark::X, -reach), (Mark::O, reach)] {
            let place = Rect::from_center_size(title.center() + vec2(offset, 0.0), Vec2::splat(side));
            marks::draw(c.ui.painter(), place, mark, c.palette.mark(mark), 1.0);
        }
        area.cut_top(c.space(10.0));
        self.scores(c, area.cut_top(c.space(scores::HEIGHT)), session.coming_seats(), None);
        area.cut_top(c.space(16.0));
        let big = if session.scored_round().is_under_way() { label!(resume) } else { label!(play) };
        let play = c.button(area.cut_top(c.space(68.0)), Look::Primary, button(big, Command::Play));
        let waiting = self.waiting_rounds();
        let returned = if waiting.is_empty() {
            None
        } else {
            area.cut_top(c.space(8.0));
            c.row(area.cut_top(c.space(38.0)), Look::Plain, waiting)
        };
        area.cut_top(c.space(16.0));

        let (name, rule) = (games::own_name(session.game()).unwrap_or_else(|| t!(custom)), games::rule(session.game()));
        let spoken = || t!(game_card, name, rule);
        let (touch, mut inside) = c.card(area.cut_top(c.space(46.0)), c.tab_stop("game", Role::Button, &spoken));
        let (bright, dim) = (Text::new(15.0, c.palette.text).left(), Text::new(14.0, c.palette.muted));
        c.paint_text(inside.cut_right(c.width_of(&t!(change), dim) + c.space(8.0)), &t!(change), dim.right());
        c.paint_text(inside.cut_left(c.width_of(&name, bright) + c.space(8.0)), &name, bright);
        c.paint_text(inside, &rule, dim.left());
        play.or(returned).or(touch.activated.then_some(Command::Show(Screen::Games)))
    }

    pub(in crate::ui) fn offers_last_round(&self) -> bool {
        self.screen() == Screen::Home && self.session().scored_round().outcome().is_some()
    }

    /// The rounds that the big button does not lead to.
    fn waiting_rounds(&self) -> Vec<Button<Command>> {
        let last = self.offers_last_round().then(|| button(label!(last_round), Command::LastRound));
        let sides = self.session().sides().iter().enumerate().map(|(place, side)| {
            let label = match side.purpose {
                Purpose::Pasted => label!(pasted_game),
                Purpose::Retry(_) => label!(your_retry),
                Purpose::Puzzle(..) => label!(your_puzzle),
            };
            button(label, Command::Do(Action::ReturnToSide(place)))
        });
        last.into_iter().chain(sides).collect()
    }

    fn choices(&self, c: &mut Canvas, area: &mut Rect) -> Option<Settings> {
        let settings = self.session().settings();
        let opponents = [Choice::new(t!(friend), Opponent::Friend), Choice::new(t!(computer), Opponent::Computer)];
        let opponent = c.choice(area, label!(opponent), &opponents, Some(settings.opponent));
        area.cut_top(c.space(12.0));
        let levels = Level::ALL.map(|level| Choice::new(games::level(level), level));
        let level = c.choice(area, label!(level), &levels, settings.seats().computer());
        c.label(area.cut_top(c.space(30.0)), &self.opponent_line(), Text::new(13.0, c.palette.muted));
        area.cut_top(c.space(4.0));
        let starts = |mark: Mark, value| Choice { text: mark.to_string(), name: t!(mark_starts, mark), value };
        let starters = [
            starts(Mark::X, FirstMove::X),
            starts(Mark::O, FirstMove::O),
            Choice::new(t!(loser_starts), FirstMove::Loser),
        ];
        let first_move = c.choice(area, label!(first_move), &starters, Some(settings.first_move));
        (opponent.map(|opponent| Settings { opponent, ..settings }))
            .or(level.map(|level| Settings { level, opponent: Opponent::Computer, ..settings }))
            .or(first_move.map(|first_move| Settings { first_move, ..settings }))
    }

    pub(super) fn opponent_line(&self) -> String {
        match self.session().settings().seats().computer() {
            Some(level) => games::level_manner(level, self.session().game()),
            None => t!(friends_take_turns),
        }
    }
}
