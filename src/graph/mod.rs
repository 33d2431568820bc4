//! Weighted graphs and their spanning trees.

#[cfg(feature = "web")]
pub(crate) mod diagram;
mod dijkstra;
mod forest;
mod frontier;
mod kruskal;
#[cfg(feature = "web")]
pub(crate) mod layout;
#[cfg(feature = "web")]
mod listing;
mod names;
mod network;
mod prim;
mod prose;
pub mod read;
mod search;
mod thinning;
mod weight;

use serde::{Deserialize, Serialize};

#[cfg(feature = "web")]
pub(crate) use dijkstra::nearest_first;
pub use forest::Forest;
#[cfg(feature = "web")]
pub(crate) use forest::{Joining, joinings};
pub(crate) use frontier::{BitFrontier, Frontier, HeapFrontier};
pub(crate) use kruskal::Parts;
#[cfg(feature = "web")]
pub(crate) use kruskal::{Sifting, decisions};
pub(crate) use names::{NameIndex, letters, name_key};
#[cfg(feature = "web")]
pub(crate) use names::{lettered, no_vertex_called};
pub use network::{Network, WeightedEdge};
pub(crate) use prim::Prim;
pub(crate) use thinning::thin_out;
pub use weight::Weight;

/// A vertex's number, from 0.
pub type Vertex = usize;
/// An edge's number, from 0.
pub(crate) type Edge = usize;

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub edge: Edge,
    pub to: Vertex,
}

/// An edge joining a tree: `from` was in the tree already, and `to` is new.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Step {
    pub edge: Edge,
    pub from: Vertex,
    pub to: Vertex,
}

impl Step {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// All that Prim asks of an undirected graph, so a grid need not be stored as an edge list.
pub(crate) trait Graph {
    type Weight: Copy + Ord;

    fn vertex_count(&self) -> usize;
    fn for_each_link(&self, vertex: Vertex, visit: impl FnMut(Link));
    fn ends(&self, edge: Edge) -> [Vertex; 2];
    fn weight(&self, edge: Edge) -> Self::Weight;
}
