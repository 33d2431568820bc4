//! Weighted graphs and their minimum spanning trees.
//!
//! Build a [`Network`] from your own edges, or read one from text with the module `read`.
//!
//! ```
//! use primrose::graph::{Network, Weight};
//!
//! let roads = Network::from_edges([("Hill", "Mill", 4), ("Mill", "Ford", 2), ("Hill", "Ford", 7)])?;
//! let tree = roads.minimum_forest(roads.vertex_named("Hill")?);
//!
//! assert_eq!(tree.parts.len(), 1, "the graph is connected");
//! assert_eq!(tree.total, Weight::from(6));
//! let name = |vertex: usize| roads.names()[vertex].as_str();
//! let built: Vec<_> = tree.edges(&roads).iter().map(|road| road.ends.map(name)).collect();
//! assert_eq!(built, [["Hill", "Mill"], ["Mill", "Ford"]]);
//! # Ok::<(), primrose::Invalid>(())
//! ```
//!
//! A name is anything that prints, such as your own number for a room. It is not a [`Vertex`], which
//! is an index into [`Network::names`]. A [`Weight`] is an exact decimal: give an `i32`, or convert
//! a float with `Weight::try_from`.

mod bit_queue;
#[cfg(feature = "web")]
pub(crate) mod diagram;
mod dijkstra;
mod forest;
mod frontier;
mod kruskal;
#[cfg(feature = "web")]
pub(crate) mod layout;
mod names;
mod network;
mod prim;
#[cfg(feature = "read")]
pub mod read;
mod thinning;
mod ties;
mod weight;

use serde::{Deserialize, Serialize};

pub(crate) use dijkstra::{ShortestPaths, nearest_first};
pub use forest::Forest;
pub(crate) use forest::{Joining, describe_parts, joinings};
pub(crate) use frontier::{BitFrontier, Frontier, HeapFrontier};
pub use kruskal::kruskal_decisions;
pub(crate) use kruskal::{KruskalOrder, Parts, cheapest_first, decisions, kruskal};
pub(crate) use names::{NameIndex, letters, name_key, no_vertex_called, vertex_of_letters};
pub use network::Network;
pub(crate) use prim::Prim;
pub(crate) use thinning::thin_out;
pub(crate) use ties::describe_tie;
pub use weight::Weight;

/// A vertex's number, from 0.
pub type Vertex = usize;
/// An edge's number, from 0.
pub(crate) type Edge = usize;

/// An undirected edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeightedEdge {
    /// The two vertices, which are the same for a loop.
    pub ends: [Vertex; 2],
    /// What the edge costs.
    pub weight: Weight,
}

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
