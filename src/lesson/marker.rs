//! Marks edges one at a time against Prim's rule, accepting every tie.

use serde::{Deserialize, Serialize};

use crate::graph::{Edge, Graph, HeapFrontier, Network, Prim, Step, Vertex};

/// An edge that Prim would not take.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Fault {
    pub edge: Edge,
    /// The edge that beats it, if that is what is wrong.
    pub cheaper: Option<Edge>,
    pub why: String,
}

/// Edges in the order given, up to the first that is wrong.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Marked {
    /// Each faces outwards from the tree.
    pub right: Vec<Step>,
    pub fault: Option<Fault>,
}

pub(super) fn mark(graph: &Network, start: Vertex, given: &[Step]) -> Marked {
    let (mut marker, mut right) = (Marker::new(graph, start), Vec::new());
    let fault = given.iter().find_map(|&step| marker.take(step).map(|step| right.push(step)).err());
    Marked { right, fault }
}

struct Marker<'a> {
    graph: &'a Network,
    prim: Prim<&'a Network, HeapFrontier>,
}

impl<'a> Marker<'a> {
    fn new(graph: &'a Network, start: Vertex) -> Self {
        let mut prim = Prim::new(graph, HeapFrontier::new(graph.vertex_count()));
        prim.add(start);
        Self { graph, prim }
    }

    /// Takes an edge into the tree and returns it facing outwards, or says why Prim would not.
    fn take(&mut self, given: Step) -> Result<Step, Fault> {
        let (graph, turned) = (self.graph, given.reversed());
        let refuse = |why: &str, cheaper: Option<Step>| {
            let why = format!("{} {why}", graph.priced(given));
            Err(Fault { edge: given.edge, cheaper: cheaper.map(|step| step.edge), why })
        };
        let if_cheaper = |rival: Option<Step>| {
            rival.filter(|rival| graph.weight(rival.edge) < graph.weight(given.edge))
        };
        let cheaper_at = |step: Step| {
            let others = graph.steps_from(step.from).filter(|other| other.to != step.from);
            if_cheaper(graph.cheapest(&others.collect::<Vec<_>>()))
        };
        let touches = [given.from, given.to].map(|end| self.prim.has(end));
        let (step, cheaper) = match (touches, self.prim.peek()) {
            _ if given.from == given.to => return refuse("closes a cycle: it is a loop.", None),
            ([true, true], _) => {
                return refuse("closes a cycle: both of its ends are in the tree already.", None);
            }
            ([true, false], cheapest) => (given, if_cheaper(cheapest)),
            ([false, true], cheapest) => (turned, if_cheaper(cheapest)),
            ([false, false], Some(_)) => {
                let why = "does not touch the tree. Prim only adds edges that lead out of it.";
                return refuse(why, None);
            }
            // This part of the graph is done, so a new tree may start from either end.
            ([false, false], None) if cheaper_at(given).is_none() => (given, None),
            ([false, false], None) => (turned, cheaper_at(turned)),
        };
        if let Some(step) = cheaper {
            let rival = graph.priced(step);
            let why = format!("is not the cheapest edge leaving the tree: {rival} is cheaper.");
            return refuse(&why, cheaper);
        }
        for vertex in [step.from, step.to] {
            if !self.prim.has(vertex) {
                self.prim.add(vertex);
            }
        }
        Ok(step)
    }
}
