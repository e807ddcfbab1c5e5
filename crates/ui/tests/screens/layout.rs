//! Every stop of the tour, read from top to bottom: nothing overlaps, no text is cut or shrunk, no control is small.

use accesskit::{Action, Node, NodeId, Role};
use emath::{Pos2, Rect, vec2};
use tictactoe_core::rules::Cell;
use tictactoe_core::save::TextSize;
use tictactoe_testkit::FakeWindow;
use tictactoe_testkit::tour::{FRAME_SKIP, Observer, Tour};
use tictactoe_text::{Language, needs_no_space};
use tictactoe_ui::{Item, Key, Modifiers, Paragraph, Shape};

use crate::window::{Words, ancestors, rect_of, words_in};

/// The smallest type, in points, at the usual text size.
const SMALLEST_TYPE: f32 = 13.0;
/// What rounding to pixels may add to a shape.
const SLACK: f32 = 1.0;

struct Checker {
    enlargement: f32,
    least_target: f32,
    faults: Vec<String>,
    stops: usize,
}

struct Control {
    name: String,
    rect: Rect,
    /// Less what has scrolled out of sight.
    seen: Rect,
    is_cell: bool,
    is_field: bool,
    scrolls: bool,
}

/// The text on the screen, less what a menu or a question has dimmed.
fn words(window: &FakeWindow) -> Vec<Words<'_>> {
    let is_veil = |item: &Item| {
        matches!(item.shape, Shape::Rounded { rect, .. } if rect.width() >= window.size[0].into())
            && !item.colour.is_opaque()
    };
    let top_layer = window.scene().rsplit(is_veil).next().unwrap();
    words_in(top_layer).filter(|words| words.rect.intersects(words.clip)).collect()
}

fn controls(window: &FakeWindow) -> Vec<Control> {
    let control = |(id, node): &(NodeId, Node)| {
        let is_field = node.role() == Role::TextInput;
        let name = node.label().filter(|_| is_field || node.supports_action(Action::Click))?.to_owned();
        let rect = rect_of(node);
        let is_cell = name.split(',').next().and_then(Cell::parse).is_some();
        let view = ancestors(window, *id).find(|it| it.role() == Role::ScrollView).map(rect_of);
        Some(Control {
            name,
            rect,
            seen: rect.intersect(view.unwrap_or(rect)),
            is_cell,
            is_field,
            scrolls: view.is_some(),
        })
    };
    window.nodes().iter().filter_map(control).collect()
}

fn fits_across(rect: Rect, room: Rect) -> bool {
    room.left() <= rect.left() && rect.right() <= room.right()
}

fn breaks_a_word(paragraph: &Paragraph) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() && !needs_no_space(letter);
    let lines = paragraph.runs.windows(2).filter(|pair| pair[0].offset.y != pair[1].offset.y);
    lines.map(|pair| [&pair[0].text, &pair[1].text]).any(|[above, below]| {
        above.ends_with(is_in_word)
            && below.starts_with(is_in_word)
            && paragraph.text.contains(&format!("{above}{below}"))
    })
}

