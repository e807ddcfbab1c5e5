//! What screens are made of. It knows nothing of any one screen.
//!
//! A screen describes itself as a tree of widgets. Each says how much room it needs, so text wraps and is never shrunk.

mod bar;
mod beside;
mod burst;
mod button;
mod canvas;
mod choice;
mod click;
mod cut;
mod editor;
mod events;
mod field;
mod flow;
mod focus;
mod frame;
mod icons;
mod id;
mod input;
pub mod marks;
mod overlay;
mod page;
mod palette;
mod paragraph;
mod qr;
mod scene;
mod scroll;
mod scroll_area;
mod stage;
mod stale_taps;
mod status;
mod text;
mod time;
mod tokens;
mod toolbar;
mod touch;
mod tree;
mod widget;

pub use bar::Bar;
pub use beside::beside;
pub use burst::burst;
pub(crate) use button::label;
pub use button::{Button, Control, Label, Look, button, card};
pub use canvas::{Canvas, Node};
pub use choice::{choice, fitted_choice, group, stepper, switch};
pub use click::Click;
pub use cut::Cut;
pub use events::{InputEvent, Key, Keystroke, Modifiers, TouchPhase};
pub use field::field;
pub use flow::{Flow, column, row};
pub use focus::Focus;
pub use frame::{Drawn, Frame, PointerIcon};
pub use icons::Icon;
pub use id::Id;
pub use input::{Gesture, Input};
pub use overlay::{dialog, menu};
pub use page::Page;
pub use palette::{Palette, Tone};
pub use paragraph::{Font, Fonts, Paragraph, Run, Typesetter, marked_as_name, without_name_marks};
pub use qr::Qr;
pub use scene::{Item, Painter, Shape};
pub use scroll::Scroll;
pub use stage::{Stage, Weight};
pub use status::Status;
pub use text::text;
pub use time::FrameClock;
pub use tokens::{DEFAULT_SIZE, MIN_SIZE, Metrics, Type};
pub use toolbar::toolbar;
pub use touch::Pinch;
pub use tree::Tree;
pub use widget::{
    Element, Figure, Measure, Widget, Widths, Wrap, Wrapped, figure, first_that_fits, icon, progress_bar,
};
