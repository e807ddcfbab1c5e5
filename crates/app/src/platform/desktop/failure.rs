//! Why the window could not open, in words for a player.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, thread};

use tictactoe_text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Library {
    pub file: &'static str,
    /// Debian's name for the package that holds it.
    pub package: &'static str,
}

#[derive(Debug, PartialEq, Eq)]
pub enum StartFailure {
    NoDisplay,
    MissingLibraries(Vec<Library>),
    NoOpenGl,
    Other(String),
    /// The window did open, and then its display or graphics driver went away.
    Lost(String),
}

impl StartFailure {
    pub fn is_no_display(&self) -> bool {
        matches!(self, Self::NoDisplay)
    }

    fn from_error(error: &eframe::Error) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
        match error {
            WinitEventLoop(_) => Self::NoDisplay,
            Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => Self::NoOpenGl,
            other => Self::Other(other.to_string()),
        }
    }

    fn from_panic(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        match text.or_else(|| payload.downcast_ref::<&str>().copied()).and_then(|text| text.lines().next()) {
            Some(text) if text.contains("glutin") || text.contains("GL") => Self::NoOpenGl,
            Some(text) => Self::Other(text.trim_end_matches('.').into()),
            None => Self::Other(t!(start_unknown_cause)),
        }
    }
}

impl fmt::Display for StartFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoDisplay => t!(start_no_display),
            Self::MissingLibraries(missing) => {
                let (files, packages): (Vec<_>, Vec<_>) = missing.iter().map(|it| (it.file, it.package)).unzip();
                let (files, packages) = (files.join(", "), packages.join(" "));
                t!(start_missing_libraries, count = missing.len(), files, packages)
            }
            Self::NoOpenGl => t!(start_no_opengl, is_linux = cfg!(target_os = "linux")),
            Self::Other(cause) => t!(start_failed, cause),
            Self::Lost(cause) => t!(start_window_lost, cause),
        })
    }
}

impl std::error::Error for StartFailure {}

/// Runs the window, which calls its argument once it has started.
///
/// eframe panics over some graphics drivers, so until then a panic is caught and not printed.
pub fn explain(run: impl FnOnce(&dyn Fn()) -> eframe::Result) -> Result<(), StartFailure> {
    // winit would panic over some of these, and on Wayland only once the window is open.
    #[cfg(target_os = "linux")]
    if let missing @ [_, ..] = &super::linux::missing_libraries()[..] {
        return Err(StartFailure::MissingLibraries(missing.to_vec()));
    }
    let starting = Arc::new(AtomicBool::new(true));
    let (print, quiet, window_thread) = (panic::take_hook(), Arc::clone(&starting), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if !quiet.load(Ordering::Relaxed) || thread::current().id() != window_thread {
            print(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run(&|| starting.store(false, Ordering::Relaxed))));
    match (outcome, starting.swap(false, Ordering::Relaxed)) {
        (Ok(Ok(())), _) => Ok(()),
        (Ok(Err(error)), true) => Err(StartFailure::from_error(&error)),
        (Err(payload), true) => Err(StartFailure::from_panic(&*payload)),
        (Ok(Err(error)), false) => Err(StartFailure::Lost(error.to_string())),
        (Err(payload), false) => panic::resume_unwind(payload),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_libraries_are_named_with_their_packages() {
        let (xi, egl) = (("libXi.so.6", "libxi6"), ("libEGL.so.1", "libegl1"));
        let missing = [xi, egl].map(|(file, package)| Library { file, package });
        assert_eq!(
            StartFailure::MissingLibraries(missing.into()).to_string(),
            "cannot open a window: libXi.so.6, libEGL.so.1 are missing. \
             Install them (on Debian or Ubuntu: sudo apt install libxi6 libegl1)."
        );
    }

    #[test]
    fn a_panic_becomes_one_line() {
        let no_config = "failed to find a matching configuration for creating glutin config";
        assert_eq!(StartFailure::from_panic(&no_config), StartFailure::NoOpenGl);
        assert_eq!(StartFailure::from_panic(&"No seat.\nat x.rs".to_owned()), StartFailure::Other("No seat".into()));
        assert_eq!(StartFailure::from_panic(&7), StartFailure::Other("the window system failed".into()));
    }
}
