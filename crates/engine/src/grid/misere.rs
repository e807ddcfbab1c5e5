//! Misère without a proof: a greedy weight heuristic, and for Master Monte Carlo playouts with sequential halving.
//!
//! A misère game is lost by running out of safe cells. Adding to one's own lines uses up safe cells, and blocking
//! the opponent's gives them more. So the best cell is the one with the least weight of open lines of either side.

use std::array::from_fn;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::rules::{Cell, Game, Position, Shape};
use crate::{Budget, Level, Random};

/// Medium takes the lightest of so many random cells.
const MEDIUM_SAMPLE: usize = 2;
/// Master plays out so many of the lightest cells, dropping the worse half in each round.
const MASTER_SAMPLE: usize = 16;
/// Playouts for one cell in one round. More would seldom change the choice.
const MOST_PLAYOUTS: usize = 4096;

/// The weight of a line that the opponent cannot fill without losing. Its last cell stays free, so it is played late.
const RESERVE: i32 = 1 << 10;
/// The weight of a line that the move would fill: far more than all others through a cell add up to.
const LOSING: i32 = 1 << 20;

/// The segments of a board, by number. Cells go by [`Game::index`].
struct Lines {
    cells_of: Vec<Vec<usize>>,
    through: Vec<Vec<usize>>,
    /// What a line adds to its cells for a mover, by how many marks that mover and the opponent have on it.
    weights: [[i32; 7]; 7],
}

impl Lines {
    fn new(shape: Shape) -> Self {
        let game = Game::Grid(shape);
        let length = usize::from(shape.k());
        let cells_of: Vec<Vec<usize>> =
            shape.segments().map(|line| line.cells().iter().map(|&cell| game.index(cell)).collect()).collect();
        let mut through = vec![Vec::new(); game.cell_count()];
        for (line, cells) in cells_of.iter().enumerate() {
            cells.iter().for_each(|&cell| through[cell].push(line));
        }
        let weight = |own: usize, other: usize| match (own, other) {
            (1.., 1..) => 0,
            _ if own == length - 1 => LOSING,
            _ if other == length - 1 => RESERVE,
            _ => 3_i32.pow((own + other) as u32),
        };
        let weights = from_fn(|own| from_fn(|other| weight(own, other)));
        Self { cells_of, through, weights }
    }
}

/// A game in progress. The sides are 0 for the player who moved first and 1 for the other.
#[derive(Clone)]
struct Board<'a> {
    lines: &'a Lines,
    marks_on: Vec<[u8; 2]>,
    weights: Vec<[i32; 2]>,
    empty: Vec<usize>,
    turn: usize,
}

impl<'a> Board<'a> {
    fn new(lines: &'a Lines, position: &Position) -> Self {
        let mut board = Self {
            lines,
            marks_on: vec![[0; 2]; lines.cells_of.len()],
            weights: lines.through.iter().map(|through| [through.len() as i32 * lines.weights[0][0]; 2]).collect(),
            empty: (0..lines.through.len()).collect(),
            turn: 0,
        };
        position.moves().iter().for_each(|&cell| board.play(position.game().index(cell)));
        board
    }

    fn weight(&self, cell: usize) -> i32 {
        self.weights[cell][self.turn]
    }

    fn play(&mut self, cell: usize) {
        let weights = |[first, second]: [u8; 2]| {
            let (first, second) = (usize::from(first), usize::from(second));
            [self.lines.weights[first][second], self.lines.weights[second][first]]
        };
        for &line in &self.lines.through[cell] {
            let before = weights(self.marks_on[line]);
            self.marks_on[line][self.turn] += 1;
            let after = weights(self.marks_on[line]);
            if before != after {
                for &cell in &self.lines.cells_of[line] {
                    (0..2).for_each(|side| self.weights[cell][side] += after[side] - before[side]);
                }
            }
        }
        if let Some(place) = self.empty.iter().position(|&empty| empty == cell) {
            self.empty.swap_remove(place);
        }
        self.turn ^= 1;
    }

    /// The lightest cell, after each weight is raised at random to at most twice itself.
    fn light_cell(&self, random: &mut Random) -> Option<usize> {
        let mut noise = 0;
        let blurred = |&(at, &cell): &(usize, &usize)| {
            noise = if at.is_multiple_of(16) { random.random::<u64>() } else { noise >> 4 };
            self.weight(cell) * (16 + (noise & 15) as i32)
        };
        self.empty.iter().enumerate().min_by_key(blurred).map(|(_, &cell)| cell)
    }

    /// Plays `cell`, then light cells to the end. Scores 1 if the mover wins, 0 for a tie and -1 for a loss.
    fn play_out(mut self, mut cell: usize, random: &mut Random, budget: &mut Budget) -> Option<i32> {
        let mover = self.turn;
        while self.weight(cell) < LOSING {
            if budget.tick() {
                return None;
            }
            self.play(cell);
            let Some(next) = self.light_cell(random) else { return Some(0) };
            cell = next;
        }
        Some(if self.turn == mover { -1 } else { 1 })
    }
}

/// Picks one of `candidates`, which are legal and not empty, for Medium, Hard or Master.
pub fn misere_move(
    position: &Position,
    shape: Shape,
    level: Level,
    candidates: &[Cell],
    random: &mut Random,
    budget: &mut Budget,
) -> Cell {
    let game = position.game();
    let lines = Lines::new(shape);
    let board = Board::new(&lines, position);
    let mut cells = candidates.to_vec();
    cells.shuffle(random);
    if level <= Level::Medium {
        cells.truncate(MEDIUM_SAMPLE);
    }
    cells.sort_by_key(|&cell| board.weight(game.index(cell)));
    if level < Level::Master {
        return cells[0];
    }

    let mut scores: Vec<(Cell, i32)> = cells.into_iter().take(MASTER_SAMPLE).map(|cell| (cell, 0)).collect();
    while scores.len() > 1 {
        let rounds_left = scores.len().next_power_of_two().ilog2();
        budget.share(1.0 / f64::from(rounds_left), |budget| {
            for _ in 0..MOST_PLAYOUTS {
                let play_out = |&(cell, _): &(Cell, i32)| board.clone().play_out(game.index(cell), random, budget);
                // Only whole passes count, so that every cell has had as many playouts.
                let Some(results) = scores.iter().map(play_out).collect::<Option<Vec<_>>>() else { break };
                scores.iter_mut().zip(results).for_each(|((_, score), result)| *score += result);
            }
        });
        scores.sort_by_key(|&(_, score)| -score);
        scores.truncate(scores.len().div_ceil(2));
    }
    scores[0].0
}
