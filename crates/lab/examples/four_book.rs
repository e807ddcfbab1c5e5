//! Writes the book of Four in a row, whose format is in the engine's `four/book.rs`. Run it again after any change to
//! the search, since the book ends where that search is quick.
//!
//! `cargo run --release --example four_book -- crates/engine/src/four/book.bin`

use std::collections::HashSet;
use std::error::Error;

use tictactoe_core::engine::Budget;
use tictactoe_core::engine::four::{Board, COLUMNS, Mirrored, NODES_BEYOND_BOOK, Search};

/// The search starts with an empty table, as the game's does.
fn is_quickly_won(board: Board) -> bool {
    Search::default().winning_move(board, 1, &mut Budget::of_nodes(NODES_BEYOND_BOOK)).is_some()
}

struct Writer {
    /// It keeps what it has proven from one position to the next.
    thorough: Search,
    seen: HashSet<u64>,
    entries: Vec<[u8; 2]>,
}

impl Writer {
    /// Says whether the position needed an entry. The first player is to move, and wins.
    fn cover(&mut self, boards: Mirrored) -> bool {
        let [board, image] = boards.0;
        if !self.seen.insert(board.key().min(image.key())) || is_quickly_won(board) {
            return false;
        }
        let win = self.thorough.winning_move(board, 1, &mut Budget::unlimited());
        let col = win.flatten().expect("every reply to a winning move loses").col;
        let (place, played) = (self.entries.len(), boards.after_column(col));
        self.entries.push([col, 0]);
        if place.is_multiple_of(200) {
            eprintln!("{place} entries, {} positions", self.seen.len());
        }
        for reply in (0..COLUMNS).filter(|&reply| !played.0[0].is_full(reply)) {
            self.entries[place][1] |= u8::from(self.cover(played.after_column(reply))) << reply;
        }
        true
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: four_book FILE")?;
    let mut writer = Writer { thorough: Search::with_mebibytes(1024), seen: HashSet::new(), entries: Vec::new() };
    writer.cover(Mirrored::default());
    println!("{} entries, of {} positions", writer.entries.len(), writer.seen.len());
    Ok(std::fs::write(path, writer.entries.as_flattened())?)
}
