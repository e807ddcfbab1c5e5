//! The frame of a screen without a board: a bar, and a body that scrolls if it must.

use emath::Rect;

use super::{Bar, Canvas, Cut, Element, Measure, Widget, column};

/// In ems.
const USUAL_WIDTH: f32 = 32.0;
/// The most room that is left between the main button and what follows it.
const MOST_SLACK: f32 = 6.0;

pub struct Page<'a, M> {
    bar: Bar<'a, M>,
    body: Element<'a, M>,
    main: Option<Element<'a, M>>,
    rest: Option<Element<'a, M>>,
    width: f32,
    is_centred: bool,
    is_only_read: bool,
    is_main_pinned: bool,
}

impl<'a, M: 'a> Page<'a, M> {
    pub fn new(bar: Bar<'a, M>, body: impl Widget<M> + 'a) -> Self {
        let body = Box::new(body);
        Self {
            bar,
            body,
            main: None,
            rest: None,
            width: USUAL_WIDTH,
            is_centred: false,
            is_only_read: false,
            is_main_pinned: false,
        }
    }

    /// The button that follows the body. If that would put it out of sight, it stays at the foot of the page.
    pub fn main(self, main: impl Widget<M> + 'a) -> Self {
        Self { main: Some(Box::new(main)), ..self }
    }

    /// What comes after the main button.
    pub fn rest(self, rest: impl Widget<M> + 'a) -> Self {
        Self { rest: Some(Box::new(rest)), ..self }
    }

    pub fn width(self, ems: f32) -> Self {
        Self { width: ems, ..self }
    }

    /// With room to spare, all of it sits in the middle of the window.
    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    /// The main button stays at the foot, and the body sits in the middle of what is left.
    pub fn centred_over_button(self) -> Self {
        Self { is_main_pinned: true, ..self }
    }

    /// For a page with no controls below the bar. The arrows scroll it.
    pub fn only_read(self) -> Self {
        Self { is_only_read: true, ..self }
    }
}

impl<M> Measure for Page<'_, M> {}

impl<'a, M: 'a> Widget<M> for Page<'a, M> {
    fn show(self: Box<Self>, c: &mut Canvas, window: Rect) -> Option<M> {
        let Self { mut bar, body, mut main, rest, .. } = *self;
        let mut area = window.shrink2(c.metrics.margin()).no_wider_than(c.metrics.em(self.width));
        let (gap, width) = (c.metrics.gap(), area.width());
        let heights =
            [Some(&body), main.as_ref(), rest.as_ref()].map(|part| part.map_or(0.0, |it| gap + it.height(c, width)));
        let needed = bar.height(c, width) + heights.iter().sum::<f32>();
        let slack = if rest.is_some() { (area.height() - needed).clamp(0.0, c.metrics.em(MOST_SLACK)) } else { 0.0 };
        let pinned = main.take_if(|_| self.is_main_pinned || needed - heights[2] > area.height());
        if self.is_centred {
            area = area.no_taller_than(needed + slack);
        }

        let toast = bar.take_toast_that_overflows(c, width);
        let place = area.cut_top(bar.height(c, width));
        let meaning = Box::new(bar).show(c, place);
        let foot = pinned.as_ref().map(|main| area.cut_bottom(main.height(c, width)));
        area.cut_bottom(foot.map_or(0.0, |_| gap));
        area.cut_top(gap);
        if let Some(toast) = toast {
            let strip = area.cut_bottom(toast.height(c, width) + gap);
            toast.show(c, strip);
        }

        let upper = column().with(body).with_all(main);
        let upper_height = upper.height(c, width).max(if self.is_main_pinned { area.height() } else { 0.0 });
        let height = upper_height + slack + heights[2];
        let scrolled = c.scroll(area, height, (self.is_only_read, c.palette.background), |c, mut space| {
            let meaning = Box::new(upper).show(c, space.cut_top(upper_height));
            space.cut_top(slack + gap);
            rest.and_then(|rest| rest.show(c, space)).or(meaning)
        });
        pinned.zip(foot).and_then(|(main, foot)| main.show(c, foot)).or(scrolled).or(meaning)
    }
}
