//! Smart Game Format: `(;GM[4]SZ[15];B[hh];W[ig])`. Black is X.

mod tree;

pub use tree::MAX_DEPTH;
use tree::Property;

use super::{DIGITS, ImportError, Imported, Remark, any_of, arrange, five, rule};
use crate::decode;
use crate::record::printable;
use crate::rules::{Cell, Game, LineRule, Mark, Outcome, Shape};

/// Values of `GM`.
const GO: &str = "1";
const HEX: &str = "11";

/// Only Renju's openings have these: the fifth moves on offer at iwzq.com, and Gomoku Quest's first stones.
const RENJU_PROPERTIES: [&str; 3] = ["5a", "qpr", "qslw"];

/// The text from its first game on, if it is SGF.
pub fn start(text: &str) -> Option<&str> {
    let is_all_sgf = text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(any_of(";(")));
    if is_all_sgf { Some(text) } else { tree::start(text) }
}

/// The text in the encoding that its `CA` names. `ascii` is the same bytes, of which only the ASCII can be trusted.
pub fn decoded(bytes: &[u8], ascii: &str) -> Option<String> {
    // It is only searched for, since the values before it cannot be read without it.
    let lower = ascii.to_ascii_lowercase();
    let (label, _) = start(&lower)?.split_once("ca[")?.1.split_once(']')?;
    // A wrong label, or a name that was cut in mid-character, takes the `]` after it for half of a character.
    decode::text(bytes, label).filter(|text| tree::count_value_ends(text) == tree::count_value_ends(ascii))
}

pub fn read(text: &str, is_unicode: bool) -> Result<Imported, ImportError> {
    let game = tree::main_line(text);
    let length = text.len() - game.as_ref().map_or(0, |(_, rest)| rest.len());
    if !is_unicode && tree::has_unclear_bracket(text, length) {
        return Err(ImportError::UnclearEncoding);
    }
    let (properties, rest) = game?;
    // The format's early versions also allow whole words.
    let value = |names: [&str; 2]| {
        properties.iter().find(|(name, value)| names.contains(name) && !value.is_empty()).map(|&(_, value)| value)
    };
    let number = value(["gm", "game"]);
    let says_five_in_a_row = match number {
        Some("4") => true,
        Some(HEX) if properties.iter().any(is_of_hex) => return Err(ImportError::LooksLikeHex),
        // Programs for five in a row write these other games' numbers all the same.
        None | Some(GO | "5" | HEX) => false,
        Some(_) => return Err(ImportError::OtherGame),
    };
    if properties.iter().any(|(name, _)| RENJU_PROPERTIES.contains(name)) {
        return Err(ImportError::UnplayedRule(rule::RENJU));
    }
    let rule = value(["ru", "rules"]).map_or(Ok(None), rule)?;
    let size = value(["sz", "size"]);
    let board = size.map_or(Ok(Shape::GOMOKU), five::board)?;
    let other_game = if number == Some(HEX) { ImportError::LooksLikeHex } else { ImportError::LooksLikeGo };

    let stones = Stones::gather(&properties, board)?;
    if size.is_none() && stones.moves.iter().any(|(cell, _)| cell.is_none()) {
        return Err(if says_five_in_a_row { ImportError::NoBoardSize } else { other_game });
    }
    let to_play = value(["pl", "player"]).and_then(colour);
    let imported = stones.replay(board, rule, to_play);
    let whole = imported.as_ref().ok().filter(|it| it.breach.is_none());
    let has_komi = properties.iter().any(is_of_go);
    // Go's own board is 19×19 unless the file says otherwise.
    let may_be_go =
        !says_five_in_a_row && (board != Shape::GOMOKU || size.is_none() && (has_komi || number == Some(GO)));
    if may_be_go && (whole.is_none() || has_komi) {
        return Err(other_game);
    }
    let is_in_doubt = may_be_go && !whole.is_some_and(|it| it.record.is_over());
    let result = value(["re", "result"]).and_then(result);
    imported?
        .remark_if(is_in_doubt, Remark::MayBeGo)
        .checked_against(result)
        .first_of(1 + count_games(rest)?)
        .refuse_if_no_moves()
}

/// Komi or a handicap. Programs that play both games leave them blank or 0 for five in a row.
fn is_of_go(&(name, value): &Property) -> bool {
    matches!(name, "km" | "ha") && value.contains(any_of("123456789"))
}

/// The program or the event is named for Hex, or a move is written in Hex's way, as `h8` or `swap-pieces`.
fn is_of_hex(&(name, value): &Property) -> bool {
    matches!(name, "ap" | "ev" | "ru") && value.contains("hex")
        || colour(name).is_some() && (value.ends_with(any_of(DIGITS)) || value.starts_with("swap"))
}

