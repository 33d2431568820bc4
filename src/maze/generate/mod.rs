//! The generators. Links depend on every draw that they make: to change one, add it under a
//! new name. `docs/mazes.md` defines each.

mod prim;
#[cfg(test)]
mod tests;

use std::{fmt, rc::Rc, str::FromStr};

use super::shape::Grid;
use crate::graph::Edge;
use crate::input::{Choice, Invalid};
use crate::seed::Stream;

/// The edges that a generator opens, in order.
pub(super) type Carving = Box<dyn Iterator<Item = Edge>>;

struct Generator {
    name: &'static str,
    label: &'static str,
    /// What its mazes are like, in a solver's words.
    character: &'static str,
    carve: fn(Rc<dyn Grid>, Stream) -> Carving,
}

/// A way of carving a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// The minimum spanning tree of a randomly weighted grid.
    #[default]
    Prim,
}

impl Algorithm {
    fn generator(self) -> &'static Generator {
        match self {
            Self::Prim => &prim::GENERATOR,
        }
    }

    pub(super) fn carve(self, grid: Rc<dyn Grid>, stream: Stream) -> Carving {
        (self.generator().carve)(grid, stream)
    }

    pub(crate) fn character(self) -> &'static str {
        self.generator().character
    }
}

impl Choice for Algorithm {
    const PART: &'static str = "algorithm";
    const ALL: &'static [Self] = &[Self::Prim];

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
