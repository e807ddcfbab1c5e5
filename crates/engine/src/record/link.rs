//! A record in the fragment of a page's address.

use crate::rules::Position;

pub fn link_to(page: &str, position: &Position) -> String {
    format!("{page}#{}", position.to_string().replace(' ', ","))
}

/// The record in a link, or the text itself if it is no link.
pub fn record_in(text: &str) -> String {
    match text.trim().split_once('#') {
        Some((address, fragment)) if address.starts_with("http") => fragment.replace("%20", " "),
        _ => text.into(),
    }
}
