//! Linux has two window systems, and the libraries for them are loaded only when the window opens.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::Path;

use winit::platform::x11::EventLoopBuilderExtX11;

use super::failure::Library;

const fn library(file: &'static str, package: &'static str) -> Library {
    Library { file, package }
}

const X11: &[Library] = &[
    library("libX11.so.6", "libx11-6"),
    library("libX11-xcb.so.1", "libx11-xcb1"),
    library("libXcursor.so.1", "libxcursor1"),
    library("libXi.so.6", "libxi6"),
    library("libxkbcommon.so.0", "libxkbcommon0"),
    library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
const WAYLAND: &[Library] = &[
    library("libwayland-client.so.0", "libwayland-client0"),
    library("libxkbcommon.so.0", "libxkbcommon0"),
    library("libwayland-egl.so.1", "libwayland-egl1"),
    library("libEGL.so.1", "libegl1"),
];

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// winit would trust `WAYLAND_DISPLAY`, which can outlive its desktop in a terminal multiplexer.
fn has_wayland() -> bool {
    let answers = |name| UnixStream::connect(Path::new(&env::var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(name));
    is_set("WAYLAND_SOCKET") || env::var_os("WAYLAND_DISPLAY").is_some_and(|name| answers(name).is_ok())
}

pub fn choose_window_system(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    if is_set("DISPLAY") && !has_wayland() {
        builder.with_x11();
    }
}

/// What the window system in use needs and cannot load.
pub fn missing_libraries() -> Vec<Library> {
    let needed = match (has_wayland(), is_set("DISPLAY")) {
        (true, _) => WAYLAND,
        (false, true) => X11,
        (false, false) => &[],
    };
    needed.iter().copied().filter(|library| !loads(library.file)).collect()
}

#[expect(unsafe_code, reason = "only the loader knows where it would look")]
fn loads(file: &str) -> bool {
    // SAFETY: Loading runs a library's own set-up code, and these are the libraries that the window loads anyway.
    // None is unloaded, so no clean-up code runs.
    unsafe { libloading::Library::new(file) }.map(std::mem::forget).is_ok()
}
