//! One reading of an answer.

use crate::graph::{Vertex, Weight};

#[derive(Default)]
pub struct Answer {
    pub pairs: Vec<[Vertex; 2]>,
    /// Empty unless every edge has one: a lone number may as well be a total or a step's number.
    pub weights: Vec<Weight>,
    /// A last number that is not among the `weights`. It is a total, or the last edge's weight.
    pub closing_figure: Option<Weight>,
    /// The answer's start, if it gives the order of the vertices.
    pub first_vertex: Option<Vertex>,
}
