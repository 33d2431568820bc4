//! A laid-out graph in which each edge and vertex has a look.

use std::rc::Rc;

use strum::IntoStaticStr;

use super::Network;
use super::layout::{Badge, Layout, VERTEX_RADIUS, half_width};
use crate::draw::{Frame, Point, point};

/// Room for the thickest rim of a vertex.
const RIM: i32 = 8;

/// A part with no look is not drawn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagram {
    pub graph: Rc<Network>,
    pub layout: Rc<Layout>,
    pub edges: Vec<Option<EdgeLook>>,
    pub vertices: Vec<Option<VertexLook>>,
}

impl Diagram {
    /// What to show: the layout's page, and more wherever a long name hangs over its side.
    pub fn frame(&self) -> Frame {
        let mut corners = vec![point(0, 0), self.layout.extent];
        for (vertex, &place) in self.layout.places.iter().enumerate() {
            let reach = point(half_width(&self.graph, vertex) + RIM, VERTEX_RADIUS + RIM);
            corners.extend([place - reach, place + reach]);
        }
        Frame::around(corners)
    }

    /// The nearest vertex or weight that is drawn, if any is within reach.
    pub fn badge_at(&self, spot: Point) -> Option<Badge> {
        let vertices = (0..self.vertices.len()).map(Badge::Vertex);
        let edges = (0..self.edges.len()).filter(|&edge| self.edges[edge].is_some());
        self.layout.nearest(&self.graph, spot, vertices.chain(edges.map(Badge::Weight)))
    }
}

/// Their names are the classes of `styles/diagram.css`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum EdgeLook {
    Plain,
    /// It leads out of the tree.
    Candidate,
    Tree,
    /// The tree's newest edge.
    Chosen,
    Wrong,
    /// What should have been taken instead.
    Better,
    /// Kruskal has passed over it.
    Rejected,
    /// It is in the tree, and in the cycle that another edge would close.
    Cycle,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum VertexLook {
    Unvisited,
    Visited,
    #[strum(serialize = "visited here")]
    Here,
}

impl VertexLook {
    pub fn visited_if(is_visited: bool) -> Self {
        if is_visited { Self::Visited } else { Self::Unvisited }
    }
}
