//! Why the window could not open, in words for a player.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, thread};

#[derive(Debug, PartialEq, Eq)]
pub enum StartFailure {
    NoDisplay,
    NoOpenGl,
    Other(String),
}

impl StartFailure {
    pub fn is_no_display(&self) -> bool {
        matches!(self, Self::NoDisplay)
    }
}

impl fmt::Display for StartFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot open a window: ")?;
        match self {
            Self::NoDisplay => write!(f, "there is no display. Start it from a desktop, or use `tictactoe play`."),
            Self::NoOpenGl => write!(f, "OpenGL 2 is not available. Install a graphics driver."),
            Self::Other(cause) => write!(f, "{cause}. `tictactoe play` needs no window."),
        }
    }
}

impl std::error::Error for StartFailure {}

/// Runs the window, which calls its argument once it has started.
///
/// winit and eframe panic over some missing libraries, so until then a panic is caught and not printed.
pub fn explain(run: impl FnOnce(&dyn Fn()) -> eframe::Result) -> Result<(), StartFailure> {
    let starting = Arc::new(AtomicBool::new(true));
    let (print, quiet, window_thread) = (panic::take_hook(), Arc::clone(&starting), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if !quiet.load(Ordering::Relaxed) || thread::current().id() != window_thread {
            print(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run(&|| starting.store(false, Ordering::Relaxed))));
    let was_starting = starting.swap(false, Ordering::Relaxed);
    match outcome {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::WinitEventLoop(_))) if was_starting => Err(StartFailure::NoDisplay),
        Ok(Err(eframe::Error::Glutin(_) | eframe::Error::NoGlutinConfigs(..) | eframe::Error::OpenGL(_))) => {
            Err(StartFailure::NoOpenGl)
        }
        Ok(Err(error)) => Err(StartFailure::Other(error.to_string())),
        Err(payload) if was_starting => Err(StartFailure::Other(panic_text(&*payload).into())),
        Err(payload) => panic::resume_unwind(payload),
    }
}

fn panic_text(payload: &(dyn Any + Send)) -> &str {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    text.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("the window system failed")
}
