//! The standings and the podium.

use accesskit::Role;
use emath::{Vec2, vec2};
use tictactoe_core::room::{ClassView, Pupil};

use super::sizing::Sizing;
use crate::parts::{class, people};
use crate::prelude::*;

/// More pupils than this go in two columns, where there is room.
const MOST_IN_ONE_COLUMN: usize = 12;
/// In ems.
const LEAST_COLUMN: f32 = 9.2;
pub const SMALL_PODIUM: Vec2 = vec2(22.0, 12.0);
const WINNERS: Sizing = Sizing { least_width: 3.0, around: vec2(2.5, 1.6), smallest: 1.6, usual: 3.0, largest: 9.0 };

fn spoken(view: &ClassView, place: usize, pupil: &Pupil) -> String {
    t!(class_standing, place, name = class::name(view, pupil), points = pupil.points())
}

pub fn standings<'a>(view: &ClassView) -> Flow<'a, Intent> {
    let line = |&(place, pupil): &(usize, &Pupil)| {
        let tone = if Some(pupil.id) == view.you { Tone::Good } else { Tone::Text };
        let name = text(class::name(view, pupil), Type::Body).tone(tone).on_one_line();
        let name = beside(name).tight().before(people::picture(class::portrait(pupil), 1.25));
        let number = text(place.to_string(), Type::Caption).muted().centred().wrapped().wide(1.4);
        let points = text(pupil.points().to_string(), Type::Body).bold().tone(tone);
        beside(name).tight().before(number).after(points).wrapped().named(Role::Label, spoken(view, place, pupil))
    };
    let ranked = view.standings();
    let length = if ranked.len() > MOST_IN_ONE_COLUMN { ranked.len().div_ceil(2) } else { MOST_IN_ONE_COLUMN };
    let columns = ranked.chunks(length).map(|part| column().touching().at_top().with_all(part.iter().map(line)));
    let heading = beside(text(t!(class_standings), Type::Caption).muted().heading());
    let table = row().loose().columns_of_at_least(LEAST_COLUMN).with_all(columns);
    let table = column().tight().with(heading.after(text(t!(class_points), Type::Caption).muted())).with(table);
    column().with(table.on_panel())
}

/// The first three places, with the first in the middle. Many may share a step. `space` is in ems.
pub fn podium<'a>(view: &ClassView, space: Vec2) -> Flow<'a, Intent> {
    let ranked = view.standings();
    let winners = |place| ranked.iter().filter(move |&&(own, pupil)| own == place && pupil.points() > 0).map(|it| it.1);
    let places: Vec<usize> = [2, 1, 3].into_iter().filter(|&place| winners(place).next().is_some()).collect();
    let over_a_step = space * vec2(0.95 / places.len() as f32, 0.55);
    let step = |&place: &usize| {
        let (grid, side) = WINNERS.grid(winners(place).count(), Some(over_a_step));
        let winner = |pupil: &Pupil| {
            let portrait = class::portrait(pupil);
            let face = figure(side, side, move |c, rect| portrait.draw(c, rect, Expression::Happy));
            let name = text(class::name(view, pupil), if side > 5.0 { Type::Headline } else { Type::Body });
            let both = column().touching().with(face).with(name.centred().on_one_line());
            both.wrapped().named(Role::Label, spoken(view, place, pupil))
        };
        let tone = if place == 1 { Tone::Reward } else { Tone::Text };
        let number = beside(text(place.to_string(), Type::Display).tone(tone)).tight().centred();
        let number = if place == 1 { number.before(icon(Icon::Trophy, tone, 0.2 * space.y)) } else { number };
        let block = number.on_panel().padded(0.3, 0.0).at_least(3.2 + 0.1 * space.y * (3 - place) as f32);
        column().at_bottom().with(grid.with_all(winners(place).map(winner))).with(block)
    };
    row().tight().in_columns(places.len().max(1)).with_all(places.iter().map(step))
}
