//! What a lesson is about, and how far along it is: all that its link holds.

use std::rc::Rc;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Seed;
use crate::choice::Choice;
use crate::draw::Point;
use crate::dungeon::DungeonSpec;
use crate::graph::{Edge, Graph, Network, Vertex, WeightedEdge, letters};
use crate::lesson::{ExerciseSpec, Method};
use crate::maze::{Shape, Size, WeightedGrid};

pub(crate) const DEFAULT_GRID: Size = Size::preset(Shape::Square, 6, 4);
pub(super) const EXAMPLE_GRID: Size = Size::preset(Shape::Square, 4, 3);

pub(super) const MOST_DRAWN_VERTICES: usize = 60;
const MOST_DRAWN_EDGES: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LessonSpec {
    pub subject: Subject,
    pub method: Method,
    /// A vertex's name. Empty means the subject's own start.
    pub start: String,
    pub step: usize,
    pub comparison: Comparison,
    /// Whether the learner picks each edge.
    pub chooses: bool,
    /// The first edges, where the learner broke a tie differently.
    pub picks: Vec<Edge>,
    /// Where the vertices were dragged to. Empty means the automatic layout.
    pub places: Vec<Point>,
}

impl LessonSpec {
    /// The same lesson, before any step has been taken.
    pub fn at_start(&self) -> Self {
        Self { step: 0, picks: Vec::new(), ..self.clone() }
    }

    /// The same lesson as a test sets it, with nothing that helps.
    pub fn unaided(&self) -> Self {
        Self { comparison: Comparison::PrimAlone, chooses: false, ..self.at_start() }
    }

    /// Whether a start has been chosen, or a vertex dragged.
    pub fn is_arranged(&self) -> bool {
        !self.start.is_empty() || !self.places.is_empty()
    }

    /// The same subject, start and places, with everything else at its default.
    pub fn arrangement(&self) -> Self {
        Self {
            start: self.start.clone(),
            places: self.places.clone(),
            ..self.subject.clone().into()
        }
    }
}

impl From<Subject> for LessonSpec {
    fn from(subject: Subject) -> Self {
        Self { subject, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Subject {
    #[default]
    Example,
    Grid(Seed, Size),
    Dungeon(DungeonSpec),
    Exercise(ExerciseSpec),
    Own(Rc<Network>),
}

impl Subject {
    pub fn grid_size(&self) -> Option<Size> {
        match self {
            Self::Example => Some(EXAMPLE_GRID),
            Self::Grid(_, size) => Some(*size),
            _ => None,
        }
    }

    /// The subject's graph, and the vertex that it starts from by default.
    pub fn graph(&self) -> (Rc<Network>, Vertex) {
        match self {
            Self::Example => (grid_graph(&WeightedGrid::worked_example()), 0),
            Self::Grid(seed, size) => {
                (grid_graph(&WeightedGrid::draw(size.grid(), seed.stream())), 0)
            }
            Self::Dungeon(spec) => {
                let dungeon = spec.generate();
                (Rc::new(dungeon.doors().clone()), dungeon.start())
            }
            Self::Exercise(spec) => (Rc::new(spec.generate()), 0),
            Self::Own(graph) => (graph.clone(), 0),
        }
    }

    /// Whether the graph is small enough to draw with labels, so that its edges can be picked.
    pub fn is_drawn_with_labels(&self) -> bool {
        match (self, self.grid_size()) {
            (Self::Own(graph), _) => is_drawn_with_labels(graph),
            (_, size) => size.is_none_or(|it| it.width() * it.height() <= MOST_DRAWN_VERTICES),
        }
    }
}

/// What runs beside Prim.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Comparison {
    #[default]
    #[strum(serialize = "none", message = "Nothing")]
    PrimAlone,
    #[strum(message = "Kruskal")]
    Kruskal,
    #[strum(message = "Dijkstra")]
    Dijkstra,
}

impl Choice for Comparison {
    const NOUN: &'static str = "algorithm beside Prim";
}

pub(super) fn is_drawn_with_labels(graph: &Network) -> bool {
    graph.vertex_count() <= MOST_DRAWN_VERTICES && graph.edges().len() <= MOST_DRAWN_EDGES
}

/// A grid as a list of edges. They keep their order, so ties fall as they do in the maze.
pub(super) fn grid_graph(WeightedGrid { grid, weights }: &WeightedGrid) -> Rc<Network> {
    let mut edges = Vec::with_capacity(weights.len());
    for cell in 0..grid.cell_count() {
        for link in &grid.links_where(cell, |link| link.to > cell) {
            edges.push(WeightedEdge {
                ends: [cell, link.to],
                weight: i32::from(weights[link.edge]).into(),
            });
        }
    }
    Rc::new(Network::new((0..grid.cell_count()).map(letters).collect(), edges))
}
