//! The window around the screens: its size, its name and its icon.

use std::rc::Rc;

use emath::vec2;
use textwrap::core::display_width;
use tictactoe_text::{Language, t};
use winit::dpi::LogicalSize;
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{Icon, Window};

use super::fit::{Fit, fit};

use tictactoe_ui::icon;

const ICON_SIDE: u32 = 64;

/// Makes the window, still hidden. Also gives the zoom that its contents need.
pub fn create(events: &ActiveEventLoop, saved_size: Option<[u16; 2]>) -> Result<(Rc<Window>, f32), OsError> {
    // Wayland names no primary monitor.
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let room = monitor.as_ref().map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
    let Fit { size, min_size, zoom } = fit(saved_size, room.map(|it: LogicalSize<f32>| vec2(it.width, it.height)));
    let icon = Icon::from_rgba(icon::rgba(ICON_SIDE, icon::Outline::Rounded), ICON_SIDE, ICON_SIDE).ok();
    let attributes = Window::default_attributes()
        .with_visible(false)
        .with_title(title(events))
        .with_inner_size(LogicalSize::new(size.x, size.y))
        .with_min_inner_size(LogicalSize::new(min_size.x, min_size.y));
    #[cfg(target_os = "linux")]
    let attributes = super::linux::named(attributes, events);
    #[cfg(windows)]
    let attributes = super::windows::placed(attributes, monitor.as_ref(), icon.clone());
    #[cfg(target_os = "macos")]
    super::macos::set_dock_icon();
    Ok((Rc::new(events.create_window(attributes.with_window_icon(icon))?), zoom))
}

pub fn title(display: &impl HasDisplayHandle) -> String {
    let is_wayland = display.display_handle().is_ok_and(|it| matches!(it.as_raw(), RawDisplayHandle::Wayland(_)));
    if is_wayland { title_on_wayland() } else { t!(title) }
}

/// winit may draw the title bar itself, in one font that has no Chinese, Japanese or Korean.
fn title_on_wayland() -> String {
    let title = t!(title);
    let has_wide_letters = display_width(&title) > title.chars().count();
    if has_wide_letters { Language::ENGLISH.say(|| t!(title)) } else { title }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waylands_title_is_english_only_where_its_font_would_fail() {
        let titles = ["ja", "ko", "zh", "ru", "vi"].map(|tag| Language::first_of([tag.into()]).say(title_on_wayland));
        assert_eq!(titles, ["Tic-Tac-Toe", "Tic-Tac-Toe", "Tic-Tac-Toe", "Крестики-нолики", "Cờ XO"]);
    }
}
