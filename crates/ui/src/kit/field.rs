//! A line of text that the player types.

use std::ops::Range;
use std::rc::Rc;

use accesskit::{Action, Role, TextPosition, TextSelection};
use emath::{Align, Pos2, Rangef, Rect, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::editor::{Edit, Editor, Line};
use super::focus::Stop;
use super::{
    Canvas, Cut, Font, Gesture, Icon, Id, Key, Label, Measure, Paragraph, PointerIcon, Tone, Type, Widget, Widths,
    marked_as_name,
};

/// In ems.
const ICON: f32 = 1.35;
const LEAST_WIDTH: f32 = 8.0;
/// Enough for any link. A whole file, pasted by mistake, would make every key slow.
const MOST_CHARACTERS: usize = 1000;
/// Only the page's own `input` brings up a phone's keyboard, so there it lies over the field and does the editing.
const PAGE_EDITS: bool = cfg!(target_arch = "wasm32");

pub struct Field<'a, M> {
    label: Label,
    icon: Icon,
    value: &'a str,
    autofocus: bool,
    on_change: Box<dyn FnOnce(String) -> M + 'a>,
    on_enter: Option<M>,
    on_escape: Option<M>,
}

impl<M> Field<'_, M> {
    pub fn on_enter(self, meaning: M) -> Self {
        Self { on_enter: Some(meaning), ..self }
    }

    pub fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }

    /// Without this, Esc only leaves the field.
    pub fn on_escape(self, meaning: M) -> Self {
        Self { on_escape: Some(meaning), ..self }
    }
}

pub fn field<'a, M>(
    label: Label,
    icon: Icon,
    value: &'a str,
    on_change: impl FnOnce(String) -> M + 'a,
) -> Field<'a, M> {
    Field { label, icon, value, autofocus: false, on_change: Box::new(on_change), on_enter: None, on_escape: None }
}

/// Where the icon and the text go.
fn places(c: &Canvas, field: Rect) -> (Rect, Rect) {
    let (mut line, side) = (field.shrink2(vec2(c.metrics.gap(), 0.0)), c.metrics.picture(ICON));
    let picture = line.cut_left(side).no_taller_than(side);
    line.cut_left(c.metrics.tight());
    (picture, line)
}

fn font(c: &Canvas) -> Font {
    c.font(Type::Body, false)
}

/// Writes a text on one line, moved `slide` points to the left.
fn write_line(c: &Canvas, place: Rect, text: &str, slide: f32) {
    let paragraph = c.lay_out(text, font(c), Align::Min, f32::INFINITY);
    let corner = place.left_center() - vec2(slide, paragraph.size.y / 2.0);
    c.painter().clipped_to(place).text(corner, paragraph, c.palette.text);
}

impl<M> Widget<M> for Field<'_, M> {
    fn show(self: Box<Self>, c: &mut Canvas, rect: Rect) -> Option<M> {
        let (id, (picture, line)) = (c.id(self.label.key), places(c, rect));
        let click = c.take_click(self.label.key, rect).filter(|click| click.is_steady() || !click.by_touch);
        let held = c.input.mouse_drag().filter(|&(from, _)| c.is_live && rect.intersect(c.clip).contains(from));
        let pointed = held.or(click.map(|click| (click.from, click.to)));
        if pointed.is_some() {
            c.focus.give_to(id);
        }
        let has_focus = c.is_live && c.focus.has(id);
        c.panel(rect);
        c.outline(rect, if has_focus { 1.0 } else { 0.5 }, if has_focus { c.palette.text } else { c.palette.grid });
        self.icon.draw(c, picture, self.icon.own_tone().unwrap_or(Tone::Muted));
        if c.hover(rect).is_some() {
            c.set_pointer_icon(PointerIcon::Text);
        }

        if self.value.is_empty() {
            c.write(line, self.placeholder(c, line), Tone::Muted);
        }
        if !c.is_live || !has_focus && !PAGE_EDITS {
            write_line(c, line, &c.frame.typesetter.shortened(&marked_as_name(self.value), font(c), line.width()), 0.0);
        }
        if !c.is_live {
            return None;
        }
        let group = c.group.unwrap_or(id);
        c.add_stop(Stop { id, rect, group, is_entry: true, is_enabled: true, is_field: true }, self.autofocus);
        let kept_editor = c.focus.editor.take_if(|(field, _)| *field == id).filter(|_| has_focus);
        let mut editor = kept_editor.map_or_else(|| Editor::at_end_of(self.value), |(_, editor)| editor);
        let mut changed = c.input.take(|gesture| match gesture {
            Gesture::Fill(node, text) if *node == id.node() => Some(text.clone()),
            _ => None,
        });
        if has_focus && !PAGE_EDITS {
            let text = Line { text: self.value, carets: c.frame.typesetter.fonts.carets(self.value, font(c)) };
            editor.fit_to(&text);
            if let Some((from, to)) = pointed {
                editor.select(&text, [from, to].map(|pos| pos.x - line.left()));
            }
            if let Some(click) = click.filter(|click| click.is_steady()) {
                editor.count_click(&text, click.time);
            }
            c.frame.drawn.caret.set(Some((id, paint_editor(c, line, &text, &mut editor))));
            self.publish(c, id, line, &editor);
            match &changed {
                Some(filled) => editor = Editor::at_end_of(filled),
                None => changed = edit(c, &text, &mut editor),
            }
            c.focus.editor = Some((id, editor));
        } else {
            self.publish(c, id, if PAGE_EDITS { line.intersect(c.clip) } else { line }, &editor);
        }
        let kept = changed.map(|text| text.chars().take(MOST_CHARACTERS).collect::<String>());
        if let Some(text) = kept.filter(|text| text != self.value) {
            return Some((self.on_change)(text));
        }
        let ends = |key| matches!(key, Key::Enter | Key::Escape).then_some(key);
        let key = has_focus.then(|| c.input.take_key(ends))??;
        c.focus.release();
        if key == Key::Enter { self.on_enter } else { self.on_escape }
    }
}

