//! The board as the protocol sees it: any stones, in any order and number.

use std::iter::successors;

use tictactoe_core::rules::{Cell, DIRECTIONS, Game, LineRule, Shape};

/// The words after ERROR.
pub type Refusal = &'static str;

const LINE: u8 = 5;

#[derive(Clone)]
pub struct Stones {
    pub shape: Shape,
    /// Each stone and whether it is ours, the latest last.
    pub placed: Vec<(Cell, bool)>,
}

impl Stones {
    pub fn new(width: &str, height: &str) -> Result<Self, Refusal> {
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side >= LINE);
        let shape = side(width)
            .zip(side(height))
            .and_then(|(width, height)| Shape::new(width, height, LINE, LineRule::Wins).ok());
        Ok(Self { shape: shape.ok_or("each side of the board must be from 5 to 20")?, placed: Vec::new() })
    }

    pub fn cleared(self) -> Self {
        Self { shape: self.shape, placed: Vec::new() }
    }

    fn cell(&self, text: &str) -> Result<Cell, Refusal> {
        let number = |text: &str| text.trim().parse::<i64>().ok();
        let numbers = text.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
        let (x, y) = numbers.ok_or("a cell is written X,Y")?;
        let cell = u8::try_from(x).ok().zip(u8::try_from(y).ok()).map(|(col, row)| Cell::new(col, row));
        cell.filter(|&cell| Game::Grid(self.shape).contains(cell)).ok_or("that cell is off the board")
    }

    fn find(&self, cell: Cell) -> Option<usize> {
        self.placed.iter().position(|stone| stone.0 == cell)
    }

    pub fn place(&mut self, cell: &str, ours: bool) -> Result<(), Refusal> {
        let cell = self.cell(cell)?;
        if self.find(cell).is_some() {
            return Err("that cell is taken");
        }
        self.placed.push((cell, ours));
        Ok(())
    }

    /// Places the stone on one line of a BOARD command.
    pub fn place_listed(&mut self, line: &str) -> Result<(), Refusal> {
        match line.rsplit_once(',').map(|(cell, owner)| (cell, owner.trim())) {
            Some((cell, owner @ ("1" | "2"))) => self.place(cell, owner == "1"),
            _ => Err("a stone is written X,Y,1 or X,Y,2"),
        }
    }

    pub fn take_back(&mut self, cell: &str) -> Result<(), Refusal> {
        let index = self.find(self.cell(cell)?).ok_or("that cell is empty")?;
        self.placed.remove(index);
        Ok(())
    }

    pub fn check_unwon(&self, rule: LineRule) -> Result<(), Refusal> {
        let starts_line = |&(start, ours): &(Cell, bool), (across, up): (i8, i8)| {
            let run = |step| {
                let cells = successors(Some(start), move |&cell| Game::Grid(self.shape).step(cell, step));
                cells.take_while(|&cell| self.placed.contains(&(cell, ours))).count()
            };
            run((-across, -up)) == 1 && self.shape.with_rule(rule).is_line(run((across, up)))
        };
        let won = self.placed.iter().any(|stone| DIRECTIONS.into_iter().any(|step| starts_line(stone, step)));
        if won { Err("the game is over") } else { Ok(()) }
    }
}
