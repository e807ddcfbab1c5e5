/// Lets commands print on Windows, where the executable is built to start without a console.
pub fn attach_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        #[expect(unsafe_code, reason = "the standard library has no such call")]
        // SAFETY: The call takes no pointer. After a double click there is no console, and it just fails.
        unsafe {
            AttachConsole(ATTACH_PARENT_PROCESS);
        }
    }
}
