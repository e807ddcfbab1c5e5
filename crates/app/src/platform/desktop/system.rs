//! What the player has told the desktop, and how its screen reader listens.

use std::sync::{Arc, OnceLock};

use tictactoe_core::room::Address;
use tictactoe_text::Language;
use tictactoe_ui::host::{Speech, System};

#[cfg(target_os = "linux")]
use super::linux::asks_for_reduced_motion;
#[cfg(target_os = "macos")]
use super::macos::asks_for_reduced_motion;
#[cfg(windows)]
use super::windows::asks_for_reduced_motion;
use crate::platform::{licences, site};

pub struct Desktop {
    /// It is asked once, on a thread, so that the window does not wait.
    reduced_motion: Arc<OnceLock<bool>>,
    language: Language,
}

pub fn system_language() -> Language {
    #[cfg(target_os = "linux")]
    let locales = super::linux::locales(|variable| std::env::var(variable).ok());
    #[cfg(not(target_os = "linux"))]
    let locales = sys_locale::get_locales();
    Language::first_of(locales)
}

impl Desktop {
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let reduced_motion = Arc::new(OnceLock::new());
        let answer = Arc::clone(&reduced_motion);
        // If the thread cannot start, animations stay on.
        let _ = std::thread::Builder::new().spawn(move || {
            if *answer.get_or_init(asks_for_reduced_motion) {
                wake();
            }
        });
        Self { reduced_motion, language: system_language() }
    }
}

impl System for Desktop {
    fn prefers_reduced_motion(&self) -> bool {
        self.reduced_motion.get() == Some(&true)
    }

    fn language(&self) -> Language {
        self.language
    }

    fn speech(&self) -> Speech {
        if cfg!(any(windows, target_os = "macos")) { Speech::LiveRegion } else { Speech::FocusDescription }
    }

    fn is_mac(&self) -> bool {
        cfg!(target_os = "macos")
    }

    fn has_site(&self) -> bool {
        site::exists()
    }

    fn published_site(&self) -> Option<Address> {
        Address::parse(option_env!("TICTACTOE_SITE_URL")?)
    }

    fn licences(&self) -> &'static str {
        licences::text()
    }
}
