//! The list of puzzle sets.

use tictactoe_core::learn::{Exercise, PuzzleSet};
use tictactoe_text::{learn, t};

use super::Route;
use crate::effect::Effect;
use crate::kit::{
    Control, Icon, Label, Page, Tone, Type, Wrap, beside, card, column, group, icon, label, progress_bar, row, text,
};
use crate::model::Model;
use crate::parts::samples::preview;
use crate::parts::{bar, two_lines};
use crate::screen::{Intent, Nothing, Screen, View};

/// In ems.
const WIDEST: f32 = 52.0;
const LEAST_CARD: f32 = 19.0;
const PICTURE: f32 = 3.0;

pub struct Puzzles {
    /// The player's own mistakes have yet to be looked for.
    sets: [(PuzzleSet, Option<Vec<Exercise>>); PuzzleSet::ALL.len()],
}

impl Default for Puzzles {
    fn default() -> Self {
        Self { sets: PuzzleSet::ALL.map(|set| (set, set.puzzles())) }
    }
}

impl Screen for Puzzles {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a, Nothing> {
        let cards = self.sets.iter().map(|(set, puzzles)| set_card(model, *set, puzzles.as_deref()));
        let list = group(label!(puzzle_sets), row().columns_of_at_least(LEAST_CARD).with_all(cards));
        Page::new(bar(t!(puzzles), model), list).width(WIDEST).boxed()
    }

    fn news(&self, _: &Model) -> String {
        t!(puzzles)
    }
}

fn set_card(model: &Model, set: PuzzleSet, puzzles: Option<&[Exercise]>) -> Control<'static, Intent<Nothing>> {
    let (solved, total) = (model.session().progress().keys(set).len(), puzzles.map(<[Exercise]>::len));
    let is_done = total.is_some_and(|total| solved >= total);
    let progress = match total {
        Some(total) => t!(set_progress, solved = solved.min(total), total),
        None => t!(set_solved, solved),
    };
    let (title, lesson) = (learn::set_name(set), learn::set_lesson(set));
    let label = Label::new(set, format!("{title}, {lesson}, {progress}"));
    let picture = match puzzles.and_then(<[Exercise]>::first) {
        Some(first) => preview(first.start.clone(), PICTURE),
        None => icon(Icon::Search, Tone::Muted, PICTURE),
    };
    let bar = total.map(|total| progress_bar(vec![(solved.min(total) as f32 / total as f32, Tone::Good)]));
    let count = text(progress, Type::Caption).tone(if is_done { Tone::Good } else { Tone::Muted });
    let inside =
        beside(column().tight().with(beside(two_lines(title, lesson)).after(count)).with_all(bar)).before(picture);
    let effect = puzzles.map_or(Effect::Open(Route::Mistakes), |puzzles| Effect::Solve(set, puzzles.to_vec()));
    card(label, inside.loose()).leads(!is_done).means(effect)
}
