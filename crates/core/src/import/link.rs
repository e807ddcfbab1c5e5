//! A link to a game, alone or in a message, as chat and mail programs pass it on.
//!
//! Our page may have any address, so our links are known by their fragment. Other sites' are known by their address.

use percent_encoding::percent_decode_str;

use super::{ImportError, Imported, any_of, moves};
use crate::record::{Written, is_separator, normalise};
use crate::rules::Game;

/// A message is searched no further, so that a file of links takes no time.
const MOST_LINKS: usize = 8;
/// A link that is wrapped in another is encoded again.
const MOST_ENCODINGS: usize = 3;
/// What comes before the moves in another site's link, and the game that is played there.
const OTHER_SITES: [(&str, &str); 2] = [("playok.com/p/?g=gm+", "gomoku-exact"), ("gomocalc.com/#/", "gomoku")];

pub fn is_meant(text: &str) -> bool {
    ["http", "://", "/#", ".html#", "playok.com/"].iter().any(|sign| text.contains(sign))
}

/// Whether the text is one of our links without its address.
pub fn is_bare_fragment(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|record| !record.starts_with(char::is_whitespace) && is_ours("/", record))
}

pub fn read(text: &str) -> Result<Imported, ImportError> {
    let mut games = Vec::<Imported>::new();
    for (record, is_link) in records(text) {
        match moves::read(&normalise(&record)).map(|game| Imported { is_link, ..game }) {
            Ok(game) if games.contains(&game) => {}
            Ok(game) => games.push(game),
            // A fragment may be a list of something else.
            Err(ImportError::NoMoves | ImportError::NotARecord(_)) => {}
            // A later link must not be taken for the one that was meant.
            Err(error) if games.is_empty() => return Err(error),
            Err(_) => {}
        }
    }
    let count = games.len();
    games.into_iter().next().map(|game| game.first_of(count)).ok_or(ImportError::NoGameInLink)
}

/// Broken escapes stay as they are, for the message to name.
pub fn decoded(text: &str) -> String {
    let once = |text: String, _| percent_decode_str(&text).decode_utf8().map_or(text.clone(), |it| it.to_lowercase());
    (0..MOST_ENCODINGS).fold(text.into(), once)
}

/// Quotes and brackets end a fragment. An address may hold them, as `http://[::1]/` does.
fn is_edge(c: char) -> bool {
    "<>()[]\"'`|“”‘’„«»".contains(c)
}

/// The record in each link that has one, and whether the link is ours.
fn records(text: &str) -> impl Iterator<Item = (String, bool)> {
    let mut rest = text;
    let links = text.split_inclusive(char::is_whitespace).filter_map(move |word| {
        rest = &rest[word.len()..];
        let link = decoded(Some(word.trim_end()).filter(|word| is_meant(word))?);
        let on_site = |&(start, game)| Some((game, link.split_once::<&str>(start)?.1));
        if let Some((game, after)) = OTHER_SITES.iter().find_map(on_site) {
            // PlayOK's fragment is only the move to show.
            let moves = record(after, rest, "&#");
            return Some(starts_with_move(&moves).then(|| (format!("{game} {moves}"), false)));
        }
        // A label may stand before the address, as in `[Game #1](https://…)`.
        let start = ["http", "/#", ".html#"].iter().filter_map(|sign| link.find(sign)).min().unwrap_or(0);
        let (address, after) = link.split_at(start + link[start..].find('#')?);
        let record = record(&after[1..], rest, "&");
        Some(is_ours(address, &record).then_some((record, true)))
    });
    links.take(MOST_LINKS).flatten()
}

/// The record that starts at `after`, which is the end of a link. `rest` is the text that follows the link.
fn record(after: &str, rest: &str, ends: &str) -> String {
    let inside = after.split(|c| is_edge(c) || ends.contains(c)).next().unwrap_or_default();
    if after.is_empty() || inside == after && has_more_moves(rest) {
        format!("{after} {}", decoded(rest))
    } else {
        inside.trim_end_matches(any_of("!?:*…。")).replace('+', " ")
    }
}

/// Any page may have a fragment such as `#12`, `#c3` or `#ultimate`, but none has a list like `#classic,b2`.
fn is_ours(address: &str, record: &str) -> bool {
    let mut words = record.trim_end_matches('.').split(is_separator).filter(|word| !word.is_empty());
    let names_game = words.next().is_some_and(|word| normalise(word).parse::<Game>().is_ok());
    match words.next() {
        Some(second) => names_game || starts_with_move(second),
        // The link to an empty board. Our page is always the index of a folder.
        None => names_game && (address.ends_with('/') || address.contains("/?") || address.contains("/index.html")),
    }
}

fn starts_with_move(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z', b'1'..=b'9', ..])
}

/// Whether moves follow a link, as when it was typed with spaces or broken over lines. They are never dropped.
fn has_more_moves(rest: &str) -> bool {
    let is_more = |word: &str| {
        let word = word.trim_end_matches(|c| is_edge(c) || "!?".contains(c));
        let word = if word.starts_with(char::is_numeric) { word } else { word.trim_end_matches('.') };
        word.ends_with("-forfeits") || !word.is_empty() && word.parse::<Written>().is_ok_and(|it| it.game.is_none())
    };
    let mut words = rest.split_whitespace().map(decoded);
    words.find(|word| !word.chars().all(is_separator)).is_some_and(|word| word.split(is_separator).any(is_more))
}
