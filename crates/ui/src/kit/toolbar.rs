//! The tools under a board.

use emath::Rect;

use super::flow::show_each;
use super::{Canvas, Element, Flow, Measure, Widget, Widths};

/// A row of tools. The first keeps its place when a button takes that of all the others.
pub struct Toolbar<'a, M> {
    tools: Flow<'a, M>,
    cover: Option<Element<'a, M>>,
}

pub fn toolbar<'a, M>(tools: Flow<'a, M>, cover: Option<Element<'a, M>>) -> Toolbar<'a, M> {
    Toolbar { tools, cover }
}

impl<M> Measure for Toolbar<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        self.tools.widths(c)
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.tools.height(c, width)
    }
}

impl<M> Widget<M> for Toolbar<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let places = self.tools.places(c, rect);
        let mut placed: Vec<_> = self.tools.into_children().into_iter().zip(places.iter().copied()).collect();
        if let (Some(cover), &[first, second, ..]) = (self.cover, &places[..]) {
            let next_row = places.iter().find(|place| place.top() > first.top());
            placed.truncate(1);
            placed.push((cover, Rect::from_min_max(next_row.unwrap_or(&second).min, rect.max)));
        }
        show_each(c, placed)
    }
}
