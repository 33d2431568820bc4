//! Moving a vertex by hand.

use std::rc::Rc;

use super::Lesson;
use super::placement::layout_of;
use crate::draw::{Point, point};
use crate::graph::Vertex;
use crate::graph::layout::half_width;

/// How far outside a vertex a finger still takes hold of it.
const REACH: i32 = 26;
const MARGIN: Point = point(50, 50);

impl Lesson {
    /// A grid's vertices stay in their rows.
    pub fn has_movable_vertices(&self) -> bool {
        self.exercise.subject.grid_size().is_none()
    }

    pub fn movable_vertex_at(&self, spot: Point) -> Option<Vertex> {
        let places = &self.layout.as_ref().filter(|_| self.has_movable_vertices())?.places;
        (0..places.len()).find(|&vertex| {
            (places[vertex] - spot).length() < f64::from(half_width(&self.graph, vertex) + REACH)
        })
    }

    pub fn drag(&mut self, vertex: Vertex, to: Point) {
        let Some(layout) = &self.layout else { return };
        let mut places = layout.places.clone();
        let Some(place) = places.get_mut(vertex) else { return };
        *place = to.clamped(MARGIN, layout.extent - MARGIN);
        self.exercise.places = places;
        let layout = layout_of(&self.graph, self.skeleton.as_deref(), &self.exercise);
        self.layout = Some(Rc::new(layout));
    }
}
