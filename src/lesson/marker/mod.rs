//! Marks edges one at a time against Prim's or Kruskal's rule, accepting every tie.

#[cfg(test)]
mod tests;

use std::iter::Peekable;
use std::vec::IntoIter;

use serde::{Deserialize, Serialize};

use super::Method;
use crate::graph::{Edge, Graph, HeapFrontier, KruskalOrder, Network, Parts, Prim, Step, Vertex};

/// The kinds of wrong edge.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Slip {
    ClosesCycle,
    /// Neither of its ends is in Prim's tree.
    Detached,
    DearerThan(Edge),
}

/// An edge that the method would not take.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Fault {
    pub edge: Edge,
    pub slip: Slip,
    pub why: String,
}

/// What a marker says of one edge.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Mark {
    /// The edge, facing away from the tree if there is one.
    pub step: Step,
    pub fault: Option<Fault>,
}

/// Edges in the order given, up to the first that is wrong.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Marked {
    pub right: Vec<Step>,
    pub fault: Option<Fault>,
}

/// Marks every edge. Each is judged as if those before it had been right, as an examiner follows a
/// slip through.
pub(super) fn marks<'a>(
    method: Method,
    graph: &'a Network,
    start: Vertex,
    given: &'a [Step],
) -> Box<dyn Iterator<Item = Mark> + 'a> {
    match method {
        Method::Prim | Method::Table => {
            let mut marker = PrimMarker::new(graph, start, method);
            Box::new(given.iter().map(move |&step| marker.take(step)))
        }
        Method::Kruskal => {
            let mut marker = KruskalMarker::new(graph);
            Box::new(given.iter().map(move |&step| marker.take(step)))
        }
    }
}

/// Marks the edges as far as the first that is wrong.
pub(super) fn mark(method: Method, graph: &Network, start: Vertex, given: &[Step]) -> Marked {
    let mut right = Vec::new();
    for Mark { step, fault } in marks(method, graph, start, given) {
        if fault.is_some() {
            return Marked { right, fault };
        }
        right.push(step);
    }
    Marked { right, fault: None }
}

struct PrimMarker<'a> {
    graph: &'a Network,
    method: Method,
    prim: Prim<&'a Network, HeapFrontier>,
}

impl<'a> PrimMarker<'a> {
    fn new(graph: &'a Network, start: Vertex, method: Method) -> Self {
        let mut prim = Prim::new(graph, HeapFrontier::new(graph.vertex_count()));
        prim.add(start);
        Self { graph, method, prim }
    }

    /// Marks the next edge, and adds both of its ends to the tree even if it is wrong.
    fn take(&mut self, given: Step) -> Mark {
        let (step, slip) = self.judge(given);
        let fault = slip.map(|slip| Fault { edge: given.edge, slip, why: self.why(given, slip) });
        for vertex in [step.from, step.to] {
            if !self.prim.has(vertex) {
                self.prim.add(vertex);
            }
        }
        Mark { step, fault }
    }

    /// The edge, turned to face away from the tree, and what is wrong with it.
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

    /// Explains a slip in the words of the graph or of the table.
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

struct KruskalMarker<'a> {
    graph: &'a Network,
    parts: Parts,
    taken: Vec<Step>,
    /// The edges, cheapest first, without those that are known to close a cycle.
    open: Peekable<IntoIter<Edge>>,
}

impl<'a> KruskalMarker<'a> {
    fn new(graph: &'a Network) -> Self {
        let open = KruskalOrder::of(graph).sorted.into_iter().peekable();
        Self { graph, parts: Parts::new(graph.vertex_count()), taken: Vec::new(), open }
    }

    /// Marks the next edge, and joins its ends even if it is wrong.
    fn take(&mut self, given: Step) -> Mark {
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
