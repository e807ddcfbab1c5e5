//! Records as people really have them: typed loosely, drawn, sent in a message, or written by another program.
//!
//! [`read`] tells the format from the text alone. Each format has a file, and is given the text in lower case.

mod arrange;
mod diagram;
mod error;
mod five;
mod imported;
mod json;
mod link;
mod moves;
mod names;
mod numbers;
mod psq;
mod rule;
mod sgf;
mod tags;

pub use error::ImportError;
pub use imported::{Breach, Imported, Remark};
pub use sgf::MAX_DEPTH;

use crate::decode;
use crate::record::normalise;

/// In bytes. Whoever reads a file needs only one byte more to have it refused.
pub const MAX_SIZE: usize = 1024 * 1024;

pub fn read(bytes: &[u8]) -> Result<Imported, ImportError> {
    if bytes.len() > MAX_SIZE {
        return Err(ImportError::TooLarge);
    }
    // Pasted text is UTF-8 whatever its `CA` says, so that is tried first.
    let unicode = decode::text(bytes, decode::UTF_8);
    let is_unicode = unicode.is_some();
    let text = unicode.unwrap_or_else(|| {
        // Moves are ASCII in every format, so names and comments may be in an encoding that nothing names.
        let ascii = String::from_utf8_lossy(bytes);
        sgf::decoded(bytes, &ascii).unwrap_or_else(|| ascii.into())
    });
    read_text(text.trim_start_matches('\u{feff}'), is_unicode)
        .map_err(|error| if text.contains('\0') { ImportError::NotText } else { error })
}

fn read_text(text: &str, is_unicode: bool) -> Result<Imported, ImportError> {
    let plain = normalise(text);
    if text.trim().is_empty() {
        Err(ImportError::Empty)
    } else if let Ok(record) = text.parse()
        && !numbers::are_in_twos(&plain)
    {
        // Our own form comes first, so that no looser one can change its meaning.
        Ok(Imported::of(record))
    } else if plain.starts_with('{') && plain.contains("\"version\"") {
        Err(ImportError::Save)
    } else if let Some(imported) = json::read(&plain) {
        imported
    } else if numbers::is_yixin_save(&plain) {
        Err(ImportError::YixinSave)
    } else if psq::is_meant(&plain) {
        psq::read(&plain)
    } else if tags::is_meant(&plain) {
        tags::read(&plain)
    } else if let Some(tree) = sgf::start(&plain) {
        sgf::read(tree, is_unicode)
    } else if link::is_meant(&plain) {
        link::read(&plain)
    } else {
        // Spaces at the ends of a diagram may be cells.
        diagram::read(&names::with_standard_name(&text.to_lowercase())).unwrap_or_else(|| {
            let plain = link::decoded(&plain);
            Ok(Imported { is_link: link::is_bare_fragment(&plain), ..moves::read(&names::with_standard_name(&plain))? })
        })
    }
}

/// The lines that are not blank, however they end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(any_of("\n\r")).map(str::trim).filter(|line| !line.is_empty())
}

const DIGITS: &str = "0123456789";

/// A pattern that matches any of these characters. Every such pattern has the same type, so each string search is
/// compiled only once.
fn any_of(signs: &'static str) -> impl Fn(char) -> bool + Copy {
    move |c| signs.contains(c)
}
