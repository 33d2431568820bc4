//! The algorithms that a lesson can run.

use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::choice::Choice;
use crate::graph::{Edge, Network, Sifting, Step, Vertex, Weight};

/// The edges that one algorithm takes, in order. A position in a run counts its turns: each takes
/// an edge, unless Kruskal rejects one.
#[derive(Default)]
pub(crate) struct Run {
    pub rule: Rule,
    pub steps: Vec<Step>,
    /// Each vertex's distance from the start. Only Dijkstra has these.
    pub distances: Vec<Option<Weight>>,
    /// Beside Prim, Kruskal keeps pace by leaving its rejections out, and so has none.
    pub(super) sifting: Option<Sifting>,
}

#[derive(Clone, Copy, Debug, Default, Display, PartialEq)]
pub(crate) enum Rule {
    #[default]
    Prim,
    Kruskal,
    Dijkstra,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turn {
    Takes(Step),
    Rejects(Edge),
}

impl Run {
    pub(super) fn new(rule: Rule, steps: Vec<Step>) -> Self {
        Self { rule, steps, ..Self::default() }
    }

    pub(super) fn with_rejections(graph: &Network, sifting: Sifting) -> Self {
        let run = Self::new(Rule::Kruskal, sifting.steps(graph));
        Self { sifting: Some(sifting), ..run }
    }

    pub fn length(&self) -> usize {
        self.sifting.as_ref().map_or(self.steps.len(), Sifting::length)
    }

    pub fn taken(&self, position: usize) -> &[Step] {
        &self.steps[..match &self.sifting {
            Some(sifting) => sifting.accepted.partition_point(|&place| place < position),
            None => position.min(self.steps.len()),
        }]
    }

    /// The position at which this many edges have just been taken.
    pub(super) fn position_after(&self, edges: usize) -> usize {
        match (&self.sifting, edges.checked_sub(1)) {
            (Some(sifting), Some(last)) => sifting.accepted[last] + 1,
            _ => edges,
        }
    }

    /// The turn that led to a position.
    pub(super) fn turn(&self, position: usize) -> Option<Turn> {
        let place = position.min(self.length()).checked_sub(1)?;
        match &self.sifting {
            Some(sifting) if !sifting.accepts(place) => Some(Turn::Rejects(sifting.sorted[place])),
            _ => self.taken(position).last().copied().map(Turn::Takes),
        }
    }

    pub(super) fn turns(&self, position: usize) -> impl Iterator<Item = Turn> {
        (1..=position.min(self.length())).filter_map(|position| self.turn(position))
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
            Self::Kruskal => Some(Ok(Run::new(Rule::Kruskal, graph.kruskal()))),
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
    Ok(Run { distances: paths.distances, ..Run::new(Rule::Dijkstra, paths.steps) })
}
