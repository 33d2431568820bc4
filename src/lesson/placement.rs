//! Where a lesson's vertices stand: in a grid's rows, laid out automatically, or dragged.

use super::{Exercise, Lesson, Run};
use crate::geometry::{Pen, Point, point};
use crate::graph::layout::{Layout, half_width};
use crate::graph::{Edge, Graph, Network, Vertex};
use crate::maze::Size;

const MOST_DRAWN_VERTICES: usize = 60;
const MOST_DRAWN_EDGES: usize = 2000;
const ASPECT: f64 = 1.3;
const GRID_PITCH: i32 = 200;
const HALF_PITCH: Point = point(GRID_PITCH / 2, GRID_PITCH / 2);

pub(super) fn is_drawn_with_labels(graph: &Network) -> bool {
    graph.vertex_count() <= MOST_DRAWN_VERTICES && graph.edges().len() <= MOST_DRAWN_EDGES
}

pub(super) fn layout_of(graph: &Network, skeleton: Option<&[Edge]>, exercise: &Exercise) -> Layout {
    if let Some(size) = exercise.subject.grid_size() {
        let places = (0..graph.vertex_count()).map(|cell| grid_place(size, cell));
        return Layout::at(graph, places.collect(), grid_extent(size));
    }
    let Some(skeleton) = skeleton else {
        return free_layout(graph, &exercise.places);
    };
    let edges = skeleton.iter().map(|&edge| graph.edges()[edge]).collect();
    let sparse = free_layout(&Network::new(graph.names().to_vec(), edges), &exercise.places);
    let mut layout = Layout::at(graph, sparse.places, sparse.extent);
    // The other edges are seldom drawn, so these labels need not avoid them.
    for (&edge, curve) in skeleton.iter().zip(sparse.curves) {
        layout.curves[edge] = curve;
    }
    layout
}

fn free_layout(graph: &Network, dragged: &[Point]) -> Layout {
    if dragged.len() != graph.vertex_count() {
        return Layout::automatic(graph, ASPECT);
    }
    let extent = Layout::extent_for(graph, ASPECT);
    let places = dragged.iter().map(|place| place.clamped(point(0, 0), extent));
    Layout::at(graph, places.collect(), extent)
}

impl Lesson {
    /// A grid's vertices stay in their rows.
    pub fn movable_vertex_at(&self, spot: Point) -> Option<Vertex> {
        let layout =
            self.layout.as_ref().filter(|_| self.exercise.subject.grid_size().is_none())?;
        let is_under = |&vertex: &Vertex| {
            (layout.places[vertex] - spot).length()
                < f64::from(half_width(&self.graph, vertex) + 26)
        };
        (0..layout.places.len()).find(is_under)
    }

    pub fn drag(&mut self, vertex: Vertex, to: Point) {
        let Some(Layout { mut places, extent, .. }) = self.layout.take() else { return };
        places[vertex] = to.clamped(point(50, 50), extent - point(50, 50));
        self.exercise.places = places;
        self.layout = Some(layout_of(&self.graph, self.skeleton.as_deref(), &self.exercise));
    }

    /// On a finished grid, the walls that the tree leaves standing, as path data.
    pub fn walls(&self, run: &Run, steps: usize) -> Option<String> {
        let size = self.exercise.subject.grid_size().filter(|_| steps == run.steps.len())?;
        let (places, mut pen) = (&self.layout.as_ref()?.places, Pen::default());
        for (edge, stored) in self.graph.edges().iter().enumerate() {
            if run.steps.iter().all(|step| step.edge != edge) {
                let [a, b] = stored.ends.map(|end| places[end]);
                let (middle, half) = (a.towards(b, 0.5), point(b.y - a.y, b.x - a.x).scaled(0.5));
                pen.line(middle - half, middle + half);
            }
        }
        let (near, far) = (
            grid_place(size, 0) - HALF_PITCH,
            grid_extent(size) - grid_place(size, 0) + HALF_PITCH,
        );
        pen.polygon(&[near, point(far.x, near.y), far, point(near.x, far.y)]);
        Some(pen.finish())
    }
}

fn grid_place(size: Size, cell: usize) -> Point {
    point((cell % size.width()) as i32, (cell / size.width()) as i32).scaled(GRID_PITCH.into())
        + HALF_PITCH
        + point(20, 20)
}

fn grid_extent(size: Size) -> Point {
    grid_place(size, size.width() * size.height() - 1) + grid_place(size, 0)
}
