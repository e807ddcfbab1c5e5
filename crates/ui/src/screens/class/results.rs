//! The standings and the podium.

use accesskit::Role;
use emath::{Vec2, vec2};
use tictactoe_core::room::{ClassView, Pupil};

use super::sizing::Sizing;
use crate::parts::{class, people};
use crate::prelude::*;

/// More than this go in two columns, where there is room.
const MOST_IN_ONE_COLUMN: usize = 12;
/// In ems.
const LEAST_COLUMN: f32 = 9.5;
pub const SMALL_PODIUM: Vec2 = vec2(22.0, 12.0);
const WINNERS: Sizing = Sizing { least_width: 3.0, around: vec2(0.8, 1.6), smallest: 1.6, usual: 3.0, largest: 9.0 };

fn spoken(place: usize, pupil: &Pupil) -> String {
    t!(class_standing, place, name = class::name(pupil), points = pupil.points())
}

pub fn standings<'a>(view: &ClassView) -> Flow<'a, Intent> {
    let line = |&(place, pupil): &(usize, &Pupil)| {
        let tone = if Some(pupil.id) == view.you { Tone::Good } else { Tone::Text };
        let name = text(class::name(pupil), Type::Body).tone(tone).on_one_line(2.0);
        let name = beside(name).tight().before(people::picture(class::portrait(pupil), 1.25));
        let number = text(place.to_string(), Type::Caption).muted().centred().wrapped().wide(1.4);
        let points = text(pupil.points().to_string(), Type::Body).bold().tone(tone);
        beside(name).tight().before(number).after(points).wrapped().named(Role::Label, spoken(place, pupil))
    };
    let ranked = view.standings();
    let length = if ranked.len() > MOST_IN_ONE_COLUMN { ranked.len().div_ceil(2) } else { MOST_IN_ONE_COLUMN };
    let columns = ranked.chunks(length).map(|part| column().touching().at_top().with_all(part.iter().map(line)));
    let heading = beside(text(t!(class_standings), Type::Caption).muted().heading());
    let table = row().columns_of_at_least(LEAST_COLUMN).with_all(columns);
    let table = column().tight().with(heading.after(text(t!(class_points), Type::Caption).muted())).with(table);
    column().with(table.on_panel())
}

/// The first three places, with the first in the middle. Many may share a step. `space` is in ems.
pub fn podium<'a>(view: &ClassView, space: Vec2) -> Flow<'a, Intent> {
    let (ranked, over_a_step) = (view.standings(), space * vec2(0.3, 0.5));
    let step = |place: usize| {
        let winners = ranked.iter().filter(|&&(own, pupil)| own == place && pupil.points() > 0).map(|it| it.1);
        let (grid, side) = WINNERS.grid(winners.clone().count(), Some(over_a_step));
        let winner = |pupil: &Pupil| {
            let portrait = class::portrait(pupil);
            let face = figure(side, side, move |c, rect| portrait.draw(c, rect, Expression::Happy));
            let name = text(class::name(pupil), if side > 5.0 { Type::Headline } else { Type::Body });
            let both = column().touching().with(face).with(name.centred().on_one_line(2.0));
            both.wrapped().named(Role::Label, spoken(place, pupil))
        };
        let (ink, tone) = if place == 1 { (Tone::Inverse, Some(Tone::Reward)) } else { (Tone::Text, None) };
        let block = text(place.to_string(), Type::Display).tone(ink).centred().wrapped();
        let block = block.at_least(3.2 + 0.1 * space.y * (3 - place) as f32).behind(move |c, rect| match tone {
            Some(tone) => c.fill(rect, c.palette.ink(tone)),
            None => c.panel(rect),
        });
        column().at_bottom().with(grid.with_all(winners.map(winner))).with(block)
    };
    row().tight().in_columns(3).with_all([2, 1, 3].map(step))
}
