//! A round as it is sent to a friend: its record and any forfeit, as text or in the fragment of a page's address.

use std::fmt;
use std::str::FromStr;

use super::{RecordError, is_separator, normalise};
use crate::rules::{Mark, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sent {
    pub record: Position,
    pub forfeited_by: Option<Mark>,
}

fn forfeit_word(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x-forfeits",
        Mark::O => "o-forfeits",
    }
}

impl Sent {
    pub fn link_at(&self, page: &str) -> String {
        format!("{page}#{}", self.to_string().replace(' ', ","))
    }
}

impl fmt::Display for Sent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.record)?;
        self.forfeited_by.map_or(Ok(()), |mark| write!(f, " {}", forfeit_word(mark)))
    }
}

impl FromStr for Sent {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let plain = normalise(text);
        let forfeited = |mark: Mark| {
            let record = plain.trim_end_matches(is_separator).strip_suffix(forfeit_word(mark))?.parse().ok();
            Some(Self { record: record.filter(|record: &Position| !record.is_over())?, forfeited_by: Some(mark) })
        };
        match Mark::BOTH.into_iter().find_map(forfeited) {
            Some(sent) => Ok(sent),
            None => Ok(Self { record: text.parse()?, forfeited_by: None }),
        }
    }
}

/// The record in a link, or the text itself if it is no link.
pub fn record_in(text: &str) -> String {
    match text.trim().split_once('#') {
        Some((address, fragment)) if address.starts_with("http") => fragment.replace("%20", " "),
        _ => text.into(),
    }
}
