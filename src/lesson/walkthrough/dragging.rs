//! Moving a vertex by hand.

use std::rc::Rc;

use super::placement::{MARGIN, layout_of};
use super::{Exercise, Lesson, Subject};
use crate::draw::Point;
use crate::graph::Vertex;

impl Lesson {
    /// A grid's vertices stay in their rows, and an exercise's in their columns.
    pub fn has_movable_vertices(&self) -> bool {
        matches!(self.exercise.subject, Subject::Dungeon(_) | Subject::Own(_))
    }

    pub fn drag(&mut self, vertex: Vertex, to: Point) {
        let Some(layout) = self.layout.as_ref().filter(|_| self.has_movable_vertices()) else {
            return;
        };
        let mut places = layout.places.clone();
        let Some(place) = places.get_mut(vertex) else { return };
        *place = to.clamped(MARGIN, layout.extent - MARGIN);
        self.place_at(places);
    }

    /// Takes the places from another drawing of the same graph, whose vertices may be in another order.
    pub fn arrange_as(&mut self, other: &Exercise) {
        let places = other.carried_to(self.graph.clone()).places;
        if !places.is_empty() && self.has_movable_vertices() {
            self.place_at(places);
        }
    }

    fn place_at(&mut self, places: Vec<Point>) {
        self.exercise.places = places;
        let layout = layout_of(&self.graph, self.skeleton.as_deref(), &self.exercise);
        self.layout = Some(Rc::new(layout));
    }
}