impl<M> Field<'_, M> {
    /// The field's name, which shows while it is empty. It wraps, where a browser's own would be cut.
    fn placeholder(&self, c: &Canvas, line: Rect) -> Rc<Paragraph> {
        c.lay_out(&self.label.text, font(c), Align::Min, line.width())
    }

    /// A screen reader reads the letters and follows the caret in a run of text inside the field.
    fn publish(&self, c: &Canvas, id: Id, line: Rect, editor: &Editor) {
        // AccessKit gives each letter's length in one byte.
        let pieces = |letter: &'_ str| match u8::try_from(letter.len()) {
            Ok(length) => vec![length],
            Err(_) => letter.chars().map(|it| it.len_utf8() as u8).collect(),
        };
        let lengths = |text: &str| text.graphemes(true).flat_map(pieces).collect::<Vec<u8>>();
        let run = id.with("text");
        let position = |place| TextPosition { node: run.node(), character_index: lengths(&self.value[..place]).len() };
        c.publish(id, line, Role::TextInput, &|| self.label.text.clone(), |node| {
            node.set_value(self.value);
            node.set_font_size(font(c).size);
            node.set_text_selection(TextSelection { anchor: position(editor.anchor), focus: position(editor.caret) });
            node.add_action(Action::SetValue);
        });
        c.frame.with_tree(|tree| {
            let node = tree.add(id, run, line, Role::TextRun, "");
            node.set_value(self.value);
            node.set_character_lengths(lengths(self.value));
        });
    }
}

fn edit(c: &mut Canvas, text: &Line, editor: &mut Editor) -> Option<String> {
    let edit = c.input.take(|gesture| if let Gesture::Edit(edit) = gesture { Some(edit.clone()) } else { None })?;
    if matches!(edit, Edit::Key(Key::Copy | Key::Cut, _)) && !editor.selection().is_empty() {
        c.frame.drawn.copied.set(Some(text.text[editor.selection()].into()));
    }
    editor.apply(edit, text)
}

/// Gives the place of the caret. It does not blink, which would keep an idle window awake.
fn paint_editor(c: &Canvas, place: Rect, text: &Line, editor: &mut Editor) -> Rect {
    let (thickness, caret) = (c.metrics.line(), text.x_of(editor.caret));
    let overflow = |x: f32| x + thickness - place.width();
    let width = c.frame.typesetter.fonts.width(text.text, font(c));
    editor.slide = editor.slide.min(overflow(width)).min(caret).max(overflow(caret)).max(0.0);

    let (letters, painter) = (place.no_taller_than(font(c).line_height()), c.painter().clipped_to(place));
    let left = place.left() - editor.slide;
    let across =
        |part: &Range<usize>| Rangef::new(left + text.x_of(part.start), left + text.x_of(part.end)).as_positive();
    painter.rule(across(&editor.composing), letters.bottom(), thickness / 2.0, c.palette.text);
    painter.rect(
        Rect::from_x_y_ranges(across(&editor.selection()), letters.y_range()),
        0.0,
        c.palette.x.gamma_multiply(0.4),
    );
    write_line(c, place, &marked_as_name(text.text), editor.slide);
    let caret = Rect::from_x_y_ranges(left + caret..=left + caret + 0.75 * thickness, letters.y_range());
    painter.rect(caret, 0.0, c.palette.text);
    caret
}

impl<M> Measure for Field<'_, M> {
    fn widths(&self, c: &Canvas) -> Widths {
        Widths::exactly(c.metrics.em(LEAST_WIDTH))
    }

    fn height(&self, c: &Canvas, width: f32) -> f32 {
        let (_, line) = places(c, Rect::from_min_size(Pos2::ZERO, vec2(width, 0.0)));
        c.metrics.target().max(self.placeholder(c, line).size.y + c.metrics.em(0.8))
    }
}
