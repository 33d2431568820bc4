//! The generators. Links depend on every draw that they make: to change one, add it under a
//! new name. `docs/mazes.md` defines each.

mod backtracker;
mod carved_cells;
mod frontier;
mod hunt_and_kill;
mod prim;
#[cfg(test)]
mod tests;
mod walk;
mod wilson;

use std::{fmt, rc::Rc, str::FromStr};

use super::shape::Grid;
use crate::graph::Edge;
use crate::input::{Choice, Invalid};
use crate::seed::Stream;
use carved_cells::CarvedCells;
pub(crate) use prim::WeightedGrid;

/// A generator at work. Every item is quick, so that growing can pause between any two.
pub(super) type Carving = Box<dyn Iterator<Item = Work>>;

pub(super) enum Work {
    Opened(Edge),
    Searching,
}

/// Which cell is at the other end of the route from cell 0.
#[derive(Clone, Copy)]
pub(super) enum Finish {
    /// The border cell with the longest route, and the lowest number among equals.
    Farthest,
    LastCell,
}

struct Generator {
    name: &'static str,
    label: &'static str,
    /// What its mazes are like, in a solver's words.
    character: &'static str,
    finish: Finish,
    carve: fn(Rc<dyn Grid>, Stream) -> Carving,
}

/// A way of carving a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// The minimum spanning tree of a randomly weighted grid.
    #[default]
    Prim,
    /// Attaches a random cell from beside the maze.
    Frontier,
    /// Depth first.
    Backtracker,
    /// Loop-erased random walks.
    Wilson,
    /// Walks until stuck, then scans for a new start.
    HuntAndKill,
    /// Walks only until it reaches the finish.
    Walk,
}

impl Algorithm {
    fn generator(self) -> &'static Generator {
        match self {
            Self::Prim => &prim::GENERATOR,
            Self::Frontier => &frontier::GENERATOR,
            Self::Backtracker => &backtracker::GENERATOR,
            Self::Wilson => &wilson::GENERATOR,
            Self::HuntAndKill => &hunt_and_kill::GENERATOR,
            Self::Walk => &walk::GENERATOR,
        }
    }

    pub(super) fn carve(self, grid: Rc<dyn Grid>, stream: Stream) -> Carving {
        (self.generator().carve)(grid, stream)
    }

    pub(super) fn finish(self) -> Finish {
        self.generator().finish
    }

    pub(crate) fn character(self) -> &'static str {
        self.generator().character
    }
}

impl Choice for Algorithm {
    const PART: &'static str = "algorithm";
    const ALL: &'static [Self] = &[
        Self::Prim,
        Self::Frontier,
        Self::Backtracker,
        Self::Wilson,
        Self::HuntAndKill,
        Self::Walk,
    ];

    fn name(self) -> &'static str {
        self.generator().name
    }

    fn label(self) -> &'static str {
        self.generator().label
    }
}

impl FromStr for Algorithm {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
