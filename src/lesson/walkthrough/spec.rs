//! What a lesson is about, and how far along it is: all that its link holds.

use std::rc::Rc;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Seed;
use crate::choice::Choice;
use crate::draw::Point;
use crate::dungeon::DungeonSpec;
use crate::graph::{Edge, Network, Vertex, WeightedEdge, letters};
use crate::lesson::{Method, PracticeSpec};
use crate::maze::{Shape, Size, WeightedGrid};

pub(crate) const DEFAULT_GRID: Size = Size::preset(Shape::Square, 6, 4);
pub(super) const EXAMPLE_GRID: Size = Size::preset(Shape::Square, 4, 3);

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

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Subject {
    #[default]
    Example,
    Grid(Seed, Size),
    Dungeon(DungeonSpec),
    Exercise(PracticeSpec),
    Own(Rc<Network>),
}

impl From<Subject> for LessonSpec {
    fn from(subject: Subject) -> Self {
        Self { subject, ..Self::default() }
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
    const PART: &'static str = "algorithm beside Prim";
}

impl LessonSpec {
    /// As it is set, before any step has been taken.
    pub fn at_start(&self) -> Self {
        Self { step: 0, picks: Vec::new(), ..self.clone() }
    }

    /// As a test sets it, with nothing that helps.
    pub fn unaided(&self) -> Self {
        Self { comparison: Comparison::PrimAlone, chooses: false, ..self.at_start() }
    }
}

impl Subject {
    pub fn grid_size(&self) -> Option<Size> {
        match self {
            Self::Example => Some(EXAMPLE_GRID),
            Self::Grid(_, size) => Some(*size),
            _ => None,
        }
    }

    /// The graph, and its own start.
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
}

/// The edges keep their order, so ties fall as they do in the maze.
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
