//! Fits a whole class on the screen, with its pictures as large as they can be.

use emath::{Vec2, vec2};

use crate::prelude::*;

/// The least width of a card in a grid that scrolls, in ems.
const SCROLLING_CARD: f32 = 7.0;

/// The room for a grid of cards, in ems. With none, it scrolls.
pub type Space = Option<Vec2>;

/// How a kind of card is sized, in ems.
pub struct Sizing {
    pub least_width: f32,
    /// What it needs around its picture.
    pub around: Vec2,
    pub smallest: f32,
    pub usual: f32,
    pub largest: f32,
}

impl Sizing {
    /// The grid in which so many pictures are largest, and their side.
    pub fn grid<'a>(&self, count: usize, space: Space) -> (Flow<'a, Intent>, f32) {
        let Some(space) = space else { return (row().tight().columns_of_at_least(SCROLLING_CARD), self.usual) };
        let side = |columns: usize| {
            let cell = space / vec2(columns as f32, count.div_ceil(columns).max(1) as f32);
            (cell - self.around).min_elem().min(self.largest)
        };
        let most = ((space.x / self.least_width) as usize).min(count).max(1);
        let columns = (1..=most).rev().max_by(|&one, &other| side(one).total_cmp(&side(other))).unwrap_or(1);
        (row().tight().in_columns(columns), side(columns).max(self.smallest))
    }
}
