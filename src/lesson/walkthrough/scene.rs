//! What is marked on a graph at one moment, whether it is then drawn or set out as a table.

use crate::graph::diagram::EdgeLook;
use crate::graph::{Edge, Graph, Network, Step, Vertex};
use crate::lesson::marker::{Fault, Slip};

pub(super) struct Scene<'a> {
    graph: &'a Network,
    /// The vertices that have joined, in order.
    pub reached: Vec<Vertex>,
    pub looks: Vec<EdgeLook>,
    taken: &'a [Step],
}

impl<'a> Scene<'a> {
    /// The edges taken so far. `root` is the start, which Kruskal lacks.
    pub fn new(graph: &'a Network, root: Option<Vertex>, taken: &'a [Step]) -> Self {
        let mut reached = Vec::from_iter(root);
        let mut looks = vec![EdgeLook::Plain; graph.edges().len()];
        for step in taken {
            looks[step.edge] = EdgeLook::Tree;
            for end in [step.from, step.to] {
                if !reached.contains(&end) {
                    reached.push(end);
                }
            }
        }
        Self { graph, reached, looks, taken }
    }

    pub fn show_candidates(&mut self) {
        for step in self.graph.leaving(&self.reached) {
            self.looks[step.edge] = EdgeLook::Candidate;
        }
    }

    /// Marks an edge that closes a cycle, and the tree's path between its ends.
    pub fn show_cycle(&mut self, closing: Edge) {
        let [a, b] = self.graph.ends(closing);
        let others: Vec<_> = self.taken.iter().copied().filter(|it| it.edge != closing).collect();
        for step in self.graph.route(&[a], b, &others) {
            self.looks[step.edge] = EdgeLook::Cycle;
        }
        self.looks[closing] = EdgeLook::Wrong;
    }

    pub fn show_fault(&mut self, fault: &Fault) {
        match fault.slip {
            Slip::ClosesCycle => self.show_cycle(fault.edge),
            Slip::DearerThan(cheaper) => self.looks[cheaper] = EdgeLook::Better,
            Slip::Detached => {}
        }
        self.looks[fault.edge] = EdgeLook::Wrong;
    }
}
