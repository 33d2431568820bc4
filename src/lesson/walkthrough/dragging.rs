//! What a finger on the diagram means, and moving a vertex by hand.

use std::rc::Rc;

use super::Lesson;
use super::placement::{MARGIN, layout_of};
use crate::draw::Point;
use crate::graph::layout::Badge;
use crate::graph::{Graph, Vertex};

impl Lesson {
    /// A grid's vertices stay in their rows.
    pub fn has_movable_vertices(&self) -> bool {
        self.exercise.subject.grid_size().is_none()
    }

    /// The nearest vertex or weight that is drawn, if any is within reach.
    pub fn badge_at(&self, spot: Point) -> Option<Badge> {
        let diagram = self.diagram(&self.prim)?;
        let vertices = (0..self.graph.vertex_count()).map(Badge::Vertex);
        let edges = (0..diagram.edges.len()).filter(|&edge| diagram.edges[edge].is_some());
        diagram.layout.nearest(&self.graph, spot, vertices.chain(edges.map(Badge::Weight)))
    }

    pub fn drag(&mut self, vertex: Vertex, to: Point) {
        let Some(layout) = self.layout.as_ref().filter(|_| self.has_movable_vertices()) else {
            return;
        };
        let mut places = layout.places.clone();
        let Some(place) = places.get_mut(vertex) else { return };
        *place = to.clamped(MARGIN, layout.extent - MARGIN);
        self.exercise.places = places;
        let layout = layout_of(&self.graph, self.skeleton.as_deref(), &self.exercise);
        self.layout = Some(Rc::new(layout));
    }
}