fn count_games(mut rest: &str) -> Result<usize, ImportError> {
    let mut count = 0;
    while let Some(game) = tree::start(rest) {
        count += 1;
        rest = match tree::main_line(game) {
            Ok((_, after)) => after,
            Err(ImportError::TooDeep) => return Err(ImportError::TooDeep),
            // Damage to a later game does not spoil the first.
            Err(_) => "",
        };
    }
    Ok(count)
}

/// Match managers write Gomocup's number for the rule, which is a sum of bits. Yixin's number for Renju is 2.
fn rule(value: &str) -> Result<Option<LineRule>, ImportError> {
    rule::named(match value.parse::<u8>() {
        Ok(bits) if bits & 4 != 0 || bits == 2 => "renju",
        Ok(bits) if bits & 8 != 0 => "caro",
        Ok(bits) if bits & 1 != 0 => "standard",
        Ok(0) => "freestyle",
        _ => value,
    })
}

fn colour(name: &str) -> Option<Mark> {
    match name {
        "b" | "black" => Some(Mark::X),
        "w" | "white" => Some(Mark::O),
        _ => None,
    }
}

fn result(value: &str) -> Option<Outcome> {
    match value {
        "0" | "draw" => Some(Outcome::Tie),
        "黑胜" | "黑勝" => Some(Outcome::Won(Mark::X)),
        "白胜" | "白勝" => Some(Outcome::Won(Mark::O)),
        _ => colour(value.split_once('+')?.0).map(Outcome::Won),
    }
}

/// Two letters: the column, and the row from the top.
fn point(value: &str) -> Result<[u8; 2], ImportError> {
    match *value.as_bytes() {
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => Ok([col - b'a', row - b'a']),
        _ => Err(ImportError::Garbled(printable(value))),
    }
}

#[derive(Default)]
struct Stones {
    /// Put on the board before play, in no order.
    set_up: Vec<(Cell, Mark)>,
    moves: Vec<(Option<Cell>, Mark)>,
}

impl Stones {
    fn gather(properties: &[Property], board: Shape) -> Result<Self, ImportError> {
        let mut stones = Self::default();
        for &(name, value) in properties {
            let is_pass = matches!(value, "" | "pass") || value == "tt" && five::cell(board, 19, 19).is_none();
            match (name, colour(name)) {
                _ if is_pass => {}
                ("ab" | "addblack", _) => stones.set(board, value, Some(Mark::X))?,
                ("aw" | "addwhite", _) => stones.set(board, value, Some(Mark::O))?,
                ("ae" | "addempty", _) => stones.set(board, value, None)?,
                (_, Some(mark)) => {
                    let [col, row] = point(value)?;
                    stones.moves.push((five::cell(board, col, row), mark));
                }
                (_, None) => {}
            }
        }
        Ok(stones)
    }

    /// Fills or clears a point, or a rectangle such as `aa:cb`.
    fn set(&mut self, board: Shape, value: &str, mark: Option<Mark>) -> Result<(), ImportError> {
        if !self.moves.is_empty() {
            return Err(ImportError::Edited);
        }
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let corner = |text| {
            let [col, row] = point(text)?;
            five::cell(board, col, row).ok_or_else(|| ImportError::Garbled(printable(value)))
        };
        let (from, to) = (corner(from)?, corner(to)?);
        let cols = from.col.min(to.col)..=from.col.max(to.col);
        let rows = from.row.min(to.row)..=from.row.max(to.row);
        self.set_up.retain(|(cell, _)| !cols.contains(&cell.col) || !rows.contains(&cell.row));
        if let Some(mark) = mark {
            for row in rows {
                self.set_up.extend(cols.clone().map(|col| (Cell::new(col, row), mark)));
            }
        }
        Ok(())
    }

    fn replay(&self, board: Shape, rule: Option<LineRule>, to_play: Option<Mark>) -> Result<Imported, ImportError> {
        let next = self.moves.first().map(|&(_, mark)| mark).or(to_play);
        let game = Game::Grid(board.with_rule(rule.unwrap_or(LineRule::Wins)));
        let start = arrange::position(game, &self.set_up, next.unwrap_or(Mark::X))?;
        let mut moves: Vec<_> = start.moves().iter().copied().map(Some).collect();
        let out_of_turn = |moves: &[_]| ImportError::OutOfTurn { number: moves.len() + 1 };
        if next.is_some_and(|next| next != start.turn()) {
            return Err(out_of_turn(&moves));
        }
        for &(cell, mark) in &self.moves {
            if mark != start.mover(moves.len()) {
                return Err(out_of_turn(&moves));
            }
            moves.push(cell);
        }
        Ok(five::replay(board, rule, start.first(), &moves).remark_if(self.set_up.len() > 2, Remark::OrderMadeUp))
    }
}
