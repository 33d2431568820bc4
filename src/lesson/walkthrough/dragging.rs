//! Moving a vertex by hand.

use std::rc::Rc;

use super::placement::{Drawn, MARGIN, layout_of};
use super::{Exercise, Lesson, Subject};
use crate::draw::Point;
use crate::graph::Vertex;

impl Lesson {
    /// A grid's vertices stay in their rows, and an exercise's in their columns.
    pub fn has_movable_vertices(&self) -> bool {
        matches!(self.exercise.subject, Subject::Dungeon(_) | Subject::Own(_))
    }

    pub fn drag(&mut self, vertex: Vertex, to: Point) {
        let Some(Drawn { layout, .. }) =
            self.drawn.as_ref().filter(|_| self.has_movable_vertices())
        else {
            return;
        };
        let mut places = layout.places.clone();
        let Some(place) = places.get_mut(vertex) else { return };
        *place = to.clamped(MARGIN, layout.extent - MARGIN);
        self.place_at(places);
    }

    /// Takes the places from another drawing of the same graph, whose vertices may be in another order.
    pub fn arrange_as(&mut self, other: &Exercise) {
        let Some(Drawn { graph, .. }) = &self.drawn else { return };
        let places = other.carried_to(graph.clone()).places;
        if !places.is_empty() && self.has_movable_vertices() {
            self.place_at(places);
        }
    }

    fn place_at(&mut self, places: Vec<Point>) {
        self.exercise.places = places;
        if let Some(Drawn { graph, layout, skeleton }) = &mut self.drawn {
            *layout = Rc::new(layout_of(graph, skeleton.as_deref(), &self.exercise));
        }
    }
}
