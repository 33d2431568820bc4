//! Solving a maze on its picture: a line that grows along passages and retracts along itself.

mod narration;
mod steering;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::{Coded, Game, Standing};
use crate::draw::Point;
use crate::maze::{Cell, Maze};

/// Goes through one of the sides of the cell at the line's head, counted clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cross(pub usize);

impl Coded for Cross {
    fn code(self) -> u32 {
        self.0 as u32
    }

    fn from_code(code: u32) -> Self {
        Self(code as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blocked;

pub(crate) struct Trace {
    maze: Rc<Maze>,
    line: Vec<Cell>,
    /// Steps forward, including those since taken back.
    steps: usize,
}

impl Trace {
    pub fn new(maze: Rc<Maze>) -> Self {
        Self { line: vec![maze.start()], maze, steps: 0 }
    }

    pub fn maze(&self) -> &Rc<Maze> {
        &self.maze
    }

    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    pub fn head(&self) -> Cell {
        self.line[self.line.len() - 1]
    }

    pub fn head_place(&self) -> Point {
        self.maze.grid().centre(self.head())
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn is_won(&self) -> bool {
        self.head() == self.maze.finish()
    }

    fn behind(&self) -> Option<Cell> {
        self.line.len().checked_sub(2).map(|index| self.line[index])
    }
}

impl Game for Trace {
    type Move = Cross;
    type Refusal = Blocked;

    fn play(&mut self, Cross(side): Cross) -> Result<(), Blocked> {
        let link = self.maze.grid().across(self.head()).get(side).copied().flatten();
        let link =
            link.filter(|link| self.maze.is_open(link.edge) && !self.is_won()).ok_or(Blocked)?;
        if Some(link.to) == self.behind() {
            self.line.pop();
        } else {
            self.line.push(link.to);
            self.steps += 1;
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        if self.is_won() { Standing::Won(self.steps) } else { Standing::Playing }
    }

    fn restart(&mut self) {
        *self = Self::new(self.maze.clone());
    }
}
