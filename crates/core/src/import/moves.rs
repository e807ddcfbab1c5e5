//! A list of moves, with whatever people and programs write around and between them.

use super::{DIGITS, ImportError, Imported, Remark, any_of, lines, numbers, rule};
use crate::record::{O_FIRST, RecordError, Written, forfeit_word, is_separator};
use crate::rules::{Cell, Game, GameError, Mark, Outcome, Position};

/// With fewer moves than this, a cell outside 3×3 may be a typo, so five in a row is not assumed.
const FEWEST_FOR_GOMOKU: usize = 4;
/// Punctuation that joins moves or comments on them.
const SIGNS: &str = ".!?#+*-/>→…";
/// They end a game without saying who won.
const UNKNOWN_RESULTS: [&str; 3] = ["*", "resign", "resigns"];

/// A record that a person may have typed is refused at an illegal move, since they can mend it.
pub fn read(text: &str) -> Result<Imported, ImportError> {
    let list = List::read(text)?;
    let game = list.written.game.map_or_else(|| unnamed_game(&list.written.moves), Ok)?;
    list.replay(game, list.written.game.is_none())?.first_of(list.games).whole()
}

pub fn unnamed_game(moves: &[Cell]) -> Result<Game, ImportError> {
    let first_off = |game: Game| moves.iter().position(|&cell| !game.contains(cell));
    let is_gomoku = moves.len() >= FEWEST_FOR_GOMOKU
        && first_off(Game::GOMOKU).is_none()
        && first_off(Game::FIVE_BY_FIVE).is_some();
    match first_off(Game::CLASSIC) {
        None => Ok(Game::CLASSIC),
        Some(_) if is_gomoku => Ok(Game::GOMOKU),
        Some(index) => Err(ImportError::UnnamedGame { number: index + 1, cell: moves[index] }),
    }
}

pub fn are_legal_in_ultimate(first: Mark, moves: &[Cell]) -> bool {
    Position::new(Game::Ultimate, first).after_all(moves.iter().copied()).is_some()
}

/// The text without what stands in these brackets. One that is never closed stays, to be refused.
pub fn without(text: &str, open: char, close: char) -> String {
    let (mut kept, mut starts) = (String::new(), Vec::new());
    for c in text.chars() {
        if c == open {
            starts.push(kept.len());
        }
        kept.push(c);
        if let Some(start) = starts.pop_if(|_| c == close) {
            kept.truncate(start);
            kept.push(' ');
        }
    }
    kept
}

/// The first game of a text.
pub struct List {
    pub written: Written,
    /// How many the text holds.
    pub games: usize,
    result: Option<Outcome>,
    forfeited_by: Option<Mark>,
}

impl List {
    pub fn read(text: &str) -> Result<Self, ImportError> {
        let text = without(text, '{', '}').replace(any_of("–—"), "-").replace(" wins", "-won").replace(" won", "-won");
        let parts = split_games(&text);
        let Some((Part { words, result }, later)) = parts.split_first() else { return Err(ImportError::NoMoves) };
        // After PlayOK's choice of colours, the result is for the seats and not for X and O.
        let has_swap = words.iter().skip(1).any(|word| is_colour(word));
        let is_filler = |word: &str| has_swap && (is_colour(word) || word == "--") || word.starts_with('$');
        let mut words: Vec<&str> = words.iter().copied().filter(|word| !is_filler(word)).collect();
        let forfeited_by = take_forfeit(&mut words);
        let is_game =
            |written: &Written| written.game.is_some() || written.first == Mark::O || !written.moves.is_empty();
        let games = 1 + later.iter().filter(|part| written(&part.words).as_ref().is_ok_and(is_game)).count();
        let written = written(&words)?;
        if !is_game(&written) && forfeited_by.is_none() {
            return Err(ImportError::NoMoves);
        }
        if numbers::are_in_twos(&text) {
            return Err(ImportError::Numbers);
        }
        Ok(Self { written, games, result: result.filter(|_| !has_swap), forfeited_by })
    }

    pub fn replay(&self, game: Game, is_guess: bool) -> Result<Imported, ImportError> {
        let Written { first, ref moves, .. } = self.written;
        let imported = Imported::replay(game, first, &moves.iter().copied().map(Some).collect::<Vec<_>>());
        if let Some(mark) = self.forfeited_by.filter(|_| imported.record.is_over()) {
            let (number, text) = (moves.len() + 1, forfeit_word(mark).into());
            return Err(ImportError::Record(RecordError::NotAMove { number, text }));
        }
        let may_be_ultimate = is_guess && game == Game::GOMOKU && are_legal_in_ultimate(first, moves);
        let imported = Imported { forfeited_by: self.forfeited_by, ..imported };
        Ok(imported.remark_if(may_be_ultimate, Remark::MayBeUltimate).checked_against(self.result))
    }
}

