//! The algorithms that a lesson can run.

use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::choice::Choice;
use crate::graph::{Network, Step, Vertex, Weight};

#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub(crate) enum Method {
    Prim,
    Kruskal,
    Dijkstra,
}

/// The edges that one method takes, in order.
pub(crate) struct Run {
    pub method: Method,
    pub steps: Vec<Step>,
    /// Each vertex's distance from the start. Only Dijkstra has these.
    pub distances: Vec<Option<Weight>>,
}

impl Run {
    pub(super) fn new(method: Method, steps: Vec<Step>) -> Self {
        Self { method, steps, distances: Vec::new() }
    }

    pub fn taken(&self, steps: usize) -> &[Step] {
        &self.steps[..steps.min(self.steps.len())]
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

impl Comparison {
    /// The rival's steps, or why it declines.
    pub(super) fn run(self, graph: &Network, start: Vertex) -> Option<Result<Run, String>> {
        match self {
            Self::PrimAlone => None,
            Self::Kruskal => Some(Ok(Run::new(Method::Kruskal, graph.kruskal()))),
            Self::Dijkstra => Some(dijkstra(graph, start)),
        }
    }
}

fn dijkstra(graph: &Network, start: Vertex) -> Result<Run, String> {
    if let Some(edge) = graph.negative_edge() {
        return Err(format!(
            "Dijkstra cannot run here: {} is negative, so going to and fro along it makes any path shorter.",
            graph.priced(edge)
        ));
    }
    let paths = graph.dijkstra(start);
    Ok(Run { method: Method::Dijkstra, steps: paths.steps, distances: paths.distances })
}
