//! Reads a sentence phrase by phrase, and checks each against the board. An unknown phrase fails.

use tictactoe_core::engine::Value::{self, Loss, Tie, Win};
use tictactoe_core::engine::can_estimate;
use tictactoe_core::rules::{Cell, Game, Mark, Outcome, Position};

use crate::board::{Board, names, small_board};
use crate::common::{Minimax, Truth};
use crate::short_wins::{wins_at, wins_within};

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
    named: Cell,
    numbers: Vec<usize>,
    name: String,
}

type Check = fn(&mut Claim) -> bool;

/// ME has moved and OP is the opponent. `=` is the move, `@` any cell, `#` a number and `$` the name of a line or
/// a small board. Plurals are read as singulars. The first phrase that fits is taken.
#[rustfmt::skip]
const PHRASES: &[(&str, Check)] = &[
    ("It wins : OP will have to make a line first", |c| c.was.game.is_misere() && c.has_value(Win)),
    ("It wins :", |c| c.after.outcome() == Some(Outcome::Won(c.me))),
    ("finishes the $", |c| c.fills(c.me)),
    ("make # in a row", |c| c.was.run_lengths(c.cell, c.me) == c.numbers),
    ("finishes # line at once", |c| c.was.run_lengths(c.cell, c.me).len() == c.numbers[0]),
    ("that is three board in a line", |c| !c.was.filled_by(c.cell, c.me).is_empty() && c.after.is_over()),
    ("is the last move , so the round is a tie", |c| c.after.outcome() == Some(Outcome::Tie)),
    ("end the round in a tie", |c| c.after.outcome() == Some(Outcome::Tie)),
    ("Every cell left make a line , and that lose", |c| c.was.empty().eq(c.was.threats(c.me))),
    ("make a line , and that lose", |c| c.after.outcome() == Some(Outcome::Won(c.op))),

    ("wins in # move , and OP cannot stop it", |c| c.wins_in(c.numbers[0])),
    ("That wins in # move", |c| c.wins_in(c.numbers[0])),
    ("lead to a sure win", |c| c.has_value(Win)),
    ("still wins", |c| c.has_value(Win)),
    ("No move lose here", |c| c.count(|truth| truth.0 == Loss).is_none_or(|n| n == 0)),
    ("Every other move lose", |c| c.count(|truth| truth.0 != Loss).is_none_or(|n| n == 1) && c.has_value(Tie)),
    ("keep ME safe", |c| c.has_value(Tie) && c.is_best()),
    ("OP can still win for sure", |c| c.count(|truth| truth.0 != Loss).is_none_or(|n| n == 0)),
    ("Now OP can win for sure", |c| c.has_value(Loss)),
    ("OP can win for sure", |c| c.count(|truth| truth.0 != Loss).is_none_or(|n| n == 0)),
    ("this hold out longest", |c| c.is_best()),
    ("look best", |c| c.is_sensible()),
    ("this look the best try", |c| c.is_sensible() && c.has_value(Loss)),
    ("The best try look to be @", |c| c.named != c.cell && c.position.check(c.named).is_ok()),
    ("This move may win too , but that is not proven", |c| c.minimax.is_none()),
    ("seem to help OP a lot , but that is only an estimate", |c| c.minimax.is_none()),

    ("OP can get a tie", |c| c.has_value(Tie)),
    ("OP can win at once with @ . ME had to block there", |c| {
        let holds_for_now = !wins_within(&c.position.after(c.named).unwrap(), c.op, 1);
        wins_at(&c.after, c.named) && if can_estimate(c.after.game()) { holds_for_now } else { c.instead(|it, _| it.0 != Loss) }
    }),
    ("OP can win at once with @", |c| wins_at(&c.after, c.named)),
    ("OP can take @ and be sure to win in # move", |c| c.reply_wins_in(c.numbers[0])),
    ("OP can take @ and be sure to win", |c| c.replied(|truth, _| truth.0 == Win)),
    ("OP can take @ and make # threat at once", |c| c.reply_forks()),
    ("OP can block at @ and make # threat at once", |c| c.is.threats(c.me).contains(&c.named) && c.reply_forks()),
    ("ME could have won at once with @", |c| wins_at(c.position, c.named)),
    ("ME could have won in # move with @", |c| c.instead(|truth, c| wins_in(truth, c.numbers[0]))),
    ("ME could have held out with @", |c| {
        let loses_within = |position: &Position, plies| wins_within(position, c.op, plies);
        let loss = [1, 3].into_iter().find(|&plies| loses_within(&c.after, plies)).unwrap_or(3);
        !loses_within(&c.position.after(c.named).unwrap(), loss)
    }),
    ("ME could have won with @", |c| c.instead(|truth, _| truth.0 == Win)),
    ("ME would have been safe with @", |c| c.instead(|truth, _| truth.0 == Tie)),

    ("OP can win in # place", |c| c.was.threats(c.op).len() == c.numbers[0]),
    ("it block only one", |c| c.was.threats(c.op).len() == c.is.threats(c.op).len() + 1),
    ("block none of them", |c| c.was.threats(c.op) == c.is.threats(c.op)),
    ("block OP’s $", |c| c.fills(c.op)),
    ("block OP’s three , which had room at both end", |c| c.was.open_threes(c.op) > 0 && c.is.open_threes(c.op) == 0),
    ("block OP and", |c| c.was.threats(c.op).contains(&c.cell)),
    ("make # threat at once", |c| c.was.threats(c.me).is_empty() && c.is.threats(c.me).len() == c.numbers[0]),
    ("OP can block only one", |c| c.is.threats(c.op).is_empty()),
    ("make OP block , and then ME can make # threat at once", |c| {
        c.forced_reply().map(|reply| c.is.with(reply, c.op)).is_some_and(|blocked| {
            blocked.forks(c.me).into_iter().any(|fork| blocked.with(fork, c.me).threats(c.op).is_empty())
        })
    }),
    ("make OP block , with no time to make # threat", |c| {
        !c.was.forks(c.op).is_empty() && c.forced_reply().is_some_and(|reply| !c.is.forks(c.op).contains(&reply))
    }),
    ("make OP block", |c| c.forced_reply().is_some()),
    ("stop OP from making # threat at once", |c| !c.was.forks(c.op).is_empty() && c.is.forks(c.op).is_empty()),
    ("make a three with room at both end", |c| c.is.open_threes(c.me) > c.was.open_threes(c.me)),
    ("get ready to make # threat at once", |c| !c.is.forks(c.me).is_empty()),
    ("give ME # mark on one line", |c| c.is.open(c.cell, c.me).any(|line| c.is.held(line, c.me) == c.numbers[0])),
    ("spoil one of OP’s line", |c| c.was.open(c.cell, c.op).any(|line| c.was.held(line, c.op) > 0)),
    ("is on # free line", |c| c.was.open(c.cell, c.me).count() == c.numbers[0]),

    ("keep the mark apart", |c| c.was.game.cells().all(|it| it.distance(c.cell) > 1 || c.was.at(it) != Some(c.me))),
    ("leave OP # cell that make no line", |c| !c.after.is_over() && c.safe_replies() == c.numbers[0]),
    ("leave OP only one cell that make no line", |c| !c.after.is_over() && c.safe_replies() == 1),
    ("leave OP only cell that make a line", |c| !c.after.is_over() && c.safe_replies() == 0),

    ("keep OP from winning the game next move", |c| {
        !wins_within(&c.after, c.op, 1) && c.position.children().any(|(_, it)| wins_within(&it, c.op, 1))
    }),
    ("wins the $ board", |c| c.name == small_board(c.cell) && !c.was.filled_by(c.cell, c.me).is_empty()),
    ("block OP’s line in the $ board", |c| c.name == small_board(c.cell) && !c.was.filled_by(c.cell, c.op).is_empty()),
    ("make a threat in the $ board", |c| {
        c.name == small_board(c.cell) && c.is.open(c.cell, c.me).any(|line| c.is.held(line, c.me) == 2)
    }),
    ("let OP play in any open board", |c| c.after.confined_to().is_none()),
    ("send OP to the $ board", |c| c.after.legal_moves().into_iter().all(|reply| small_board(reply) == c.name)),
    ("give no free choice", |c| c.after.confined_to().is_some()),
    ("which OP cannot win yet", |c| c.after.legal_moves().iter().all(|it| !c.is.threats(c.op).contains(it))),
];

