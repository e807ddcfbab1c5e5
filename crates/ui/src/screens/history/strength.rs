//! Auto's strength in one game, round by round.

use accesskit::Role;
use emath::{Pos2, Rect, pos2};
use tictactoe_core::engine::Strength;
use tictactoe_core::rules::Game;
use tictactoe_text::games;

use crate::prelude::*;

const ROUNDS_PLOTTED: usize = 30;
const ROUNDS_SPOKEN: usize = 5;
/// In ems.
const HEIGHT: f32 = 4.6;

/// None until a round against Auto has ended.
pub fn view<'a>(model: &Model, game: Game) -> Option<Element<'a, Intent>> {
    let (played, strength) = (model.history.strengths(game), model.session().dial(game).strength);
    let latest = |count| played.rchunks(count).next();
    let earlier = latest(ROUNDS_SPOKEN)?.iter().map(Strength::to_string).collect::<Vec<_>>().join(", ");
    let (points, game) = ([latest(ROUNDS_PLOTTED)?, &[strength]].concat(), games::name(game));
    let heading =
        beside(text(t!(strength_title, game), Type::Body)).after(text(t!(strength_now, strength), Type::Body).bold());
    let panel = column().with(heading).with(figure(0.0, HEIGHT, move |c, rect| plot(c, rect, &points)));
    Some(panel.on_panel().padded(1.0, 1.5).named(Role::Label, t!(strength_spoken, game, strength, earlier)).boxed())
}

fn plot(c: &Canvas, mut rect: Rect, strengths: &[Strength]) {
    let (line, scale) = (c.metrics.line(), rect.cut_left(c.metrics.em(1.9)));
    let area = rect.shrink2(emath::vec2(2.5 * line, c.metrics.em(0.5)));
    let height = |points: u8| emath::lerp(area.bottom()..=area.top(), f32::from(points) / f32::from(Strength::MOST));
    for points in [0, Strength::MOST] {
        c.painter().rule(area.x_range(), height(points), line / 2.0, c.palette.grid);
        let place = Rect::from_pos(pos2(scale.center().x, height(points)));
        c.write_centred(place, &points.to_string(), c.font(Type::Caption, false), Tone::Muted);
    }
    let pitch = area.width() / (strengths.len() - 1) as f32;
    let place =
        |(index, strength): (usize, &Strength)| pos2(area.left() + pitch * index as f32, height(strength.points()));
    let places: Vec<Pos2> = strengths.iter().enumerate().map(place).collect();
    for pair in places.windows(2) {
        c.painter().line([pair[0], pair[1]], line, c.palette.good);
        c.painter().disc(pair[0], 1.1 * line, c.palette.good);
    }
    c.painter().disc(places[places.len() - 1], 2.2 * line, c.palette.good);
}
