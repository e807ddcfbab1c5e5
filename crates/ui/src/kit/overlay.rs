//! Dialogs and menus, over a screen that is dimmed.

use accesskit::Role;
use emath::{Rect, vec2};

use super::{Canvas, Cut, Element, Id, Measure, Widget};

/// In ems.
const DIALOG_WIDTH: f32 = 26.0;
const MENU_WIDTH: f32 = 17.0;

pub struct Overlay<'a, M> {
    name: String,
    content: Element<'a, M>,
    kind: Kind<'a, M>,
}

enum Kind<'a, M> {
    Dialog { answers: Element<'a, M> },
    Menu { on_tap_outside: M },
}

/// The answers stay in sight while a long question scrolls.
pub fn dialog<'a, M>(name: String, question: impl Widget<M> + 'a, answers: impl Widget<M> + 'a) -> Overlay<'a, M> {
    Overlay { name, content: Box::new(question), kind: Kind::Dialog { answers: Box::new(answers) } }
}

pub fn menu<'a, M>(name: String, items: impl Widget<M> + 'a, on_tap_outside: impl Into<M>) -> Overlay<'a, M> {
    Overlay { name, content: Box::new(items), kind: Kind::Menu { on_tap_outside: on_tap_outside.into() } }
}

impl<M> Measure for Overlay<'_, M> {}

impl<M> Widget<M> for Overlay<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, window: Rect) -> Option<M> {
        c.painter().rect(window, 0.0, c.palette.background.gamma_multiply(0.8));
        let (space, metrics) = (window.shrink2(c.metrics.margin()), c.metrics);
        let (mut answers, on_tap_outside, role, width, inset) = match self.kind {
            Kind::Dialog { answers } => (Some(answers), None, Role::AlertDialog, DIALOG_WIDTH, 2.0 * metrics.gap()),
            Kind::Menu { on_tap_outside } => (None, Some(on_tap_outside), Role::Dialog, MENU_WIDTH, metrics.gap()),
        };
        let width = metrics.em(width).min(space.width()) - 2.0 * inset;
        let content_height = self.content.height(c, width);
        let answers_height = answers.as_ref().map_or(0.0, |answers| inset + answers.height(c, width));
        let size = vec2(width, content_height + answers_height) + emath::Vec2::splat(2.0 * inset);
        let mut rect = space.at_most(size);
        if role == Role::Dialog {
            // Below the button that opened it, unless it needs more room than that leaves.
            let corner = c.frame.drawn.menu_corner.get() - vec2(rect.width(), 0.0);
            rect = Rect::from_min_size(corner.min(space.max - rect.size()).max(space.min), rect.size());
        }
        let ground = if role == Role::Dialog { c.palette.surface } else { c.palette.background };
        c.fill(rect, ground);
        c.outline(rect, 0.5, c.palette.grid);

        let (mut inner, mut inside) = (c.container(rect, Id::of("overlay"), role, &self.name), rect.shrink(inset));
        let pinned = answers.take_if(|_| answers_height < inside.height() / 2.0);
        let foot = inside.cut_bottom(pinned.as_ref().map_or(0.0, |_| answers_height));
        let height = content_height + answers.as_ref().map_or(0.0, |_| answers_height);
        let below_gap = |rect: Rect| rect.with_min_y(rect.top() + inset);
        let content = self.content;
        let meaning = inner.scroll(inside, height, (false, ground), |c, mut space| {
            let meaning = content.show(c, space.cut_top(content_height));
            answers.and_then(|answers| answers.show(c, below_gap(space))).or(meaning)
        });
        let meaning = pinned.and_then(|answers| answers.show(&mut inner, below_gap(foot))).or(meaning);
        let is_outside = c.take_click(Id::of("outside"), window).is_some_and(|click| !rect.contains(click.from));
        meaning.or(on_tap_outside.filter(|_| is_outside))
    }
}
