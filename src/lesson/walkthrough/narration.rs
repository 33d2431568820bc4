//! A lesson in words: one plain sentence a step, and the line of pseudocode that it is on.

use std::ops::Range;

use super::{Lesson, Method, Run};
use crate::english::count;
use crate::graph::{Graph, Step};

pub(crate) const PSEUDOCODE: [&str; 5] = [
    "tree = the start vertex",
    "while an edge leaves the tree:",
    "  find the cheapest such edge",
    "  add it and its new vertex",
    "return the tree",
];

impl Lesson {
    pub fn current_lines(&self) -> Range<usize> {
        match self.step() {
            _ if self.is_done() => 4..5,
            _ if self.exercise().chooses => 2..3,
            0 => 0..1,
            _ => 2..4,
        }
    }

    pub fn sentence(&self, run: &Run) -> String {
        let (graph, taken) = (&self.graph, run.taken(self.step()));
        let (start, total) = (graph.name(self.start), graph.total(taken));
        let said = match (run.method, taken.split_last()) {
            (Method::Kruskal, None) => {
                "Kruskal starts with no edges, and needs no start vertex.".to_owned()
            }
            (_, None) => format!("The tree starts as {start} alone."),
            (Method::Prim, Some((&step, before))) => self.prims_reason(step, before),
            (Method::Kruskal, Some((&step, _))) => format!(
                "{} is the cheapest edge anywhere that closes no cycle.",
                graph.priced(step)
            ),
            (Method::Dijkstra, Some((&step, _))) => {
                let distance = run.distances[step.to].unwrap_or_default();
                format!(
                    "{} is now the nearest to {start}, {distance} away by {}.",
                    graph.name(step.to),
                    graph.priced(step)
                )
            }
        };
        match taken.len() {
            all if all == run.steps.len() => {
                format!("{said} Done: {} weighing {total}.", count(all, "edge"))
            }
            0 => format!("{said} Which edge comes first?"),
            _ => format!("{said} The total is {total}."),
        }
    }

    /// The edges taken so far.
    pub fn order(&self, run: &Run) -> String {
        self.priced(run.taken(self.step()).iter().copied())
    }

    pub fn every_edge(&self) -> String {
        self.priced((0..self.graph.edges().len()).map(|edge| self.graph.step_along(edge)))
    }

    fn priced(&self, steps: impl Iterator<Item = Step>) -> String {
        steps.map(|step| self.graph.priced(step)).collect::<Vec<_>>().join(", ")
    }

    /// The exercise, as a handout sets it.
    pub fn task(&self) -> String {
        format!(
            "Use Prim's algorithm from {} to find a minimum spanning tree. List its edges in the order that you add them.",
            self.graph.name(self.start)
        )
    }

    pub fn answer(&self) -> String {
        let total = self.graph.total(&self.prim.steps);
        format!("The total is {total}. Where edges tie, other orders are right too.")
    }

    /// What Dijkstra compares, where Prim compares single edges.
    pub fn distances(&self, run: &Run) -> Option<String> {
        let taken = run.taken(self.step());
        let settled = taken.iter().filter_map(|step| {
            Some(format!("{} {}", self.graph.name(step.to), run.distances[step.to]?))
        });
        (run.method == Method::Dijkstra && !taken.is_empty()).then(|| {
            let start = self.graph.name(self.start);
            format!("Distances from {start}: {}", settled.collect::<Vec<_>>().join(", "))
        })
    }

    fn prims_reason(&self, step: Step, before: &[Step]) -> String {
        let (graph, edge, joiner) =
            (&self.graph, self.graph.priced(step), self.graph.name(step.to));
        let touches = |earlier: &Step| [earlier.from, earlier.to].contains(&step.from);
        if step.from != self.start && !before.iter().rev().any(touches) {
            return format!(
                "No edge leaves the tree, so a new one starts at {} and takes {edge}.",
                graph.name(step.from)
            );
        }
        let tie = self.layout.as_ref().and_then(|_| {
            let tree: Vec<_> =
                before.iter().flat_map(|step| [step.from, step.to]).chain([self.start]).collect();
            graph.leaving(&tree).into_iter().find(|other| {
                other.edge != step.edge && graph.weight(other.edge) == graph.weight(step.edge)
            })
        });
        match tie {
            Some(tie) => format!(
                "{edge} ties with {} as the cheapest edge leaving the tree, and either will do: {joiner} joins.",
                graph.step_name(tie)
            ),
            None => format!("{edge} is the cheapest edge leaving the tree, so {joiner} joins."),
        }
    }
}
