//! Reads a sentence phrase by phrase, and checks each against the board. An unknown phrase fails.

use std::collections::BTreeSet;

use tictactoe_core::engine::Value::{self, Loss, Tie, Win};
use tictactoe_core::rules::{Cell, Mark, Outcome, Position};

use crate::board::{Board, names, small_board};
use crate::common::{Minimax, Truth};
use crate::short_wins::wins_within;

/// One phrase's blanks, and the move that it is about.
struct Claim<'a> {
    position: &'a Position,
    after: Position,
    /// The board before and after the move.
    was: Board,
    is: Board,
    cell: Cell,
    me: Mark,
    op: Mark,
    /// None where the game is too big, so that of claims about best play only the short wins are checked.
    minimax: Option<&'a mut Minimax>,
    cells: Vec<Cell>,
    /// The cells that a list only counts.
    others: usize,
    numbers: Vec<usize>,
    name: String,
}

type Check = fn(&mut Claim) -> bool;

/// ME has moved and OP is the opponent. `=` is the move, `@` any cells, `#` a number and `$` the name of a line or
/// a small board. Plurals are read as singulars. The first phrase that fits is taken.
#[rustfmt::skip]
const PHRASES: &[(&str, Check)] = &[
    ("= wins :", |c| c.after.outcome() == Some(Outcome::Won(c.me))),
    ("complete the $", |c| c.fills(c.me)),
    ("make # in a row", |c| c.was.run_lengths(c.cell, c.me) == c.numbers),
    ("complete # line at once", |c| c.was.run_lengths(c.cell, c.me).len() == c.numbers[0]),
    ("take a third board in a line", |c| !c.was.filled_by(c.cell, c.me).is_empty() && c.after.is_over()),
    ("is the last move , and the round is a tie", |c| c.after.outcome() == Some(Outcome::Tie)),
    ("end the round in a tie", |c| c.after.outcome() == Some(Outcome::Tie)),
    ("make a line and lose , as every move left would", |c| c.was.empty().eq(c.was.threats(c.me))),
    ("make a line , which lose", |c| c.after.outcome() == Some(Outcome::Won(c.op))),

    ("force a win in # move", |c| c.wins_in(c.numbers[0])),
    ("force a win", |c| c.played(|truth, _| truth.0 == Win)),
    ("still wins in # move", |c| c.wins_in(c.numbers[0])),
    ("still wins", |c| c.played(|truth, _| truth.0 == Win)),
    ("@ would have won at once", |c| c.cells.iter().all(|&it| !c.position.after(it).unwrap().lines().is_empty())),
    ("OP will run out of safe cell first", |c| c.was.game.is_misere() && c.played(|truth, _| truth.0 == Win)),
    ("Every move here tie with best play", |c| c.count(|truth| truth.0 != Tie).is_none_or(|n| n == 0)),
    ("is as good as any", |c| c.is_best()),
    ("Only = keep the tie", |c| c.count(|truth| truth.0 != Loss).is_none_or(|n| n == 1) && c.has_value(Tie)),
    ("every other move lose", |c| c.count(|truth| truth.0 != Loss).is_none_or(|n| n == 1)),
    ("keep the tie", |c| c.has_value(Tie) && c.is_best()),
    ("while @ would lose", |c| c.named(|truth, _| truth.0 == Loss)),
    ("OP can force a win whatever ME play", |c| c.count(|truth| truth.0 != Loss).is_none_or(|n| n == 0)),
    ("hold out longest", |c| c.is_best()),
    ("does not change that", |c| c.has_value(Loss)),
    ("look strongest", |c| c.is_sensible()),
    ("look the best try", |c| c.is_sensible() && c.has_value(Loss)),
    ("ME’s best try look to be @", |c| c.cells[0] != c.cell && c.position.check(c.cells[0]).is_ok()),

    ("OP can hold a tie", |c| c.has_value(Tie)),
    ("OP can win at once with @ . ME had to block there to hold the tie", |c| {
        let is_only_tie = c.named(|truth, _| truth.0 == Tie) && c.count(|it| it.0 == Tie).is_none_or(|n| n == 1);
        is_only_tie && c.reply_wins()
    }),
    ("OP can win at once with @", |c| c.reply_wins()),
    ("OP can force a win in # move , starting with @", |c| c.reply_wins_in(c.numbers[0])),
    ("OP can force a win in 1 move with @", |c| c.reply_wins_in(1)),
    ("OP can force a win , starting with @", |c| c.replied(|truth, _| truth.0 == Win)),
    ("OP can force a win", |c| c.has_value(Loss)),
    ("OP can play @ and make # threat at once", |c| c.reply_forks()),
    ("OP can block at @ and make # threat at once", |c| c.is.threats(c.me).contains(&c.cells[0]) && c.reply_forks()),
    ("ME could have won at once with @", |c| c.named(|truth, _| truth == (Win, Some(1)))),
    ("ME could have won in # move with @", |c| c.named(|truth, c| wins_in(truth, c.numbers[0]))),
    ("ME could have won with @", |c| c.named(|truth, _| truth.0 == Win)),
    ("ME could have held the tie with @", |c| c.named(|truth, _| truth.0 == Tie)),

    ("OP has # threat , at @", |c| c.lists(&c.was.threats(c.op)) && c.was.threats(c.op).len() == c.numbers[0]),
    ("= block only one", |c| c.was.threats(c.op).len() == c.is.threats(c.op).len() + 1),
    ("block none", |c| c.was.threats(c.op) == c.is.threats(c.op)),
    ("block OP’s $", |c| c.fills(c.op)),
    ("block OP’s open three", |c| c.was.open_threes(c.op) > 0 && c.is.open_threes(c.op) == 0),
    ("block OP and", |c| c.was.threats(c.op).contains(&c.cell)),
    ("make # threat at once , at @", |c| {
        let threats = c.is.threats(c.me);
        c.was.threats(c.me).is_empty() && threats.len() == c.numbers[0] && c.lists(&threats)
    }),
    ("OP can block only one", |c| c.is.threats(c.op).is_empty()),
    ("make OP block at @ , and then @ make # threat at once", |c| {
        let forked = c.is.with(c.cells[0], c.op).with(c.cells[1], c.me);
        c.forces() && forked.threats(c.me).len() >= 2 && forked.threats(c.op).is_empty()
    }),
    ("make OP block at @ instead of forking at @", |c| {
        let forces = c.forces();
        let reply = c.cells.remove(0);
        forces && c.lists(&c.is.forks(c.op)) && !c.is.forks(c.op).contains(&reply)
    }),
    ("make OP block at @", |c| c.forces()),
    ("stop a fork : OP could make # threat there", |c| c.stops_fork(c.cell)),
    ("stop a fork : OP could make # threat with @", |c| c.stops_fork(c.cells[0])),
    ("make an open three", |c| c.is.open_threes(c.me) > c.was.open_threes(c.me)),
    ("prepare # threat at once with @", |c| c.is.forks(c.me).contains(&c.cells[0])),
    ("give ME # mark in a line with room for #", |c| {
        c.is.open(c.cell, c.me).any(|line| [c.is.held(line, c.me), line.len()] == c.numbers[..])
    }),
    ("spoil a line in which OP has # mark", |c| c.was.open(c.cell, c.op).any(|it| c.was.held(it, c.op) == c.numbers[0])),
    ("is on the most line that ME can still fill ( # )", |c| {
        let lines = |cell| c.was.open(cell, c.me).count();
        lines(c.cell) == c.numbers[0] && c.was.empty().map(lines).max() == Some(c.numbers[0])
    }),
    ("is on # line that ME can still fill", |c| c.was.open(c.cell, c.me).count() == c.numbers[0]),
    ("close # line that OP could still fill", |c| c.was.open(c.cell, c.op).count() == c.numbers[0]),
    ("change no line that can still be won", |c| c.was.open(c.cell, c.me).chain(c.was.open(c.cell, c.op)).count() == 0),

    ("keep away from ME’s other mark", |c| {
        c.was.game.cells().all(|it| it.distance(c.cell) > 1 || c.was.at(it) != Some(c.me))
    }),
    ("make no line", |c| !c.after.is_over()),
    ("is safe , and leave OP # safe cell", |c| !c.after.is_over() && c.safe_replies() == c.numbers[0]),
    ("leave OP only move that make a line", |c| !c.after.is_over() && c.safe_replies() == 0),

    ("wins the $ board", |c| c.name == small_board(c.cell) && !c.was.filled_by(c.cell, c.me).is_empty()),
    ("block OP’s line in the $ board", |c| c.name == small_board(c.cell) && !c.was.filled_by(c.cell, c.op).is_empty()),
    ("threaten to win the $ board", |c| {
        c.name == small_board(c.cell) && c.is.open(c.cell, c.me).any(|line| c.is.held(line, c.me) == 2)
    }),
    ("let OP play in any open board", |c| c.after.confined_to().is_none()),
    ("send OP to the $ board", |c| c.after.legal_moves().into_iter().all(|reply| small_board(reply) == c.name)),
    ("avoid giving a free move", |c| c.position.children().any(|(_, it)| !it.is_over() && it.confined_to().is_none())),
    ("which OP cannot win next move", |c| c.after.legal_moves().iter().all(|it| !c.is.threats(c.op).contains(it))),
    ("where OP has no mark yet", |c| c.is.held(&c.after.confined_to().unwrap().cells(), c.op) == 0),
];

