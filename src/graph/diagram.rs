//! A laid-out graph in which each edge and vertex has a look.

use std::rc::Rc;

use strum::IntoStaticStr;

use super::Network;
use super::layout::{Layout, TapTarget, VERTEX_RADIUS, half_width};
use crate::draw::{Colour, Frame, Point, point};

/// Room for the thickest rim of a vertex.
const RIM: i32 = 8;

/// A graph as it is to be drawn. An edge or a vertex whose look is `None` is left out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagram {
    pub graph: Rc<Network>,
    pub layout: Rc<Layout>,
    pub edges: Vec<Option<EdgeLook>>,
    pub vertices: Vec<Option<VertexLook>>,
}

impl Diagram {
    /// The area to show: the layout's page, and more wherever a long name hangs over its side.
    pub fn frame(&self) -> Frame {
        let mut corners = vec![point(0, 0), self.layout.extent];
        for (vertex, &place) in self.layout.places.iter().enumerate() {
            let reach = point(half_width(&self.graph, vertex) + RIM, VERTEX_RADIUS + RIM);
            corners.extend([place - reach, place + reach]);
        }
        Frame::around(corners)
    }

    /// The nearest vertex or weight that is drawn, if any is within reach.
    pub fn target_at(&self, spot: Point) -> Option<TapTarget> {
        let vertices = (0..self.vertices.len()).map(TapTarget::Vertex);
        let edges = (0..self.edges.len()).filter(|&edge| self.edges[edge].is_some());
        self.layout.nearest(&self.graph, spot, vertices.chain(edges.map(TapTarget::Weight)))
    }
}

/// The part that an edge plays in a diagram. The names are classes in `styles/diagram.css`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum EdgeLook {
    Plain,
    /// An edge that leads out of the tree.
    Candidate,
    Tree,
    /// The tree's newest edge.
    Chosen,
    Wrong,
    /// The edge that should have been taken instead of a wrong one.
    Better,
    /// An edge that Kruskal has passed over.
    Rejected,
    /// An edge of the tree that is in the cycle that another edge would close.
    Cycle,
}

impl EdgeLook {
    /// The line for this look. No two looks differ by colour alone.
    pub fn line(self) -> EdgeLine {
        let (ink, width, dashes) = match self {
            Self::Plain => (DiagramInk::Outline, 3, None),
            Self::Candidate => (DiagramInk::Note, 6, Some([10, 11])),
            Self::Tree => (DiagramInk::Ink, 12, None),
            Self::Chosen => (DiagramInk::Trail, 22, None),
            Self::Wrong => (DiagramInk::Bad, 14, Some([18, 20])),
            Self::Better => (DiagramInk::Good, 14, Some([2, 18])),
            Self::Rejected => (DiagramInk::Outline, 5, Some([2, 11])),
            Self::Cycle => (DiagramInk::Bad, 20, None),
        };
        EdgeLine { ink, width, dashes }
    }
}

/// How an edge is drawn, on the screen and on paper alike. Its ends are round.
pub(crate) struct EdgeLine {
    pub ink: DiagramInk,
    pub width: i32,
    /// The length of a dash and of the gap after it.
    pub dashes: Option<[i32; 2]>,
}

/// The colour of a line. On the screen, each is the colour of that name in `styles/tokens.css`, and
/// follows the theme.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum DiagramInk {
    Outline,
    Ink,
    Note,
    Trail,
    Good,
    Bad,
}

impl DiagramInk {
    pub const fn on_paper(self) -> Colour {
        match self {
            Self::Outline | Self::Ink => Colour::BLACK,
            Self::Note => Colour(0x1a5fb4),
            Self::Trail => Colour(0xe08600),
            Self::Good => Colour(0x1d6f42),
            Self::Bad => Colour(0xb3261e),
        }
    }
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
