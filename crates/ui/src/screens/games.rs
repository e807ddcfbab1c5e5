//! The game picker.

use emath::Align;
use tictactoe_core::engine::Level;
use tictactoe_core::learn::Star;
use tictactoe_core::rules::{Game, Mark, Position};
use tictactoe_core::session::Action;
use tictactoe_text::games;
use tictactoe_text::pictures::sample;

use super::custom;
use crate::parts::{bar, exact_switch, preview, stars};
use crate::prelude::*;

/// In ems.
const WIDEST: f32 = 58.0;
const LEAST_CARD: f32 = 9.0;

pub struct Games {
    /// Each named game's, and then the custom game's.
    samples: Vec<Position>,
}

impl Games {
    pub fn new(model: &Model) -> Self {
        let custom = Position::new(Game::Grid(custom::first_draft(model)), Mark::X);
        Self { samples: Game::NAMED.map(sample).into_iter().chain([custom]).collect() }
    }
}

impl Screen for Games {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let games = Game::NAMED.map(Some).into_iter().chain([None]);
        let cards = games.zip(&self.samples).map(|(game, sample)| game_card(model, game, sample));
        let least = if model.metrics.is_wide() { 1.1 * LEAST_CARD } else { LEAST_CARD };
        let grid = group(label!(games), row().columns_of_at_least(least).with_all(cards));
        Page::new(bar(t!(pick_a_game), model), column().with_all(exact_rule(model)).with(grid)).width(WIDEST).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(pick_a_game)
    }
}

/// Only while the game has such a twin.
fn exact_rule(model: &Model) -> Option<Control<'static, Intent>> {
    let game = model.session().game();
    let other = game.exact_pair()?.into_iter().find(|&other| other != game)?;
    Some(exact_switch(game.grid()?).on_press(Action::PickGame(other)))
}

/// With no game, it is the card for a custom one.
fn game_card(model: &Model, game: Option<Game>, sample: &Position) -> impl Widget<Intent> + use<> {
    let current = model.session().game();
    let (name, rule, appeal, effect) = match game {
        Some(game) if Some(game) == current.named() => {
            (games::name(game), games::rule(game), games::appeal(game), Effect::Home)
        }
        Some(game) => (games::name(game), games::rule(game), games::appeal(game), Action::PickGame(game).into()),
        None => (t!(custom), t!(custom_detail), games::appeal(sample.game()), Effect::Open(Route::Custom)),
    };
    let is_current = game == current.named();
    let played = game.unwrap_or(sample.game());
    let is_beaten = |level| model.session().progress().has_star(Star::Beat(played, level));
    let levels = Level::LADDER.into_iter().filter(|&level| is_beaten(level)).map(games::level).collect::<Vec<_>>();
    let beaten = (!levels.is_empty()).then(|| t!(levels_beaten, levels = levels.join(", ")));
    let stars = row().touching().with_all(Level::LADDER.map(|level| stars::sign(is_beaten(level), 1.3)));
    let spoken = [Some(name.clone()), Some(rule), Some(appeal.clone()), beaten];
    let label = Label::new(game, spoken.into_iter().flatten().collect::<Vec<_>>().join(", "));
    let side = match (model.metrics.is_short(), model.metrics.is_wide()) {
        (true, _) => 6.0,
        (false, false) => 7.6,
        (false, true) => 9.6,
    };
    let inside = column()
        .tight()
        .at_top()
        .with(preview(sample.clone(), side).wrapped().padded(0.0, 0.5))
        .with(text(name, Type::Title).centred())
        .with(stars.wrapped().aligned(Align::Center))
        .with(text(appeal, Type::Caption).muted().centred());
    card(label, inside).chosen(is_current).autofocus(is_current).on_press(effect)
}