/// Words that claim nothing.
const GLUE: [&str; 11] = ["=", "After", "It", "it", "and", "but", "though", "so", ",", ".", ":"];

fn wins_in(truth: Truth, own_moves: usize) -> bool {
    truth.0 == Win && truth.1.map(|plies| usize::from(plies.div_ceil(2))) == Some(own_moves)
}

/// Whether the move that led to `after` wins in exactly so many of its player's moves. Past two, it is not checked.
fn could_win_in(after: &Position, own_moves: usize) -> bool {
    let wins_in = |moves: usize| moves > 0 && wins_within(after, after.turn().other(), 2 * moves as u16 - 1);
    own_moves > 2 || wins_in(own_moves) && !wins_in(own_moves - 1)
}

impl Claim<'_> {
    fn wins_in(&mut self, own_moves: usize) -> bool {
        self.played(|truth, _| wins_in(truth, own_moves)) && could_win_in(&self.after, own_moves)
    }

    fn reply_wins_in(&mut self, own_moves: usize) -> bool {
        self.replied(|truth, _| wins_in(truth, own_moves))
            && could_win_in(&self.after.after(self.cells[0]).unwrap(), own_moves)
    }

    /// It misses no win in one move, and allows none that another move would have stopped.
    fn is_sensible(&self) -> bool {
        let loses = |after: &Position| wins_within(after, self.op, 1);
        !wins_within(self.position, self.me, 1)
            && (!loses(&self.after) || self.position.children().all(|(_, it)| loses(&it)))
    }

    fn holds(&mut self, position: &Position, cells: &[Cell], test: impl Fn(Truth, &Self) -> bool) -> bool {
        cells.iter().all(|&cell| {
            let truth = self.minimax.as_mut().map(|minimax| minimax.of_move(position, cell));
            position.check(cell).is_ok() && truth.is_none_or(|truth| test(truth, self))
        })
    }

    fn played(&mut self, test: impl Fn(Truth, &Self) -> bool) -> bool {
        self.holds(self.position, &[self.cell], test)
    }

    fn named(&mut self, test: impl Fn(Truth, &Self) -> bool) -> bool {
        let fitting = self.position.legal_moves().into_iter().filter(|&it| self.holds(self.position, &[it], &test));
        fitting.count() >= self.cells.len() + self.others && self.holds(self.position, &self.cells.clone(), test)
    }

    fn replied(&mut self, test: impl Fn(Truth, &Self) -> bool) -> bool {
        self.holds(&self.after.clone(), &self.cells.clone(), test)
    }

    fn has_value(&mut self, value: Value) -> bool {
        self.played(|truth, _| truth.0 == value)
    }

    fn is_best(&mut self) -> bool {
        self.minimax
            .as_mut()
            .is_none_or(|minimax| minimax.of_move(self.position, self.cell) == minimax.of(self.position))
    }

    fn count(&mut self, test: impl Fn(Truth) -> bool) -> Option<usize> {
        let minimax = self.minimax.as_mut()?;
        Some(self.position.legal_moves().into_iter().filter(|&it| test(minimax.of_move(self.position, it))).count())
    }

    fn lists(&self, cells: &BTreeSet<Cell>) -> bool {
        self.cells.iter().all(|cell| cells.contains(cell)) && self.cells.len() + self.others == cells.len()
    }

    fn fills(&self, mark: Mark) -> bool {
        self.was.filled_by(self.cell, mark).iter().any(|line| names(self.was.game, line).contains(&self.name))
    }

    fn forces(&self) -> bool {
        self.is.threats(self.me) == [self.cells[0]].into() && self.is.threats(self.op).is_empty()
    }

    fn reply_wins(&self) -> bool {
        self.after.after(self.cells[0]).unwrap().outcome() == Some(Outcome::Won(self.op))
    }

    fn reply_forks(&self) -> bool {
        let replied = self.is.with(self.cells[0], self.op);
        replied.threats(self.op).len() >= 2 && replied.threats(self.me).is_empty()
    }

    fn stops_fork(&self, at: Cell) -> bool {
        self.was.forks(self.op).contains(&at) && self.is.forks(self.op).is_empty()
    }

    fn safe_replies(&self) -> usize {
        self.is.empty().count() - self.is.threats(self.op).len()
    }

    /// Fills the blanks if the words start with the phrase, and gives the words that are left.
    fn read<'w>(&mut self, phrase: &str, mut words: &'w [String]) -> Option<&'w [String]> {
        const NAMING: [&str; 11] = [
            "top",
            "middle",
            "bottom",
            "left",
            "right",
            "left-hand",
            "right-hand",
            "centre",
            "row",
            "column",
            "diagonal",
        ];
        self.cells.clear();
        self.numbers.clear();
        self.others = 0;
        let spelt = |word: &str| ["two", "three", "four", "five", "six"].iter().position(|&it| it == word);
        let number = |word: &str| spelt(word).map(|place| place + 2).or(word.parse().ok());
        for part in phrase.split(' ') {
            let word = words.first()?.as_str();
            let mut length = 1;
            match part {
                "#" => self.numbers.push(number(word)?),
                "$" => {
                    length = words.iter().position(|word| !NAMING.contains(&word.as_str())).filter(|&it| it > 0)?;
                    self.name = words[..length].join(" ");
                }
                "@" => length = self.read_cells(words)?,
                _ => {
                    let named = part.replace('=', &self.cell.to_string());
                    let named = named.replace("OP", &self.op.to_string()).replace("ME", &self.me.to_string());
                    (word == named || word.strip_suffix('s') == Some(&named)).then_some(())?;
                }
            }
            words = &words[length..];
        }
        Some(words)
    }

    /// Reads "a1", "a1, b2 or c3" or "a1, b2, c3 or 4 others", and says how many words that was.
    fn read_cells(&mut self, words: &[String]) -> Option<usize> {
        self.cells.push(Cell::parse(&words[0])?);
        let mut length = 1;
        while let [joiner, next, rest @ ..] = &words[length..]
            && [",", "or", "and"].contains(&joiner.as_str())
        {
            if let Some(cell) = Cell::parse(next) {
                self.cells.push(cell);
                length += 2;
            } else if rest.first().is_some_and(|word| word == "others") {
                self.others = next.parse().ok()?;
                return Some(length + 3);
            } else {
                break;
            }
        }
        Some(length)
    }
}

