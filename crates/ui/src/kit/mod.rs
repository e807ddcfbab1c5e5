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
mod field;
mod flow;
mod focus;
pub mod fonts;
mod icons;
mod input;
pub mod marks;
mod overlay;
mod page;
mod palette;
mod qr;
mod scroll;
mod stage;
mod stale_taps;
mod status;
mod text;
pub mod time;
mod tokens;
mod toolbar;
mod touch;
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
pub use field::field;
pub use flow::{Flow, column, row};
pub use focus::Focus;
pub use icons::Icon;
pub use input::{Gesture, Input, step_of};
pub use overlay::{dialog, menu};
pub use page::Page;
pub use palette::{Palette, Tone, install_style};
pub use qr::Qr;
pub use stage::{Stage, Weight};
pub use status::Status;
pub use text::{Style, text};
pub use tokens::{DEFAULT_SIZE, MIN_SIZE, Metrics, Type};
pub use toolbar::toolbar;
pub use touch::Pinch;
pub use widget::{
    Element, Figure, Measure, Widget, Widths, Wrap, Wrapped, figure, first_that_fits, icon, progress_bar,
};
