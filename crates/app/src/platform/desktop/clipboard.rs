//! The system's clipboard, for text only.

use std::cell::RefCell;
use std::rc::Rc;

use winit::window::Window;

use tictactoe_ui::host::{Clipboard, CopyFailure};

/// The screens and the shell each hold it, the shell for Ctrl+V.
#[derive(Clone)]
pub struct SystemClipboard {
    backend: Rc<RefCell<Backend>>,
    pasted: Option<String>,
}

enum Backend {
    /// It is opened on first use, since on X11 that takes a connection and a thread.
    Usual(Option<arboard::Clipboard>),
    /// It is opened with the window, because it must see the window take the focus. The window is held so that its
    /// connection outlives the clipboard.
    #[cfg(target_os = "linux")]
    Wayland { clipboard: smithay_clipboard::Clipboard, _window: Rc<Window> },
}

impl Backend {
    #[cfg(not(target_os = "linux"))]
    fn of(_: &Rc<Window>) -> Self {
        Self::Usual(None)
    }

    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "Wayland's clipboard can be reached only through the window's own connection")]
    fn of(window: &Rc<Window>) -> Self {
        use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
        match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Wayland(handle)) => {
                // SAFETY: The display is open for as long as the window is, and that is dropped after the clipboard.
                let clipboard = unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
                Self::Wayland { clipboard, _window: Rc::clone(window) }
            }
            _ => Self::Usual(None),
        }
    }
}

fn opened(clipboard: &mut Option<arboard::Clipboard>) -> Option<&mut arboard::Clipboard> {
    *clipboard = clipboard.take().or_else(|| arboard::Clipboard::new().ok());
    clipboard.as_mut()
}

impl SystemClipboard {
    pub fn of(window: &Rc<Window>) -> Self {
        Self { backend: Rc::new(RefCell::new(Backend::of(window))), pasted: None }
    }

    /// As if this had just been pasted.
    pub fn holding(self, pasted: Option<String>) -> Self {
        Self { pasted, ..self }
    }

    /// Empty if it holds none.
    pub fn text(&self) -> String {
        let text = match &mut *self.backend.borrow_mut() {
            Backend::Usual(clipboard) => opened(clipboard).and_then(|clipboard| clipboard.get_text().ok()),
            #[cfg(target_os = "linux")]
            Backend::Wayland { clipboard, .. } => clipboard.load().ok(),
        };
        text.unwrap_or_default()
    }
}

impl Clipboard for SystemClipboard {
    fn copy(&mut self, text: String) -> Result<(), CopyFailure> {
        match &mut *self.backend.borrow_mut() {
            Backend::Usual(clipboard) => opened(clipboard).and_then(|it| it.set_text(text).ok()).ok_or(CopyFailure),
            #[cfg(target_os = "linux")]
            Backend::Wayland { clipboard, .. } => {
                clipboard.store(text);
                Ok(())
            }
        }
    }

    fn request_paste(&mut self) {
        self.pasted = Some(self.text());
    }

    fn take_pasted(&mut self) -> Option<String> {
        self.pasted.take()
    }
}
