//! A hash that is the same for a state and for its mirror images and rotations.
//!
//! Each of eight lanes is the Zobrist hash of one image. A symmetry only reorders the lanes, so
//! their least and their sum do not change. The two give 96 bits: among a billion states, the chance
//! that any two are confused is below one in a billion.

use std::array::from_fn;
use std::ops::BitXorAssign;

use crate::rules::{Cell, Shape};
use crate::splitmix::splitmix;

pub type Key = [u32; 3];

#[derive(Clone, Copy)]
pub struct SymmetricHash([u64; 8]);

/// A number for where a symmetry takes a cell. Transposing an oblong board gives another board, which is harmless.
fn image(shape: Shape, symmetry: usize, cell: Cell) -> u64 {
    let col = if symmetry & 1 == 0 { cell.col } else { shape.width() - 1 - cell.col };
    let row = if symmetry & 2 == 0 { cell.row } else { shape.height() - 1 - cell.row };
    u16::from_le_bytes(if symmetry & 4 == 0 { [col, row] } else { [row, col] }).into()
}

impl SymmetricHash {
    pub const ZERO: Self = Self([0; 8]);

    pub fn of_cell(shape: Shape, cell: Cell) -> Self {
        Self::of_line(shape, (cell, cell), 0)
    }

    pub fn of_line(shape: Shape, (start, end): (Cell, Cell), side: usize) -> Self {
        Self(from_fn(|symmetry| {
            let (start, end) = (image(shape, symmetry, start), image(shape, symmetry, end));
            splitmix((side as u64) << 32 | start.min(end) << 16 | start.max(end))
        }))
    }

    pub fn key(&self, turn: usize) -> Key {
        let least = self.0.into_iter().fold(u64::MAX, u64::min);
        let sum = self.0.into_iter().fold(0, u64::wrapping_add);
        [(sum >> 32) as u32 ^ turn as u32, least as u32, (least >> 32) as u32]
    }
}

impl BitXorAssign<&Self> for SymmetricHash {
    fn bitxor_assign(&mut self, other: &Self) {
        self.0 = from_fn(|lane| self.0[lane] ^ other.0[lane]);
    }
}
