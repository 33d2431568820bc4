//! Recognising an answer that follows some other rule than the one that was asked for.

use super::Method;
use super::marker::mark;
use crate::graph::{Graph, KruskalOrder, Network, ShortestPaths, Step, Vertex};

/// A rule that learners mistake for Prim's or for Kruskal's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Confusion {
    /// Taking the vertex nearest to the start.
    Dijkstra,
    /// Taking the cheapest edge anywhere.
    Kruskal,
    /// Looking only from the vertex added last.
    NewestVertex,
    /// Growing one tree, where Kruskal was asked for.
    Prim,
    /// Taking the edges in order of weight, and rejecting none.
    KeepsCycles,
}

impl Confusion {
    /// The confusions that would each give the whole of a wrong answer.
    pub(super) fn explaining(
        method: Method,
        graph: &Network,
        start: Vertex,
        answer: &[Step],
    ) -> Vec<Self> {
        let suspects: &[Self] = match method {
            Method::Prim | Method::Table => &[Self::Dijkstra, Self::Kruskal, Self::NewestVertex],
            Method::Kruskal => &[Self::Prim, Self::KeepsCycles],
        };
        suspects.iter().copied().filter(|it| it.explains(graph, start, answer)).collect()
    }

    /// `dijkstra`, `kruskal`, `newest-vertex`, `prim` or `keeps-cycles`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dijkstra => "dijkstra",
            Self::Kruskal => "kruskal",
            Self::NewestVertex => "newest-vertex",
            Self::Prim => "prim",
            Self::KeepsCycles => "keeps-cycles",
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Dijkstra => "Dijkstra's rule",
            Self::Kruskal => "Kruskal's rule",
            Self::NewestVertex => "Looking only from the newest vertex",
            Self::Prim => "Prim's rule",
            Self::KeepsCycles => "Rejecting no edge",
        }
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::Dijkstra => {
                "Your order resembles Dijkstra's, which adds up distances from the start. Prim compares single edges."
            }
            Self::Kruskal => {
                "Your order resembles Kruskal's, which takes the cheapest edge anywhere. Prim's must touch the tree."
            }
            Self::NewestVertex => {
                "You seem to look only from the newest vertex. Prim looks from every vertex in the tree."
            }
            Self::Prim => {
                "Your order resembles Prim's, which grows one tree. Kruskal takes the cheapest edge anywhere."
            }
            Self::KeepsCycles => {
                "You seem to take every edge in order of weight. Kruskal rejects those that close a cycle."
            }
        }
    }

    /// Whether this rule could give all of `answer`, with some way of breaking ties.
    fn explains(self, graph: &Network, start: Vertex, answer: &[Step]) -> bool {
        let follows = |method, start| mark(method, graph, start, answer).fault.is_none();
        let outwards = || facing_outwards(graph, start, answer);
        match self {
            Self::Dijkstra => outwards().is_some_and(|it| takes_nearest(graph, start, &it)),
            Self::Kruskal => follows(Method::Kruskal, start),
            Self::NewestVertex => outwards().is_some_and(|it| looks_from_newest(graph, start, &it)),
            // Kruskal has no start, so the learner may have chosen any.
            Self::Prim => answer.first().is_some_and(|first| {
                follows(Method::Prim, first.from) || follows(Method::Prim, first.to)
            }),
            Self::KeepsCycles => {
                let sorted =
                    KruskalOrder::of(graph).sorted.into_iter().map(|edge| graph.weight(edge));
                sorted.take(answer.len()).eq(answer.iter().map(|step| graph.weight(step.edge)))
            }
        }
    }
}

/// Whether each step reaches a vertex that is nearest to the start, by a shortest path.
fn takes_nearest(graph: &Network, start: Vertex, steps: &[Step]) -> bool {
    if graph.negative_edge().is_some() {
        return false;
    }
    let model = ShortestPaths::of(graph, start);
    let distance = |vertex: Vertex| model.distances[vertex];
    steps.iter().zip(&model.steps).all(|(&step, model_step)| {
        let by_this_edge = distance(step.from).map(|so_far| so_far + graph.weight(step.edge));
        distance(step.to) == distance(model_step.to) && distance(step.to) == by_this_edge
    })
}

/// The answer's edges, each turned to face away from the start. It is `None` unless each adds one
/// new vertex to a tree that grows from there.
fn facing_outwards(graph: &Network, start: Vertex, answer: &[Step]) -> Option<Vec<Step>> {
    let mut inside = vec![false; graph.vertex_count()];
    inside[start] = true;
    let mut steps = Vec::new();
    for &step in answer {
        let step = if inside[step.from] { step } else { step.reversed() };
        if !inside[step.from] || inside[step.to] {
            return None;
        }
        inside[step.to] = true;
        steps.push(step);
    }
    Some(steps)
}

/// Whether each step takes the cheapest way on from the newest vertex, going back when that has
/// none.
fn looks_from_newest(graph: &Network, start: Vertex, steps: &[Step]) -> bool {
    let mut inside = vec![false; graph.vertex_count()];
    inside[start] = true;
    let mut way_back = vec![start];
    steps.iter().all(|step| {
        while let Some(&newest) = way_back.last() {
            let ways_on = graph.links(newest).filter(|link| !inside[link.to]);
            if let Some(least) = ways_on.map(|link| graph.weight(link.edge)).min() {
                inside[step.to] = true;
                way_back.push(step.to);
                return step.from == newest && graph.weight(step.edge) == least;
            }
            way_back.pop();
        }
        false
    })
}