/// Checks all that a sentence says about a move, and gives the phrases that it was made of.
pub fn check(sentence: &str, position: &Position, cell: Cell, minimax: Option<&mut Minimax>) -> Vec<&'static str> {
    let spaced =
        [",", ".", ":", "(", ")"].iter().fold(sentence.to_owned(), |text, it| text.replace(it, &format!(" {it} ")));
    let all_words: Vec<String> = spaced.split_whitespace().map(String::from).collect();
    let (after, me) = (position.after(cell).unwrap(), position.turn());
    let (was, is) = (Board::of(position), Board::of(&after));
    let (cells, numbers, name) = Default::default();
    let mut claim =
        Claim { position, after, was, is, cell, me, op: me.other(), minimax, cells, others: 0, numbers, name };
    let (mut words, mut found) = (all_words.as_slice(), Vec::new());
    while !words.is_empty() {
        let fitting = PHRASES.iter().find_map(|&(phrase, check)| Some((phrase, check, claim.read(phrase, words)?)));
        if let Some((phrase, check, rest)) = fitting {
            assert!(check(&mut claim), "{position}: \"{phrase}\" is false in \"{sentence}\"");
            found.push(phrase);
            words = rest;
        } else {
            let rest = GLUE.iter().find_map(|glue| claim.read(glue, words));
            words = rest.unwrap_or_else(|| panic!("{position}: cannot read {words:?} in \"{sentence}\""));
        }
    }
    assert!(!found.is_empty(), "{position}: \"{sentence}\" says nothing");
    found
}
