//! Plain minimax and sample positions, for the tests that check the searches.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tictactoe_engine::rules::{Cell, Game, Mark, Position};
use tictactoe_engine::{Random, Value, sensible_moves};

/// What best play gives after a move, and in how many moves of both sides unless it is a tie.
pub type Truth = (Value, Option<u16>);

/// The marks, whose turn it is, and the small board that the move must be in. In Vanishing, also the marks' ages and
/// the moves that are left.
type Key = (Vec<Option<Mark>>, Mark, Option<Cell>, Option<(Vec<Cell>, usize)>);

pub fn key(position: &Position) -> Key {
    let marks = position.game().cells().map(|cell| position.mark_at(cell)).collect();
    let ages =
        (position.game() == Game::Vanishing).then(|| (position.standing_moves().to_vec(), position.moves_left()));
    (marks, position.turn(), position.confined_to().map(|region| region.centre()), ages)
}

/// Tries every move, with no shortcut but a memory. It serves one game.
#[derive(Default)]
pub struct Minimax(HashMap<Key, Truth>);

impl Minimax {
    pub fn of_move(&mut self, position: &Position, cell: Cell) -> Truth {
        let next = position.after(cell).unwrap();
        let (value, plies) = match next.outcome() {
            Some(outcome) => (Value::of(outcome, next.turn()), Some(0)),
            None => self.of(&next),
        };
        (value.flipped(), plies.filter(|_| value != Value::Tie).map(|plies| plies + 1))
    }

    /// The truth of the best move: the winner hurries and the loser holds out.
    pub fn of(&mut self, position: &Position) -> Truth {
        let key = key(position);
        if let Some(&truth) = self.0.get(&key) {
            return truth;
        }
        let truths = position.legal_moves().into_iter().map(|cell| self.of_move(position, cell));
        let rank =
            |&(value, plies): &Truth| (value, plies.map(|plies| if value == Value::Win { !plies } else { plies }));
        let best = truths.max_by_key(rank).unwrap();
        self.0.insert(key, best);
        best
    }
}

pub fn position(record: &str) -> Position {
    record.parse().unwrap()
}

/// A finished round of random moves without blunders. O is first for odd seeds.
pub fn random_round(game: &str, seed: u64) -> Position {
    let mut random = Random::seed_from_u64(seed);
    let mut round = Position::new(game.parse().unwrap(), Mark::BOTH[seed as usize % 2]);
    while let Some(&cell) = sensible_moves(&round).choose(&mut random) {
        round.play(cell).unwrap();
    }
    round
}

/// The empty cells that can still be played, or in Vanishing the moves that are left.
pub fn room(position: &Position) -> usize {
    if position.game() == Game::Vanishing {
        return 60 - position.moves().len();
    }
    let is_closed = |cell| position.region_of(cell).is_some_and(|region| position.region_outcome(region).is_some());
    position.game().cells().filter(|&cell| position.mark_at(cell).is_none() && !is_closed(cell)).count()
}

/// Unfinished positions with at most so much room, from so many rounds.
pub fn endgames(game: &str, most_room: usize, count: usize) -> Vec<Position> {
    let endgame = |seed| {
        let round = random_round(game, seed);
        (0..round.moves().len()).map(|moves| round.truncated(moves)).find(|position| room(position) <= most_room)
    };
    (0..).filter_map(endgame).take(count).collect()
}
