//! What every generator provides.

use std::sync::Arc;

use crate::graph::Edge;
use crate::maze::Cell;
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) enum Generator {
    /// Carves every cell, so the ends can be chosen afterwards.
    Everywhere(fn(Arc<dyn Grid>, Stream) -> Carving),
    /// Carves until it has joined two cells, and leaves the rest as rock.
    Between(fn(Arc<dyn Grid>, Stream, [Cell; 2]) -> Carving),
}

/// A generator at work. Every item is quick, so that growing can pause between any two.
pub(crate) type Carving = Box<dyn Iterator<Item = Work>>;

pub(crate) enum Work {
    Opened(Edge),
    Searching,
}
