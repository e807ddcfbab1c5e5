//! On Windows the executable starts without a console, so that a double click leaves none behind.
#![expect(unsafe_code, reason = "the standard library has neither call")]

use std::io;
use std::os::windows::io::AsRawHandle;

use tictactoe_text::t;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

use super::StartFailure;

pub fn attach_console() {
    // SAFETY: The call takes no pointer. After a double click there is no console, and it just fails.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// After a double click, a printed message would go nowhere.
pub fn show_if_no_console(failure: &StartFailure) {
    if io::stderr().as_raw_handle().is_null() {
        let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
        let (message, title) = (wide(&t!(start_error_box, failure = failure.to_string())), wide(&t!(title)));
        // SAFETY: Both strings end in a zero and outlive the call, and the box may have no owner.
        unsafe { MessageBoxW(std::ptr::null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
