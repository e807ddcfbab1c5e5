//! On Windows the executable starts without a console, so that a double click leaves none behind.
#![expect(unsafe_code, reason = "the standard library has none of these calls")]

use std::io;
use std::os::windows::io::AsRawHandle;

use tictactoe_text::t;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MB_ICONERROR, MessageBoxW, SPI_GETCLIENTAREAANIMATION, SPI_GETSCREENREADER, SystemParametersInfoW,
};
use winit::dpi::PhysicalPosition;
use winit::monitor::MonitorHandle;
use winit::platform::windows::WindowAttributesExtWindows;
use winit::window::{Icon, WindowAttributes};

/// Attaching points all three streams at the console, so those that were redirected are put back.
pub fn attach_console() {
    // SAFETY: No call takes a pointer to read through, and a handle that is null or stale only gives an unknown type.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|name| {
            let handle = GetStdHandle(name);
            (name, handle, GetFileType(handle) != FILE_TYPE_UNKNOWN)
        });
        // After a double click there is no console, and this just fails.
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (name, handle, _) in streams.into_iter().filter(|&(.., was_valid)| was_valid) {
            SetStdHandle(name, handle);
        }
    }
}

/// After a double click, a printed message would go nowhere.
pub fn show_if_no_console(failure: &str) {
    attach_console();
    if io::stderr().as_raw_handle().is_null() {
        let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
        let (message, title) = (wide(&t!(start_error_box, failure)), wide(&t!(title)));
        // SAFETY: Both strings end in a zero and outlive the call, and the box may have no owner.
        unsafe { MessageBoxW(std::ptr::null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}

/// Windows sets each new window lower than the last, even if that runs off the monitor.
pub fn placed(attributes: WindowAttributes, monitor: Option<&MonitorHandle>, icon: Option<Icon>) -> WindowAttributes {
    let position = monitor.zip(attributes.inner_size).map(|(monitor, size)| {
        let size = size.to_physical::<u32>(monitor.scale_factor());
        let room = monitor.size();
        let corner = monitor.position();
        // Place it above the centre, to leave space for the title bar and the task bar.
        let left = room.width.saturating_sub(size.width) / 2;
        let top = room.height.saturating_sub(size.height) / 6;
        PhysicalPosition::new(corner.x.saturating_add_unsigned(left), corner.y.saturating_add_unsigned(top)).into()
    });
    let mut attributes = attributes.with_taskbar_icon(icon);
    attributes.position = position;
    attributes
}

pub fn asks_for_reduced_motion() -> bool {
    switch(SPI_GETCLIENTAREAANIMATION) == Some(false)
}

pub fn has_screen_reader() -> bool {
    switch(SPI_GETSCREENREADER) == Some(true)
}

/// Only for a setting that is a BOOL.
fn switch(setting: u32) -> Option<bool> {
    let mut value: i32 = 0;
    // SAFETY: For these settings the call writes one BOOL, which is an i32, and on failure writes nothing.
    let is_known = unsafe { SystemParametersInfoW(setting, 0, (&raw mut value).cast(), 0) } != 0;
    is_known.then_some(value != 0)
}
