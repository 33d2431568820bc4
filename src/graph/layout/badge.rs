//! Which vertex or weight a finger is on.

use super::Layout;
use super::metrics::{LABEL_RADIUS, VERTEX_RADIUS, distance_to_line, half_width, label_half_width};
use crate::draw::{Point, point};
use crate::graph::{Edge, Network, Vertex};

/// How far outside a badge a tap still lands on it.
pub(crate) const TAP_MARGIN: i32 = 26;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Badge {
    Vertex(Vertex),
    Weight(Edge),
}

impl Layout {
    /// Of those within reach, the badge whose outline is nearest.
    pub fn nearest(
        &self,
        graph: &Network,
        spot: Point,
        badges: impl Iterator<Item = Badge>,
    ) -> Option<Badge> {
        let gap = |badge: &Badge| {
            let (centre, half_width, radius) = match *badge {
                Badge::Vertex(vertex) => {
                    (self.places[vertex], half_width(graph, vertex), VERTEX_RADIUS)
                }
                Badge::Weight(edge) => {
                    (self.curves[edge].label, label_half_width(graph, edge), LABEL_RADIUS)
                }
            };
            let straight = point(half_width - radius, 0);
            distance_to_line(spot, [centre - straight, centre + straight]) as i32 - radius
        };
        badges.min_by_key(gap).filter(|badge| gap(badge) <= TAP_MARGIN)
    }
}
