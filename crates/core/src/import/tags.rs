//! Moves under tags, as in chess's PGN: PlayOK's five in a row, UPGN's Ultimate, and any of our games.

use super::moves::{self, List};
use super::{ImportError, Imported, any_of, five, names, rule};
use crate::record::Written;
use crate::rules::{Cell, Game, LineRule, Shape};

/// In PlayOK's `[GameType "61,15"]`, before the board's size.
const PLAYOK_GOMOKU: [&str; 2] = ["60", "61"];
/// This many moves are rarely all legal in Ultimate by chance.
const MOVES_CHECKED: usize = 4;

/// A name and its value.
type Tag<'a> = (&'a str, &'a str);

pub fn is_meant(text: &str) -> bool {
    split_tag(text).is_some()
}

pub fn read(text: &str) -> Result<Imported, ImportError> {
    let (tags, body, mut rest) = split_game(text);
    let mut games = 1;
    while !rest.is_empty() {
        games += 1;
        rest = split_game(rest).2;
    }
    let value = |wanted: &str| tags.iter().find(|&&(name, _)| name == wanted).map(|&(_, value)| value);
    let (mut named, mut rule) = (None, None);
    for name in ["game", "variant", "rule", "rules", "opening"].into_iter().filter_map(value) {
        rule = rule::named(name)?.or(rule);
        named = names::with_standard_name(name).parse().ok().or(named);
    }
    if value("fen").is_some() {
        return Err(ImportError::OtherGame);
    }
    let list = List::read(&moves::without(body, '(', ')'))?;
    // Its older files, from when it was called Kurnik, have no type.
    let is_playok = value("site").is_some_and(|site| site.contains("playok") || site.contains("kurnik"));
    if is_playok && chooses_fifth_move(&list.written.moves) {
        return Err(ImportError::UnplayedRule(rule::RENJU));
    }
    if let Some(kind) = value("gametype") {
        named = Some(playok(kind)?);
    }
    let rule = rule.or(is_playok.then_some(LineRule::Exact));
    let is_upgn = value("x").is_some() && value("o").is_some() && is_ultimate(&list.written);
    let named = list.written.game.or(named).or(is_upgn.then_some(Game::Ultimate));
    let game = match (named.map_or_else(|| moves::unnamed_game(&list.written.moves), Ok)?, rule) {
        (Game::GOMOKU, rule) => {
            let board = value("size").or(value("boardsize")).map_or(Ok(Shape::GOMOKU), five::board)?;
            Game::Grid(board.with_rule(rule.unwrap_or(LineRule::Wins)))
        }
        (game, _) => game,
    };
    list.replay(game, named.is_none())?.first_of(games.max(list.games)).refuse_if_no_moves()
}

fn playok(kind: &str) -> Result<Game, ImportError> {
    let mut parts = kind.split(',').map(str::trim);
    if !parts.next().is_some_and(|number| PLAYOK_GOMOKU.contains(&number)) {
        return Err(ImportError::OtherGame);
    }
    Ok(Game::Grid(parts.next().map_or(Ok(Shape::GOMOKU), five::board)?.with_rule(LineRule::Exact)))
}

/// In Renju, Black offers two fifth moves, and PlayOK then writes one of them again.
fn chooses_fifth_move(moves: &[Cell]) -> bool {
    matches!(moves, [_, _, _, _, one, other, chosen, ..] if chosen == one || chosen == other)
}

/// UPGN has no tag for its game, and any game may have players called X and O.
fn is_ultimate(Written { first, moves, .. }: &Written) -> bool {
    let fit = |game: Game| moves.iter().all(|&cell| game.contains(cell));
    let opening = &moves[..moves.len().min(MOVES_CHECKED)];
    !fit(Game::CLASSIC) && moves::are_legal_in_ultimate(*first, opening)
}

/// The tag at the start of the text, such as `[x "ada"]`, and what follows it.
fn split_tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let inside = text.trim_start().strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b == b'_').count());
    let quoted = rest.trim_start().strip_prefix(any_of("\"“")).filter(|_| !name.is_empty())?;
    // A value may hold brackets, and quotes that nobody escaped.
    let closes = |&(index, _): &(usize, &str)| quoted[..index].trim_end().ends_with(any_of("\"”"));
    let (end, _) = quoted.match_indices(']').find(closes)?;
    Some(((name, quoted[..end].trim_end().trim_end_matches(any_of("\"”")).trim()), &quoted[end + 1..]))
}

/// The first game's tags and moves, and the games after it.
fn split_game(text: &str) -> (Vec<Tag<'_>>, &str, &str) {
    let (mut tags, mut rest) = (Vec::new(), text);
    while let Some((tag, after)) = split_tag(rest) {
        tags.push(tag);
        rest = after;
    }
    let mut is_comment = false;
    let next_tag = rest.find(|c| {
        is_comment = c == '{' || is_comment && c != '}';
        c == '[' && !is_comment
    });
    // A bracket that starts no tag stays among the moves, which refuse it.
    let (body, later) = rest.split_at(next_tag.filter(|&index| is_meant(&rest[index..])).unwrap_or(rest.len()));
    (tags, body, later)
}
