//! The algorithms that a lesson can run.

use strum::Display;

use super::Comparison;
use super::studied::Studied;
use crate::graph::{
    Edge, Graph, HeapFrontier, Joining, Sifting, Step, Vertex, Weight, decisions, joinings,
    nearest_first,
};
use crate::maze::WeightedGrid;

/// The edges that one algorithm takes, in order. A position in a run counts its turns: each takes
/// an edge, unless Kruskal rejects one.
#[derive(Default)]
pub(crate) struct Run {
    pub rule: Rule,
    pub steps: Vec<Step>,
    /// Beside Prim, Kruskal keeps pace by leaving its rejections out, and so has none.
    pub(super) sifting: Option<Sifting>,
    /// The turns that are not worked out yet.
    rest: Option<Box<dyn Iterator<Item = Turn>>>,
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
    fn new(rule: Rule, graph: &Studied, turns: impl Iterator<Item = Turn> + 'static) -> Self {
        let steps = Vec::with_capacity(graph.vertex_count());
        Self { rule, steps, sifting: None, rest: Some(Box::new(turns)) }
    }

    /// Begins with the learner's `picks`, which only a drawn graph has.
    pub(super) fn prim(graph: &Studied, start: Vertex, picks: Vec<Step>) -> Self {
        match graph.clone() {
            Studied::Listed(list) => {
                let frontier = HeapFrontier::new(list.vertex_count());
                let turns =
                    joinings(list, frontier, start, picks).filter_map(|joining| match joining {
                        Joining::By(step) => Some(Turn::Takes(step)),
                        Joining::AsRoot(_) => None,
                    });
                Self::new(Rule::Prim, graph, turns)
            }
            Studied::Grid(grid) => {
                Self::new(Rule::Prim, graph, WeightedGrid::prim(grid, start).map(Turn::Takes))
            }
        }
    }

    /// Of equally cheap edges, the learner's `picks` come first.
    pub(super) fn kruskal(graph: &Studied, picks: &[Step]) -> Self {
        let favoured: Vec<_> = picks.iter().map(|step| step.edge).collect();
        let sorted: Box<dyn Iterator<Item = Edge>> = match graph.clone() {
            Studied::Listed(list) => Box::new(list.cheapest_first(&favoured)),
            Studied::Grid(grid) => Box::new(grid.cheapest_first()),
        };
        let kept = graph.clone();
        let turns = decisions(Box::new(graph.clone()), sorted).map(move |(edge, is_accepted)| {
            if is_accepted { Turn::Takes(kept.step_along(edge)) } else { Turn::Rejects(edge) }
        });
        Self::new(Rule::Kruskal, graph, turns)
    }

    pub(super) fn with_rejections(self) -> Self {
        Self { sifting: Some(Sifting::default()), ..self }
    }

    /// Or why it declines.
    pub(super) fn dijkstra(graph: &Studied, start: Vertex) -> Result<Self, String> {
        if let Some(edge) = graph.listed().and_then(|list| list.negative_edge()) {
            return Err(format!(
                "Dijkstra cannot run here: {} is negative, so going to and fro along it makes any path shorter.",
                graph.priced(edge)
            ));
        }
        let steps = nearest_first(Box::new(graph.clone()), start);
        Ok(Self::new(Rule::Dijkstra, graph, steps.map(|(step, _)| Turn::Takes(step))))
    }

    pub(super) fn is_worked_out(&self) -> bool {
        self.rest.is_none()
    }

    /// Works out up to so many more turns.
    pub(super) fn advance(&mut self, turns: usize) {
        for _ in 0..turns {
            let Some(turn) = self.rest.as_mut().and_then(Iterator::next) else {
                self.rest = None;
                return;
            };
            let (Turn::Takes(Step { edge, .. }) | Turn::Rejects(edge)) = turn;
            if let Some(sifting) = &mut self.sifting {
                sifting.record(edge, matches!(turn, Turn::Takes(_)));
            }
            if let Turn::Takes(step) = turn {
                self.steps.push(step);
            }
        }
    }

    /// Along the tree, from the start to the vertex that one of the steps brings in.
    pub(super) fn distance_after(&self, index: usize, graph: &Studied) -> Weight {
        let mut here = self.steps[index].to;
        let mut distance = Weight::ZERO;
        for step in self.steps[..=index].iter().rev() {
            if step.to == here {
                (here, distance) = (step.from, distance + graph.weight(step.edge));
            }
        }
        distance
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

impl Comparison {
    /// The rival's run, or why it declines.
    pub(super) fn run(self, graph: &Studied, start: Vertex) -> Option<Result<Run, String>> {
        match self {
            Self::PrimAlone => None,
            Self::Kruskal => Some(Ok(Run::kruskal(graph, &[]))),
            Self::Dijkstra => Some(Run::dijkstra(graph, start)),
        }
    }
}
