//! For each game, the characters beaten and the lessons done. Any of them can be tried from here.

use accesskit::Role;
use tictactoe_core::learn::Star;
use tictactoe_core::rules::Game;
use tictactoe_text::games;
use tictactoe_text::pictures::sample;

use crate::parts::{bar, preview, stars, two_lines, words};
use crate::prelude::*;

/// In ems.
const WIDEST: f32 = 56.0;
const LEAST_PANEL: f32 = 19.0;
const PICTURE: f32 = 2.6;

pub struct Stars;

impl Screen for Stars {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let next = stars::next(model);
        let panels = model.session().progress().games_with_stars().into_iter().map(|game| panel(model, game, next));
        let body = row().columns_of_at_least(LEAST_PANEL).with_all(panels);
        let page = Page::new(bar(t!(stars), model), body).width(WIDEST);
        let main = next.map(|star| {
            let task = stars::task_and_game(star, model);
            button(Label::new("next", task.clone()), Look::Primary)
                .named(t!(next_star, task))
                .icon(stars::icon_of(star))
                .on_press(stars::try_for(star, model))
        });
        main.into_iter().fold(page, Page::main).boxed()
    }

    fn announcement(&self, model: &Model) -> String {
        words::spoken([Some(t!(stars)), Some(stars::count(model.session().progress().stars(), model))])
    }
}

fn panel<'a>(model: &Model, game: Game, next: Option<Star>) -> View<'a> {
    let (levels, others): (Vec<Star>, Vec<Star>) =
        Star::all_of(game).into_iter().partition(|star| matches!(star, Star::Beat(..)));
    let all = [levels, others].concat();
    let name = games::name(game);
    let tiles = all.iter().map(|&star| {
        let is_earned = model.session().progress().has_star(star);
        let state = if is_earned { t!(star_is_earned) } else { t!(star_is_open) };
        let label = Label::new(star, format!("{}, {name}, {state}", stars::task(star)));
        let tile = card(label, stars::picture(star, is_earned, PICTURE)).narrow_padding().inset();
        tile.outlined((next == Some(star)).then_some(Tone::Good)).on_press(stars::try_for(star, model))
    });
    let tiles = group(Label::new(game, name.clone()), row().tight().columns_of_at_least(1.0).with_all(tiles));
    let count = stars::count(all, model);
    let spoken = format!("{name}, {count}");
    let heading = beside(two_lines(name, count)).before(preview(sample(game), PICTURE));
    column().at_top().with(heading.wrapped().named(Role::Heading, spoken)).with(tiles).on_panel().boxed()
}