/// The words of one game.
#[derive(Default)]
struct Part<'a> {
    words: Vec<&'a str>,
    result: Option<Outcome>,
}

/// A game ends at its result, or before a line that starts with a game's name.
fn split_games(text: &str) -> Vec<Part<'_>> {
    let (mut parts, mut part) = (Vec::new(), Part::default());
    for line in lines(text).filter(|line| !line.starts_with("# ")) {
        let words = line.split(|c| is_separator(c) || c == '_' || c == '`').filter(|word| !word.is_empty());
        for (index, word) in words.enumerate() {
            let trimmed = word.trim_matches(any_of("().!"));
            let result = result(trimmed);
            let is_result = result.is_some() || UNKNOWN_RESULTS.contains(&trimmed);
            if (is_result || index == 0 && word.parse::<Game>().is_ok()) && !part.words.is_empty() {
                part.result = result;
                parts.push(std::mem::take(&mut part));
            }
            if !is_result {
                part.words.push(word);
            }
        }
    }
    parts.extend(Some(part).filter(|part| !part.words.is_empty()));
    parts
}

fn result(word: &str) -> Option<Outcome> {
    match word {
        "1-0" | "1:0" | "x-won" | "black-won" => Some(Outcome::Won(Mark::X)),
        "0-1" | "0:1" | "o-won" | "white-won" => Some(Outcome::Won(Mark::O)),
        "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" | "draw" | "tie" => Some(Outcome::Tie),
        _ => None,
    }
}

fn is_colour(word: &str) -> bool {
    word == "white" || word == "black"
}

fn take_forfeit(words: &mut [&str]) -> Option<Mark> {
    let last = words.last_mut()?;
    let before = |mark| Some((mark, last.trim_end_matches('.').strip_suffix(forfeit_word(mark))?));
    let (mark, rest) = Mark::BOTH.into_iter().find_map(before)?;
    *last = rest;
    Some(mark)
}

/// Puts the words into our own form, and reads that.
fn written(words: &[&str]) -> Result<Written, ImportError> {
    let game = words.first().and_then(|word| word.trim_matches(any_of(":#")).parse::<Game>().ok());
    let words = &words[usize::from(game.is_some())..];
    let (first, words) = match words {
        [O_FIRST, rest @ ..] => (Mark::O, rest.to_vec()),
        _ => without_movers(words).unwrap_or_else(|| (Mark::X, words.to_vec())),
    };
    let has_columns = game.is_some_and(Game::marks_fall);
    if let Some(moves) = numbers::read(game, &words).filter(|_| !has_columns) {
        return Ok(Written { game, first, moves: moves? });
    }
    let mut record = game.map(|game| game.to_string()).unwrap_or_default();
    if first == Mark::O {
        record = format!("{record} {O_FIRST}");
    }
    for word in if has_columns { numbers::without_move_numbers(&words) } else { words } {
        record.push(' ');
        record += &if has_columns { word.replace(any_of(SIGNS), " ") } else { bare(word) };
    }
    record.parse().map_err(|error| match (rule::named(&record), error) {
        (Err(unplayed), _) => unplayed,
        (_, RecordError::Game { name, cause: GameError::Unknown }) => ImportError::NotARecord(name),
        (_, RecordError::NotAMove { number: 1, text }) if game.is_none() && !is_like_a_cell(&text) => {
            ImportError::NotARecord(text)
        }
        (_, error) => ImportError::Record(error),
    })
}

fn is_like_a_cell(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word.ends_with(any_of(DIGITS))
}

/// Who starts and the moves, from `o: b2 x: a1`. None unless each move has its mover, and they take turns.
fn without_movers<'a>(words: &[&'a str]) -> Option<(Mark, Vec<&'a str>)> {
    let mover = |word: &str| Mark::BOTH.into_iter().find(|mark| word == format!("{mark}:").to_lowercase());
    let first = mover(words.first()?)?;
    let moves = words.chunks(2).zip([first, first.other()].into_iter().cycle()).map(|(pair, turn)| match *pair {
        [label, cell] if mover(label) == Some(turn) => Some(cell),
        _ => None,
    });
    Some((first, moves.collect::<Option<_>>()?))
}

/// Moves without the signs that join or judge them: `1...h8-i9!?` gives `h8 i9`. Any other word stays as it is.
fn bare(word: &str) -> String {
    let after_number = word.trim_start_matches(any_of(DIGITS));
    let is_numbered = after_number.len() < word.len() && after_number.starts_with(any_of(".)"));
    let moves = if is_numbered { &after_number[1..] } else { word };
    let moves = moves.replace(any_of(SIGNS), " ");
    let is_moves = moves.parse::<Written>().is_ok_and(|it| it.game.is_none() && it.first == Mark::X);
    // A dash alone may be a pass.
    if is_moves && word != "--" { moves } else { word.into() }
}
