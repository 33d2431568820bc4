//! Recognising an answer that follows some other rule than Prim's.

use crate::graph::{Graph, Network, Parts, Step, Vertex};

/// A rule that learners mistake for Prim's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Confusion {
    /// Taking the vertex nearest to the start.
    Dijkstra,
    /// Taking the cheapest edge anywhere.
    Kruskal,
    /// Looking only from the vertex added last.
    NewestVertex,
}

impl Confusion {
    pub(super) const ALL: [Self; 3] = [Self::Dijkstra, Self::Kruskal, Self::NewestVertex];

    /// `dijkstra`, `kruskal` or `newest-vertex`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dijkstra => "dijkstra",
            Self::Kruskal => "kruskal",
            Self::NewestVertex => "newest-vertex",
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
        }
    }

    /// Whether this rule could give all of `answer`, with some way of breaking ties.
    pub(super) fn explains(self, graph: &Network, start: Vertex, answer: &[Step]) -> bool {
        let weight = |step: Step| graph.weight(step.edge);
        if self == Self::Kruskal {
            // Every order that Kruskal can take has the same weights.
            let (mut parts, mut model) =
                (Parts::new(graph.vertex_count()), graph.kruskal().into_iter());
            return answer.iter().all(|&step| {
                parts.join(step.from, step.to) && model.next().map(weight) == Some(weight(step))
            });
        }
        let Some(steps) = facing_outwards(graph, start, answer) else { return false };
        if self == Self::NewestVertex {
            return looks_from_newest(graph, start, &steps);
        }
        graph.negative_edge().is_none() && {
            let model = graph.dijkstra(start);
            let distance = |vertex: Vertex| model.distances[vertex];
            steps.iter().zip(&model.steps).all(|(&step, model_step)| {
                distance(step.to) == distance(model_step.to)
                    && distance(step.to) == distance(step.from).map(|so_far| so_far + weight(step))
            })
        }
    }
}

/// `None` unless each edge adds one new vertex to a tree that grows from the start.
fn facing_outwards(graph: &Network, start: Vertex, answer: &[Step]) -> Option<Vec<Step>> {
    let mut inside = vec![false; graph.vertex_count()];
    inside[start] = true;
    let facing = |&step: &Step| {
        let step = if inside[step.from] { step } else { step.reversed() };
        (inside[step.from] && !std::mem::replace(&mut inside[step.to], true)).then_some(step)
    };
    answer.iter().map(facing).collect()
}

/// Takes the cheapest way on from the newest vertex, stepping back when it has none.
fn looks_from_newest(graph: &Network, start: Vertex, steps: &[Step]) -> bool {
    let mut inside = vec![false; graph.vertex_count()];
    inside[start] = true;
    let mut way_back = vec![start];
    steps.iter().all(|step| {
        while let Some(&newest) = way_back.last() {
            let ways_on = graph.links(newest).iter().filter(|link| !inside[link.to]);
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
