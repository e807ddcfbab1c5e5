//! Every position of 4×4, four in a row, reached through the rules and compared with the published counts.

use std::collections::HashSet;

use tictactoe_engine::rules::{Cell, Game, Mark, Position};

const GAME: Game = Game::FOUR_BY_FOUR;

/// A board under each of the eight symmetries, as two bits a cell.
type Images = [u32; 8];

fn with_mark(images: Images, cell: Cell, mark: Mark) -> Images {
    std::array::from_fn(|symmetry| {
        let col = if symmetry & 1 == 0 { cell.col } else { 3 - cell.col };
        let row = if symmetry & 2 == 0 { cell.row } else { 3 - cell.row };
        let image = if symmetry & 4 == 0 { Cell::new(col, row) } else { Cell::new(row, col) };
        images[symmetry] | (mark as u32 + 1) << (2 * GAME.index(image))
    })
}

/// Visits one position of each family of symmetric ones, and counts the members of the new families.
fn walk(position: &mut Position, images: Images, families: &mut HashSet<u32>) -> usize {
    let mut members = images.to_vec();
    members.sort_unstable();
    members.dedup();
    let mut count = members.len();
    for cell in position.legal_moves() {
        let next = with_mark(images, cell, position.turn());
        if families.insert(next.into_iter().min().unwrap()) {
            position.play(cell).unwrap();
            count += walk(position, next, families);
            position.undo();
        }
    }
    count
}

#[test]
fn counts_match_the_published_ones() {
    let mut families = HashSet::from([0]);
    let positions = walk(&mut Position::new(GAME, Mark::X), [0; 8], &mut families);
    assert_eq!((positions, families.len()), (9_722_011, 1_217_977));
}
