//! What every generator provides.

use std::sync::Arc;

use crate::graph::Edge;
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) struct Generator {
    pub finish: Finish,
    pub carve: fn(Arc<dyn Grid>, Stream) -> Carving,
}

/// A generator at work. Every item is quick, so that growing can pause between any two.
pub(crate) type Carving = Box<dyn Iterator<Item = Work>>;

pub(crate) enum Work {
    Opened(Edge),
    Searching,
}

/// Which cell is at the other end of the route from cell 0.
#[derive(Clone, Copy)]
pub(crate) enum Finish {
    /// The border cell with the longest route, and the lowest number among equals.
    Farthest,
    LastCell,
}
