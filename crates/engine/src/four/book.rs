//! The first player's winning strategy, wherever the search would take long to find it. The lab's `four_book` writes it.
//!
//! The file is a tree from the empty board, depth first. An entry is two bytes: the column to play, and a bit for each
//! reply whose own entry follows. A position is written once, however it is reached and whichever way it is mirrored.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::board::{Board, COLUMNS};

/// The book ends where a search with an empty table proves the win in so many nodes.
pub const NODES_BEYOND_BOOK: u64 = 25_000;

/// By key, each position that the first player is proven to win, with the column to play if it is their turn.
static WINS: LazyLock<BTreeMap<u64, Option<u8>>> = LazyLock::new(|| {
    let mut wins = BTreeMap::new();
    read(&mut include_bytes!("book.bin").as_chunks().0.iter(), Mirrored::default(), &mut wins);
    wins
});

/// A board and its mirror image.
#[derive(Clone, Copy, Default)]
pub struct Mirrored(pub [Board; 2]);

impl Mirrored {
    fn columns(col: u8) -> [u8; 2] {
        [col, COLUMNS - 1 - col]
    }

    pub fn after_column(self, col: u8) -> Self {
        Self([0, 1].map(|side| self.0[side].after_column(Self::columns(col)[side])))
    }
}

fn read(entries: &mut std::slice::Iter<[u8; 2]>, boards: Mirrored, wins: &mut BTreeMap<u64, Option<u8>>) {
    let Some(&[col, replies]) = entries.next() else { return };
    let played = boards.after_column(col);
    wins.extend(boards.0.map(Board::key).into_iter().zip(Mirrored::columns(col).map(Some)));
    wins.extend(played.0.map(|board| (board.key(), None)));
    for reply in (0..COLUMNS).filter(|reply| replies >> reply & 1 != 0) {
        read(entries, played.after_column(reply), wins);
    }
}

/// Some if the book says that the first player wins, with the column if it is their turn.
pub fn first_players_win(board: Board) -> Option<Option<u8>> {
    WINS.get(&board.key()).copied()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Budget;
    use crate::four::Search;

    /// If this fails after a change to the search, the lab must write the book again.
    #[test]
    fn every_way_out_of_the_book_is_a_win_that_the_search_proves_quickly() {
        let (mut open, mut seen, mut ways_out) = (vec![Mirrored::default()], BTreeSet::new(), 0);
        let mut search = Search::default();
        while let Some(boards @ Mirrored([board, image])) = open.pop() {
            if !seen.insert(board.key().min(image.key())) {
                continue;
            }
            let Some(col) = first_players_win(board) else {
                let win = search.winning_move(board, 1, &mut Budget::of_nodes(4 * NODES_BEYOND_BOOK));
                assert!(matches!(win, Some(Some(_))), "{board:?}");
                ways_out += 1;
                continue;
            };
            let played = boards.after_column(col.unwrap());
            assert_eq!(played.0[0].win_at_once(), None);
            open.extend((0..COLUMNS).filter(|&it| !played.0[0].is_full(it)).map(|reply| played.after_column(reply)));
        }
        assert!(ways_out > 1000, "{ways_out}");
    }
}
