//! Where a lesson's vertices stand: in a grid's rows, laid out automatically, or dragged.

use std::rc::Rc;

use super::crowding::skeleton;
use super::scene::Scene;
use super::spec::{LessonSpec, Subject, is_drawn_with_labels};
use crate::draw::{Frame, Path, Pen, Point, point};
use crate::graph::diagram::{Diagram, EdgeLook, VertexLook};
use crate::graph::layout::Layout;
use crate::graph::{Edge, Graph, Network, Step};
use crate::maze::Size;

/// A drawing's width over its height.
pub(super) const ASPECT: f64 = 1.3;
/// No vertex is dragged nearer than this to the drawing's border.
pub(super) const MARGIN: Point = point(50, 50);
/// A drawing grows by at most this factor to separate close points, because its type shrinks as it
/// does.
pub(super) const MOST_GROWTH: f64 = 1.8;
const GRID_PITCH: i32 = 200;
const HALF_PITCH: Point = point(GRID_PITCH / 2, GRID_PITCH / 2);

/// A graph that is small enough to draw with labels.
pub(crate) struct PlacedGraph {
    pub graph: Rc<Network>,
    pub layout: Rc<Layout>,
    /// The edges to draw, if there are too many to draw them all.
    pub skeleton: Option<Vec<Edge>>,
}

impl PlacedGraph {
    pub(super) fn of(graph: &Rc<Network>, spec: &LessonSpec) -> Option<Self> {
        is_drawn_with_labels(graph).then(|| {
            let skeleton = skeleton(graph);
            let layout = Rc::new(layout_of(graph, skeleton.as_deref(), spec));
            Self { graph: graph.clone(), layout, skeleton }
        })
    }

    /// An edge that nothing has happened to is left out unless it `is_wanted`.
    pub(super) fn diagram(&self, scene: &Scene, is_wanted: impl Fn(Edge) -> bool) -> Diagram {
        let drawn = |(edge, &look): (Edge, &EdgeLook)| {
            let is_idle =
                matches!(look, EdgeLook::Plain | EdgeLook::Candidate | EdgeLook::Rejected);
            (!is_idle || is_wanted(edge)).then_some(look)
        };
        let vertex_look = |vertex| Some(VertexLook::visited_if(scene.reached.contains(&vertex)));
        Diagram {
            graph: self.graph.clone(),
            layout: self.layout.clone(),
            edges: scene.looks.iter().enumerate().map(drawn).collect(),
            vertices: (0..self.graph.vertex_count()).map(vertex_look).collect(),
        }
    }
}

pub(super) fn layout_of(graph: &Network, skeleton: Option<&[Edge]>, spec: &LessonSpec) -> Layout {
    if let Some(size) = spec.subject.grid_size() {
        return grid_layout(graph, size);
    }
    if let Subject::Exercise(spec) = &spec.subject {
        let places: Vec<_> = spec.places().into_iter().map(|[x, y]| point(x, y)).collect();
        let bounds = Frame::around(places.iter().copied());
        return Layout::at(graph, places, bounds.far_corner() + bounds.corner);
    }
    let Some(skeleton) = skeleton else {
        return free_layout(graph, &spec.places);
    };
    let sparse = free_layout(&thinned(graph, skeleton), &spec.places);
    let mut layout = Layout::at(graph, sparse.places, sparse.extent);
    // The other edges are seldom drawn, so these labels need not avoid them.
    for (&edge, curve) in skeleton.iter().zip(sparse.curves) {
        layout.curves[edge] = curve;
    }
    layout
}

pub(super) fn grid_layout(graph: &Network, size: Size) -> Layout {
    let places = (0..graph.vertex_count()).map(|cell| grid_place(size, cell));
    Layout::at(graph, places.collect(), grid_extent(size))
}

/// The size of the drawing of a graph that is no grid, if it is drawn.
pub(super) fn free_extent(graph: &Network) -> Option<Point> {
    is_drawn_with_labels(graph).then(|| match skeleton(graph) {
        Some(skeleton) => Layout::extent_for(&thinned(graph, &skeleton), ASPECT),
        None => Layout::extent_for(graph, ASPECT),
    })
}

fn thinned(graph: &Network, kept: &[Edge]) -> Network {
    Network::new(graph.names().to_vec(), kept.iter().map(|&edge| graph.edges()[edge]).collect())
}

fn free_layout(graph: &Network, dragged: &[Point]) -> Layout {
    if dragged.len() != graph.vertex_count() {
        return Layout::automatic(graph, ASPECT);
    }
    // Points that lie close together are given a larger drawing than usual.
    let usual = Layout::extent_for(graph, ASPECT);
    let overhang = |place: &Point| {
        (f64::from(place.x) / f64::from(usual.x)).max(f64::from(place.y) / f64::from(usual.y))
    };
    let growth = dragged.iter().map(|&place| overhang(&(place + MARGIN))).fold(1.0, f64::max);
    let extent = usual.scaled(growth.min(MOST_GROWTH));
    let places = dragged.iter().map(|place| place.clamped(point(0, 0), extent));
    Layout::at(graph, places.collect(), extent)
}

/// The walls of a grid that a spanning tree leaves standing.
pub(super) fn grid_walls(graph: &Network, size: Size, tree: &[Step]) -> Path {
    let mut pen = Pen::default();
    for edge in 0..graph.edges().len() {
        if tree.iter().all(|step| step.edge != edge) {
            let [a, b] = graph.ends(edge).map(|cell| grid_place(size, cell));
            let middle = a.towards(b, 0.5);
            let half_wall = point(b.y - a.y, b.x - a.x).scaled(0.5);
            pen.line(middle - half_wall, middle + half_wall);
        }
    }
    let near = grid_place(size, 0) - HALF_PITCH;
    pen.polygon(&Frame::around([near, grid_extent(size) - near]).corners());
    pen.finish()
}

pub(super) fn grid_place(size: Size, cell: usize) -> Point {
    point((cell % size.width()) as i32, (cell / size.width()) as i32).scaled(GRID_PITCH.into())
        + HALF_PITCH
        + point(20, 20)
}

pub(super) fn grid_extent(size: Size) -> Point {
    grid_place(size, size.width() * size.height() - 1) + grid_place(size, 0)
}