/// Words that claim nothing.
const GLUE: [&str; 10] = ["Take =", "Try =", "Now", "That", "It", "it", "and", "but", ",", "."];

/// From a1.
const PLACES: [&str; 9] = [
    "bottom left corner",
    "bottom edge",
    "bottom right corner",
    "left edge",
    "centre",
    "right edge",
    "top left corner",
    "top edge",
    "top right corner",
];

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
            && could_win_in(&self.after.after(self.named).unwrap(), own_moves)
    }

    /// It misses no win in one move, and allows none that another move would have stopped.
    fn is_sensible(&self) -> bool {
        let loses = |after: &Position| wins_within(after, self.op, 1);
        !wins_within(self.position, self.me, 1)
            && (!loses(&self.after) || self.position.children().all(|(_, it)| loses(&it)))
    }

    fn holds(&mut self, position: &Position, cell: Cell, test: impl Fn(Truth, &Self) -> bool) -> bool {
        let truth = self.minimax.as_mut().map(|minimax| minimax.of_move(position, cell));
        position.check(cell).is_ok() && truth.is_none_or(|truth| test(truth, self))
    }

    fn played(&mut self, test: impl Fn(Truth, &Self) -> bool) -> bool {
        self.holds(self.position, self.cell, test)
    }

    fn instead(&mut self, test: impl Fn(Truth, &Self) -> bool) -> bool {
        self.holds(self.position, self.named, test)
    }

    fn replied(&mut self, test: impl Fn(Truth, &Self) -> bool) -> bool {
        self.holds(&self.after.clone(), self.named, test)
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

    fn fills(&self, mark: Mark) -> bool {
        self.was.filled_by(self.cell, mark).iter().any(|line| names(self.was.game, line).contains(&self.name))
    }

    fn forced_reply(&self) -> Option<Cell> {
        let threats = self.is.threats(self.me);
        threats.first().copied().filter(|_| threats.len() == 1 && self.is.threats(self.op).is_empty())
    }

    fn reply_forks(&self) -> bool {
        let replied = self.is.with(self.named, self.op);
        replied.threats(self.op).len() >= 2 && replied.threats(self.me).is_empty()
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
        self.numbers.clear();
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
                "@" => self.named = Cell::parse(word)?,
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
}

/// Checks all that a sentence says about a move, and gives the phrases that it was made of.
pub fn check(sentence: &str, position: &Position, cell: Cell, minimax: Option<&mut Minimax>) -> Vec<&'static str> {
    let places = PLACES.iter().zip(Game::CLASSIC.cells());
    let named = places
        .fold(sentence.to_owned(), |text, (place, it)| text.replace(&format!("the {place} ({it})"), &it.to_string()));
    let spaced = [",", ".", ":"].iter().fold(named, |text, it| text.replace(it, &format!(" {it} ")));
    let all_words: Vec<String> = spaced.split_whitespace().map(String::from).collect();
    let (after, me) = (position.after(cell).unwrap(), position.turn());
    let (was, is) = (Board::of(position), Board::of(&after));
    let (numbers, name) = Default::default();
    let mut claim = Claim { position, after, was, is, cell, me, op: me.other(), minimax, named: cell, numbers, name };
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

/// A sentence that is said to one player, as it would be said about them.
pub fn about(you: Mark, sentence: &str) -> String {
    sentence.replace("your", &format!("{you}’s")).replace("you", &you.to_string()).replace("You", &you.to_string())
}
