//! Whom to play: a character, a friend here, or one online.

use tictactoe_core::engine::Level;
use tictactoe_core::learn::Star;
use tictactoe_core::session::Opponent;
use tictactoe_text::games;

use crate::parts::{bar, choices, people, picture_card, stars};
use crate::prelude::*;

/// In ems.
const WIDEST: f32 = 52.0;
const LEAST_CARD: f32 = 19.0;

pub struct Opponents;

impl Screen for Opponents {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let side = if model.metrics.is_short() { 2.8 } else { 4.2 };
        let levels = Level::LADDER.into_iter().chain([Level::Auto]).map(|level| level_card(model, level, side));
        let is_friend = model.session().settings().opponent == Opponent::Friend;
        let friend = picture_card(label!(friend), people::pair(0.7 * side));
        let friend =
            friend.chosen(is_friend).autofocus(is_friend).on_press(and_home(choices::choose_friend(model).into()));
        let online =
            picture_card(label!(online), icon(Icon::Globe, Tone::Muted, 0.7 * side)).on_press(Route::Online(None));
        let cards = row().columns_of_at_least(LEAST_CARD).with_all(levels).with(row().with(friend).with(online));
        Page::new(bar(t!(who_to_play), model), group(label!(opponent), cards)).width(WIDEST).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(who_to_play)
    }
}

fn and_home(choice: Effect) -> Effect {
    Effect::All(vec![choice, Effect::Home])
}

fn level_card(model: &Model, level: Level, side: f32) -> Control<'static, Intent> {
    let (session, name) = (model.session(), games::level(level));
    let (settings, game) = (session.settings(), session.game());
    let has_star = (level != Level::Auto).then(|| session.progress().has_star(Star::Beat(game, level)));
    let spoken = match has_star {
        None => t!(auto_spoken, level, strength = session.coming_strength()),
        Some(true) => t!(level_beaten, level),
        Some(false) => name.clone(),
    };
    let description = games::level_description(level, game);
    let label = Label::new(level, format!("{spoken}, {description}"));
    let words = column().touching().with(text(name, Type::Title)).with(text(description, Type::Caption).muted());
    let inside = beside(words).before(people::picture(Portrait::Level(level), side));
    let inside = has_star.into_iter().fold(inside, |it, has_star| it.after(stars::sign(has_star, 1.9)));
    let is_chosen = settings.seats().computer() == Some(level);
    let choice = choices::choose_level(level, model);
    card(label, inside).chosen(is_chosen).autofocus(is_chosen).on_press(and_home(choice.into()))
}
