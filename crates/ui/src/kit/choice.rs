//! Groups of controls, switches and steppers.

use accesskit::Role;
use emath::{Rect, vec2};

use super::{
    Button, Canvas, Control, Element, Flow, Icon, Id, Key, Label, Look, Measure, Tone, Type, Widget, Widths, Wrap,
    beside, card, column, figure, first_that_fits, icon, row, text,
};

/// A row of more options than this looks squeezed, however wide the window is.
const MOST_OPTIONS_ABREAST: usize = 6;

/// Controls that have a name together, and are one stop for Tab.
pub struct Group<'a, M> {
    label: Label,
    inner: Element<'a, M>,
    /// The keys of the controls, if the arrows choose among them. Otherwise the arrows only move the focus.
    options: Vec<Id>,
}

pub fn group<'a, M>(label: Label, inner: impl Widget<M> + 'a) -> Group<'a, M> {
    Group { label, inner: Box::new(inner), options: Vec::new() }
}

/// One of several, on a track.
pub fn choice<'a, M: 'a>(label: Label, options: impl IntoIterator<Item = Control<'a, M>>) -> Group<'a, M> {
    choice_on(row().at_most_abreast(MOST_OPTIONS_ABREAST), label, options)
}

/// A choice with a layout of its own. `track` is the empty row that the options go into.
pub fn choice_on<'a, M: 'a>(
    track: Flow<'a, M>,
    label: Label,
    options: impl IntoIterator<Item = Control<'a, M>>,
) -> Group<'a, M> {
    let options: Vec<_> = options.into_iter().collect();
    let keys = options.iter().map(Control::key).collect();
    let track = track.touching().with_all(options);
    Group { options: keys, ..group(label, track.wrapped().behind(|c, rect| c.panel(rect))) }
}

/// A choice whose icons are all beside their labels if there is room, and otherwise all above them.
pub fn fitted_choice<'a, M: 'a, Options: IntoIterator<Item = Control<'a, M>>>(
    label: Label,
    options: impl Fn(Look) -> Options,
) -> Element<'a, M> {
    let in_line = choice(label.clone(), options(Look::Segment)).wrapped().unbroken();
    first_that_fits(in_line, choice(label, options(Look::TallSegment))).boxed()
}

fn choose_by_arrow(c: &mut Canvas, options: &[Id]) {
    if let Some(place) = options.iter().position(|&key| c.is_live && c.focus.has(c.id(key)))
        && let Some((across, up)) = c.input.take_key(Key::step)
    {
        let step = if across - up > 0 { 1 } else { options.len() - 1 };
        c.focus.choosing = Some(c.id(options[(place + step) % options.len()]));
    }
}

impl<M> Measure for Group<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        self.inner.widths(c)
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        self.inner.height(c, width)
    }
}

impl<M> Widget<M> for Group<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        choose_by_arrow(c, &self.options);
        let role = if self.options.is_empty() { Role::Group } else { Role::RadioGroup };
        let mut c = c.container(rect, self.label.key, role, &self.label.text);
        c.begin_group(self.label.key);
        c.is_in_choice = role == Role::RadioGroup;
        self.inner.show(&mut c, rect)
    }
}

pub fn switch<'a>(label: Label, picture: Icon, detail: &str, is_on: bool) -> Button<'a> {
    let toggle = figure(2.9, 1.6, move |c, track| {
        let (half, palette) = (track.height() / 2.0, c.palette);
        let (fill, edge, dot, knob) = if is_on {
            (palette.good, palette.good, palette.background, track.right_center() - vec2(half, 0.0))
        } else {
            (palette.surface, palette.muted, palette.muted, track.left_center() + vec2(half, 0.0))
        };
        c.painter().rect(track, half, fill);
        c.painter().rect_outline(track, half, 0.75 * c.metrics.line(), edge);
        c.painter().disc(knob, half * 0.66, dot);
    });
    let words =
        column().touching().with(text(&label.text, Type::Body).bold()).with(text(detail, Type::Caption).muted());
    let name = format!("{}, {detail}", label.text);
    card(label, beside(words).before(icon(picture, Tone::Muted, 1.5)).after(toggle)).named(name).switched(is_on)
}

/// A value between a minus and a plus.
pub fn stepper<'a, M: 'a>(value: String, [less, more]: [Control<'a, M>; 2]) -> impl Widget<M> + 'a {
    let between = beside(text(value, Type::Title).centred()).tight().before(less).after(more);
    between.wrapped().behind(|c, rect| c.panel(rect))
}