impl Checker {
    fn faults_in(&self, window: &FakeWindow, at_top: bool, at_bottom: bool) -> Vec<String> {
        let whole = Rect::from_min_size(Pos2::ZERO, vec2(window.size[0].into(), window.size[1].into()));
        let (words, controls, mut faults) = (words(window), controls(window), Vec::new());
        let mut check =
            |is_sound: bool, fault: &str, what: &str| faults.extend((!is_sound).then(|| format!("{fault}: {what}")));
        for (index, &Words { ref text, paragraph, rect, clip }) in words.iter().enumerate() {
            let (size, room) = (paragraph.font.size, clip.intersect(whole).expand(SLACK));
            // A move's number is as large as its cell allows, and grows as the board is pinched.
            let is_move_number =
                text.parse::<u16>().is_ok() && controls.iter().any(|it| it.is_cell && it.rect.contains_rect(rect));
            check(is_move_number || size >= SMALLEST_TYPE * self.enlargement, "shrunken", text);
            check(!breaks_a_word(paragraph), "broken", text);
            // A long name slides within its field.
            if !controls.iter().any(|it| it.is_field && it.rect.contains(rect.left_center() + vec2(2.0, 0.0))) {
                check(fits_across(rect, room), "cut at the side", text);
            }
            check(!at_top || room.top() <= rect.top(), "cut at the top", text);
            check(!at_bottom || rect.bottom() <= room.bottom(), "cut at the bottom", text);
            let seen = rect.intersect(clip).shrink(SLACK);
            let collides =
                |other: &&Words| other.rect.intersect(other.clip).shrink(SLACK).intersect(seen).is_positive();
            // The bubble over a cell hides what is behind it.
            let is_bubble = text.split_once(" · ").is_some_and(|(cell, _)| Cell::parse(cell).is_some());
            check(is_bubble || !words[..index].iter().any(|other| collides(&other)), "over other text", text);
            // A text with a name in it has a clip of its own.
            let may_share_layer = |it: &Control| it.scrolls == (clip != whole) || *text != paragraph.text;
            let is_over = |it: &&Control| {
                !it.is_cell && !it.is_field && may_share_layer(it) && it.seen.intersect(seen).is_positive()
            };
            check(
                controls.iter().filter(is_over).all(|it| it.rect.expand(SLACK).contains_rect(rect)),
                "across a control's edge",
                text,
            );
        }
        // The cells of a big board are pinched and aimed at instead.
        let has_big_board = controls.iter().filter(|it| it.is_cell).count() > 9;
        for (index, control) in controls.iter().enumerate() {
            let Control { name, rect, is_cell, scrolls, .. } = control;
            check(*is_cell && has_big_board || rect.size().min_elem() >= self.least_target - 0.01, "small", name);
            check(fits_across(*rect, whole) && (*scrolls || whole.contains_rect(*rect)), "outside", name);
            let collides =
                |other: &Control| other.scrolls == *scrolls && other.rect.shrink(0.1).intersects(rect.shrink(0.1));
            check(!controls[..index].iter().any(collides), "over another control", name);
        }
        faults
    }
}

/// Says whether the page moved.
fn turn_page(window: &mut FakeWindow, key: Key) -> bool {
    let places = |window: &FakeWindow| words(window).iter().map(|words| words.rect).collect::<Vec<_>>();
    let before = places(window);
    window.type_key(key, Modifiers::NONE);
    while window.lay_out() {
        window.skip_seconds(FRAME_SKIP);
    }
    places(window) != before
}

impl Observer for Checker {
    fn stop(&mut self, name: &'static str, window: &mut FakeWindow) {
        // The first key shows the focus, which may scroll to it.
        turn_page(window, Key::PageUp);
        while turn_page(window, Key::PageUp) {}
        let mut faults = self.faults_in(window, true, false);
        while turn_page(window, Key::PageDown) {
            faults.extend(self.faults_in(window, false, false));
        }
        faults.extend(self.faults_in(window, false, true));
        while turn_page(window, Key::PageUp) {}
        faults.sort();
        faults.dedup();
        self.faults.extend(faults.into_iter().map(|fault| format!("{name}: {fault}")));
        self.stops += 1;
    }
}

fn check(size: [u16; 2], least_target: f32) {
    let mut faults = Vec::new();
    for language in Language::all().chain([Language::PSEUDO]) {
        for text_size in [TextSize::USUAL, TextSize::LARGEST] {
            let percent = text_size.percent();
            let checker =
                Checker { enlargement: f32::from(percent) / 100.0, least_target, faults: Vec::new(), stops: 0 };
            let checker = Tour { language, text_size, ..Tour::usual(size) }.take(checker).unwrap();
            assert!(checker.stops > 30);
            faults.extend(checker.faults.iter().map(|fault| format!("{} at {percent}%, {fault}", language.tag())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn in_the_smallest_window() {
    check([320, 480], 44.0);
}

#[test]
fn on_a_phone() {
    check([360, 640], 44.0);
}

#[test]
fn on_a_phone_held_sideways() {
    check([640, 360], 36.0);
}

#[test]
fn in_a_wide_window() {
    check([1280, 720], 44.0);
}
