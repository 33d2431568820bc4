//! Kruskal's rule.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::verdict::{Fault, Mark, Slip};
use crate::graph::{Edge, Graph, Network, Parts, Step};

pub struct KruskalMarker<'a> {
    graph: &'a Network,
    parts: Parts,
    taken: Vec<Step>,
    /// The cheapest first, without those that are known to close a cycle.
    open: Peekable<IntoIter<Edge>>,
}

impl<'a> KruskalMarker<'a> {
    pub fn new(graph: &'a Network) -> Self {
        let open = graph.sift().sorted.into_iter().peekable();
        Self { graph, parts: Parts::new(graph.vertex_count()), taken: Vec::new(), open }
    }

    /// Its ends are joined, even if the edge is wrong.
    pub fn take(&mut self, given: Step) -> Mark {
        let graph = self.graph;
        let edge = given.edge;
        while self.open.next_if(|&next| self.parts.are_joined(graph.ends(next))).is_some() {}
        let cheaper = self.open.peek().filter(|&&next| graph.weight(next) < graph.weight(edge));
        let wrong = |slip, why: String| {
            Some(Fault { edge, slip, why: format!("{} {why}", graph.priced(given)) })
        };
        let fault = if !self.parts.join(graph.ends(edge)) {
            let cycle = graph.cycle_name(given, &self.taken);
            wrong(Slip::ClosesCycle, format!("closes {cycle}, so Kruskal rejects it."))
        } else if let Some(&cheaper) = cheaper {
            let rival = graph.priced(graph.step_along(cheaper));
            let why = format!("comes too soon: {rival} is cheaper, and closes no cycle.");
            wrong(Slip::DearerThan(cheaper), why)
        } else {
            None
        };
        let step = graph.step_along(edge);
        self.taken.push(step);
        Mark { step, fault }
    }
}
