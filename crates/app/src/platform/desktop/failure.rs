//! Why the window could not open, in words for a player.

use std::fmt;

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
    /// In the window system's own words.
    Other(String),
    /// The window did open, and then its display went away.
    Lost(String),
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
            Self::Other(cause) => t!(start_failed, cause = cause.trim_end_matches('.')),
            Self::Lost(cause) => t!(start_window_lost, cause = cause.trim_end_matches('.')),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_libraries_are_named_with_their_packages() {
        let (xi, cursor) = (("libXi.so.6", "libxi6"), ("libXcursor.so.1", "libxcursor1"));
        let missing = [xi, cursor].map(|(file, package)| Library { file, package });
        assert_eq!(
            StartFailure::MissingLibraries(missing.into()).to_string(),
            "cannot open a window: libXi.so.6, libXcursor.so.1 are missing. \
             Install them (on Debian or Ubuntu: sudo apt install libxi6 libxcursor1)."
        );
    }
}
