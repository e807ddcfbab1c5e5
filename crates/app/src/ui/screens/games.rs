//! The game picker, and the page for a custom game.

use egui::accesskit::Role;
use egui::{Rect, Vec2};
use tictactoe_core::rules::{Cell, Game, LineRule, Mark, Position, Shape};
use tictactoe_text::{games, t};

use super::Screen;
use crate::ui::App;
use crate::ui::board::thumbnail;
use crate::ui::canvas::{Canvas, Control, Text};
use crate::ui::command::Command;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Look, button, label};

const NAMED: [Game; 6] =
    [Game::CLASSIC, Game::MISERE, Game::FOUR_BY_FOUR, Game::FIVE_BY_FIVE, Game::GOMOKU, Game::Ultimate];

/// What the custom page first offers.
fn first_draft() -> Option<Shape> {
    Shape::new(7, 6, 4, LineRule::Wins).ok()
}

/// A position that shows what a game is about: a line of the right length, or a small board won.
fn sample(game: Game) -> Position {
    match game {
        Game::Grid(shape) => sample_line(shape),
        Game::Ultimate => {
            "ultimate d4 b2 f6 h8 e5 g7 c3 i9 b7 e3 d8 a5 c6".parse().unwrap_or(Position::new(game, Mark::X))
        }
    }
}

fn sample_line(shape: Shape) -> Position {
    let game = Game::Grid(shape);
    let mut position = Position::new(game, Mark::X);
    let centre = Cell::new(game.width() / 2, game.height() / 2);
    let cost = |cells: &[Cell]| cells.iter().map(|&cell| u32::from(cell.distance(centre))).sum::<u32>();
    let is_straight = |cells: &[Cell]| cells[0].row == cells[1].row || cells[0].col == cells[1].col;
    let line = shape.stretches().min_by_key(|line| (is_straight(line.cells()) != game.is_misere(), cost(line.cells())));
    let line = line.map(|line| line.cells().to_vec()).unwrap_or_default();
    for (index, &cell) in line.iter().enumerate() {
        let _ = position.play(cell);
        let spare = position.legal_moves().into_iter().filter(|other| !line.contains(other));
        if let Some(reply) =
            spare.min_by_key(|other| (other.distance(cell), (other.col > cell.col) == (index % 2 == 0)))
        {
            let _ = position.play(reply);
        }
    }
    position
}

impl App {
    pub(super) fn games(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page_of_cards(area, &t!(pick_a_game));
        let (current, mut picked) = (self.session().game(), None);
        let named = NAMED.map(|game| (game, games::name(game), games::rule(game), Command::PickGame(game)));
        let custom = self
            .draft(c)
            .map(|shape| (Game::Grid(shape), t!(custom), t!(custom_detail), Command::Show(Screen::Custom)));
        c.scroll(body, |c, area| {
            for (index, (game, name, rule, command)) in named.into_iter().chain(custom).enumerate() {
                let is_current =
                    if command == Command::PickGame(game) { game == current } else { !NAMED.contains(&current) };
                let (rect, spoken) = (c.next_card(area, index, 60.0), || format!("{name}, {rule}"));
                let control = Control { is_on: Some(is_current), ..c.tab_stop(index, Role::RadioButton, &spoken) };
                let (touch, mut inside) = c.card(rect, control);
                if is_current {
                    c.outline(rect, 2.0, c.palette.grid);
                    *c.default_focus = Some(control.id);
                }
                thumbnail(c, inside.cut_left(inside.height()), &sample(game));
                inside.cut_left(c.space(16.0));
                c.two_lines(inside, &name, &rule);
                picked = picked.take().or(touch.activated.then_some(command));
            }
        });
        c.button(buttons, Look::Plain, button(label!(close), Command::Back)).or(picked)
    }

    /// The custom game as last adjusted, or as now being played.
    fn draft(&self, c: &Canvas) -> Option<Shape> {
        let in_play = match self.session().game() {
            game @ Game::Grid(shape) => Some(shape).filter(|_| !NAMED.contains(&game)),
            Game::Ultimate => None,
        };
        c.ui.data(|data| data.get_temp(egui::Id::unique("draft"))).or(in_play).or_else(first_draft)
    }

    pub(super) fn custom_game(&self, c: &mut Canvas, area: Rect) -> Option<Command> {
        let (body, buttons) = c.page(area, &t!(custom_game));
        let shape = self.draft(c)?;
        let game = Game::Grid(shape);
        c.scroll(body, |c, area| {
            let row = area.cut_top(c.space(68.0));
            let place = |index| row.column(index, 3, 8.0);
            let width = c.stepper(place(0), label!(width), shape.width(), Shape::SIDES);
            let height = c.stepper(place(1), label!(height), shape.height(), Shape::SIDES);
            let longest = width.max(height).min(*Shape::LENGTHS.end());
            let k = c.stepper(place(2), label!(line), shape.k(), *Shape::LENGTHS.start()..=longest).min(longest);
            let misere = game.is_misere() ^ c.switch(area, label!(game_misere), &t!(misere_detail), game.is_misere());
            let rule = if misere { LineRule::Loses } else { LineRule::Wins };
            if let Ok(changed) = Shape::new(width, height, k, rule) {
                c.ui.data_mut(|data| data.insert_temp(egui::Id::unique("draft"), changed));
            }
            c.label(area.cut_top(c.space(48.0)), &games::rule(game), Text::new(15.0, c.palette.muted));
            let side = (body.height() - 70.0 * c.scale.text - c.space(136.0)).max(c.space(160.0));
            thumbnail(c, area.cut_top(side).at_most(Vec2::splat(side)), &sample(game));
        });
        c.row(
            buttons,
            Look::Plain,
            [button(label!(back), Command::Back), button(label!(choose), Command::PickGame(game)).primary()],
        )
    }
}
