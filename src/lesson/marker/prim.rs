//! Prim's rule, in the words of the graph or of the table.

use super::verdict::{Fault, Mark, Slip};
use crate::graph::{Graph, HeapFrontier, Network, Prim, Step, Vertex};
use crate::lesson::Method;

pub struct PrimMarker<'a> {
    graph: &'a Network,
    method: Method,
    prim: Prim<&'a Network, HeapFrontier>,
}

impl<'a> PrimMarker<'a> {
    pub fn new(graph: &'a Network, start: Vertex, method: Method) -> Self {
        let mut prim = Prim::new(graph, HeapFrontier::new(graph.vertex_count()));
        prim.add(start);
        Self { graph, method, prim }
    }

    /// Both ends join the tree, even if the edge is wrong.
    pub fn take(&mut self, given: Step) -> Mark {
        let (step, slip) = self.judge(given);
        let fault = slip.map(|slip| Fault { edge: given.edge, slip, why: self.why(given, slip) });
        for vertex in [step.from, step.to] {
            if !self.prim.has(vertex) {
                self.prim.add(vertex);
            }
        }
        Mark { step, fault }
    }

    fn judge(&mut self, given: Step) -> (Step, Option<Slip>) {
        let graph = self.graph;
        let turned = given.reversed();
        let if_cheaper = |rival: Option<Step>| {
            let cheaper = rival.filter(|it| graph.weight(it.edge) < graph.weight(given.edge));
            cheaper.map(|step| Slip::DearerThan(step.edge))
        };
        let cheaper_at = |step: Step| {
            let others = graph.steps_from(step.from).filter(|other| other.to != step.from);
            if_cheaper(graph.cheapest(&others.collect::<Vec<_>>()))
        };
        match ([given.from, given.to].map(|end| self.prim.has(end)), self.prim.peek()) {
            _ if given.from == given.to => (given, Some(Slip::ClosesCycle)),
            ([true, true], _) => (given, Some(Slip::ClosesCycle)),
            ([true, false], cheapest) => (given, if_cheaper(cheapest)),
            ([false, true], cheapest) => (turned, if_cheaper(cheapest)),
            ([false, false], Some(_)) => (given, Some(Slip::Detached)),
            // This part of the graph is done, so a new tree may start from either end.
            ([false, false], None) if cheaper_at(given).is_none() => (given, None),
            ([false, false], None) => (turned, cheaper_at(turned)),
        }
    }

    fn why(&self, given: Step, slip: Slip) -> String {
        let edge = self.graph.priced(given);
        let outwards = |rival| {
            let step = self.graph.step_along(rival);
            self.graph.priced(if self.prim.has(step.to) { step.reversed() } else { step })
        };
        match (slip, self.method) {
            (Slip::ClosesCycle, _) if given.from == given.to => {
                format!("{edge} closes a cycle: it is a loop.")
            }
            (Slip::ClosesCycle, Method::Table) => {
                format!("{edge} closes a cycle: both of its rows are struck out already.")
            }
            (Slip::ClosesCycle, _) => {
                format!("{edge} closes a cycle: both of its ends are in the tree already.")
            }
            (Slip::Detached, Method::Table) => {
                format!("{edge} is not in a numbered column, so it does not touch the tree.")
            }
            (Slip::Detached, _) => {
                format!("{edge} does not touch the tree. Prim only adds edges that lead out of it.")
            }
            (Slip::DearerThan(rival), Method::Table) => format!(
                "{edge} is not the least entry left in the numbered columns: {} is less.",
                outwards(rival)
            ),
            (Slip::DearerThan(rival), _) => format!(
                "{edge} is not the cheapest edge leaving the tree: {} is cheaper.",
                outwards(rival)
            ),
        }
    }
}
