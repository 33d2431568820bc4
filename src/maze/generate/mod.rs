//! The generators. Links depend on every draw that they make: to change one, add it under a
//! new name. `docs/reference/generators.md` defines each.

mod backtracker;
mod frontier;
mod generator;
mod hunt_and_kill;
mod prim;
#[cfg(test)]
mod tests;
mod walk;
mod wilson;

use std::str::FromStr;
use std::sync::Arc;

use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use super::Cell;
use super::shape::Grid;
use crate::Invalid;
use crate::choice::Choice;
use crate::seed::Stream;
use generator::{CarvedCells, Generator};
pub(super) use generator::{Carving, CarvingStep};
pub(crate) use prim::WeightedGrid;

/// Makes the enum and its `generator` from one list, so that a generator is listed once.
macro_rules! algorithms {
    ($($(#[$attribute:meta])* $name:ident => $generator:path,)*) => {
        /// A way of carving a maze. Each works with every shape and outline.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[derive(Display, EnumMessage, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$attribute])* $name,)*
        }

        impl Algorithm {
            fn generator(self) -> &'static Generator {
                match self {
                    $(Self::$name => &$generator,)*
                }
            }
        }
    };
}

// The message is a menu's label, and the detailed message is shown beneath the menu.
algorithms! {
    /// The minimum spanning tree of a randomly weighted grid: many short dead ends.
    #[default]
    #[strum(message = "Prim")]
    #[strum(detailed_message = "Many short dead ends around a wandering route.")]
    Prim => prim::GENERATOR,
    /// Attaches a random cell from beside the maze: tiny dead ends, and a direct route.
    #[strum(message = "Frontier")]
    #[strum(detailed_message = "The most dead ends, all tiny, beside a fairly direct route.")]
    Frontier => frontier::GENERATOR,
    /// Depth first: long corridors with few choices.
    #[strum(message = "Backtracker")]
    #[strum(detailed_message = "Long winding corridors, with few choices and a very long route.")]
    Backtracker => backtracker::GENERATOR,
    /// Loop-erased random walks: every maze is equally likely.
    #[strum(message = "Wilson")]
    #[strum(
        detailed_message = "A fair mix of short and long dead ends, with no pattern to exploit."
    )]
    Wilson => wilson::GENERATOR,
    /// Walks until stuck, then scans for a new start: winding corridors and long wrong turns.
    #[strum(message = "Hunt and kill")]
    #[strum(detailed_message = "Winding corridors, where a wrong turn can lead a long way.")]
    HuntAndKill => hunt_and_kill::GENERATOR,
    /// Walks only until it reaches the finish. The other cells are solid rock, with no passages.
    #[strum(message = "Walk")]
    #[strum(detailed_message = "Tunnels through solid rock, dug only until they reach the finish.")]
    Walk => walk::GENERATOR,
}

impl Algorithm {
    /// Starts the generator. Its passages will join `ends`, whatever else they reach.
    pub(super) fn carve(self, grid: Arc<dyn Grid>, stream: Stream, ends: [Cell; 2]) -> Carving {
        match self.generator() {
            Generator::Everywhere(carve) => carve(grid, stream),
            Generator::Between(carve) => carve(grid, stream, ends),
        }
    }

    pub(super) fn leaves_rock(self) -> bool {
        matches!(self.generator(), Generator::Between(_))
    }
}

impl Choice for Algorithm {
    const NOUN: &'static str = "algorithm";
}

impl FromStr for Algorithm {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}
