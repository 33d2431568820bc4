//! The algorithms that a lesson can run.

use strum::Display;

use super::lesson_graph::LessonGraph;
use crate::gradual::{Pace, Progress};
use crate::graph::{
    Edge, Graph, HeapFrontier, Joining, KruskalOrder, Step, Vertex, Weight, decisions, joinings,
    nearest_first,
};
use crate::maze::WeightedGrid;

/// In a dense graph, one turn looks at over a thousand edges.
const TURNS_BETWEEN_PAUSES: usize = 200;
/// The progress of [`work_out`] before it has begun.
pub(crate) const NO_STEPS_YET: Progress =
    Progress { doing: "Working out every step", done: 0, total: 1 };

/// The edges that one algorithm takes, in order. A position in a run counts its turns: each takes
/// an edge, unless Kruskal rejects one.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    pub rule: Rule,
    pub steps: Vec<Step>,
    /// The edges that Kruskal considers. As a rival it has none, because it leaves its rejections
    /// out to keep pace with Prim.
    pub(super) order: Option<KruskalOrder>,
}

impl Run {
    fn before_any_turn(spec: &RunSpec) -> Self {
        let shows_rejections = spec.rule == Rule::Kruskal && !spec.is_rival;
        Self {
            rule: spec.rule,
            steps: Vec::with_capacity(spec.graph.vertex_count()),
            order: shows_rejections.then(KruskalOrder::default),
        }
    }

    fn record(&mut self, turn: Turn) {
        let (Turn::Takes(Step { edge, .. }) | Turn::Rejects(edge)) = turn;
        if let Some(order) = &mut self.order {
            order.record(edge, matches!(turn, Turn::Takes(_)));
        }
        if let Turn::Takes(step) = turn {
            self.steps.push(step);
        }
    }

    /// The distance along the tree from the start to the vertex that one of the steps brings in.
    pub(super) fn distance_after(&self, index: usize, graph: &LessonGraph) -> Weight {
        let mut here = self.steps[index].to;
        let mut distance = Weight::ZERO;
        for step in self.steps[..=index].iter().rev() {
            if step.to == here {
                here = step.from;
                distance = distance + graph.weight(step.edge);
            }
        }
        distance
    }

    pub fn length(&self) -> usize {
        self.order.as_ref().map_or(self.steps.len(), KruskalOrder::length)
    }

    /// The edges that have been taken by a position.
    pub fn taken(&self, position: usize) -> &[Step] {
        let count = match &self.order {
            Some(order) => order.accepted.partition_point(|&place| place < position),
            None => position.min(self.steps.len()),
        };
        &self.steps[..count]
    }

    /// The position at which this many edges have just been taken.
    pub(super) fn position_after(&self, edges: usize) -> usize {
        match (&self.order, edges.checked_sub(1)) {
            (Some(order), Some(last)) => order.accepted[last] + 1,
            _ => edges,
        }
    }

    /// The turn that led to a position.
    pub(super) fn turn(&self, position: usize) -> Option<Turn> {
        let place = position.min(self.length()).checked_sub(1)?;
        match &self.order {
            Some(order) if !order.accepts(place) => Some(Turn::Rejects(order.sorted[place])),
            _ => self.taken(position).last().copied().map(Turn::Takes),
        }
    }

    pub(super) fn turns(&self, position: usize) -> impl Iterator<Item = Turn> {
        (1..=position.min(self.length())).filter_map(|position| self.turn(position))
    }
}

#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq)]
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

/// Everything that decides a run.
#[derive(Clone, PartialEq)]
pub(crate) struct RunSpec {
    pub(super) rule: Rule,
    pub(super) graph: LessonGraph,
    pub(super) start: Vertex,
    /// The learner's edges. Prim begins with them, and Kruskal prefers them to their equals.
    pub(super) picks: Vec<Step>,
    /// Whether the run goes beside the lesson's own.
    pub(super) is_rival: bool,
}

impl RunSpec {
    fn turns(&self) -> Box<dyn Iterator<Item = Turn>> {
        match (self.rule, self.graph.clone()) {
            (Rule::Prim, LessonGraph::Listed(list)) => {
                let frontier = HeapFrontier::new(list.vertex_count());
                let joinings = joinings(list, frontier, self.start, self.picks.clone());
                Box::new(joinings.filter_map(|joining| match joining {
                    Joining::By(step) => Some(Turn::Takes(step)),
                    Joining::AsRoot(_) => None,
                }))
            }
            (Rule::Prim, LessonGraph::Grid(grid)) => {
                Box::new(WeightedGrid::prim(grid, self.start).map(Turn::Takes))
            }
            (Rule::Kruskal, graph) => {
                let favoured: Vec<_> = self.picks.iter().map(|step| step.edge).collect();
                let decisions = decisions(Box::new(graph.clone()), graph.cheapest_first(&favoured));
                Box::new(decisions.map(move |(edge, is_accepted)| {
                    if is_accepted {
                        Turn::Takes(graph.step_along(edge))
                    } else {
                        Turn::Rejects(edge)
                    }
                }))
            }
            (Rule::Dijkstra, graph) => {
                let steps = nearest_first(Box::new(graph), self.start);
                Box::new(steps.map(|(step, _)| Turn::Takes(step)))
            }
        }
    }
}

/// Works out each run, and gives it back with its spec.
pub(crate) async fn work_out(specs: Vec<RunSpec>, pace: &Pace) -> Vec<(RunSpec, Run)> {
    let total = specs.iter().map(|spec| spec.graph.vertex_count()).sum();
    let mut done = 0;
    let mut runs = Vec::new();
    for spec in specs {
        let mut run = Run::before_any_turn(&spec);
        for (turn, number) in spec.turns().zip(1..) {
            run.record(turn);
            if number % TURNS_BETWEEN_PAUSES == 0 {
                pace.pause(NO_STEPS_YET.doing, done + run.steps.len(), total).await;
            }
        }
        done += run.steps.len();
        runs.push((spec, run));
    }
    runs
}
