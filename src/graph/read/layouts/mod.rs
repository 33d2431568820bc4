//! The ways in which a table of cells can hold a graph.

mod counts;
pub mod edge_list;
mod evidence;
pub mod glued;
pub mod matrix;
pub mod neighbours;
pub mod points;
mod preamble;
pub mod sideways;
pub mod triples;
