//! Marks edges one at a time against Prim's rule, accepting every tie.

use crate::graph::{Graph, HeapFrontier, Network, Prim, Step, Vertex};

pub(super) struct Marker<'a> {
    graph: &'a Network,
    prim: Prim<&'a Network, HeapFrontier>,
}

impl<'a> Marker<'a> {
    pub fn new(graph: &'a Network, start: Vertex) -> Self {
        let mut prim = Prim::new(graph, HeapFrontier::new(graph.vertex_count()));
        prim.add(start);
        Self { graph, prim }
    }

    /// Takes an edge into the tree and returns it facing outwards, or says why Prim would not.
    pub fn take(&mut self, given: Step) -> Result<Step, String> {
        let (graph, priced) = (self.graph, || self.graph.priced(given));
        let turned = given.reversed();
        let if_cheaper = |rival: Option<Step>| {
            rival.filter(|rival| graph.weight(rival.edge) < graph.weight(given.edge))
        };
        let (step, cheaper) =
            match (self.prim.has(given.from), self.prim.has(given.to), self.prim.peek()) {
                _ if given.from == given.to => {
                    return Err(format!("{} closes a cycle: it is a loop.", priced()));
                }
                (true, true, _) => {
                    return Err(format!(
                        "{} closes a cycle: both of its ends are in the tree already.",
                        priced()
                    ));
                }
                (true, false, cheapest) => (given, if_cheaper(cheapest)),
                (false, true, cheapest) => (turned, if_cheaper(cheapest)),
                (false, false, Some(_)) => {
                    return Err(format!(
                        "{} does not touch the tree. Prim only adds edges that lead out of it.",
                        priced()
                    ));
                }
                // This part of the graph is done, so a new tree may start from either end.
                (false, false, None) => {
                    let cheaper_at = |step: Step| {
                        let others: Vec<_> = graph
                            .steps_from(step.from)
                            .filter(|other| other.to != step.from)
                            .collect();
                        (step, if_cheaper(graph.cheapest(&others)))
                    };
                    Some(cheaper_at(given))
                        .filter(|(_, cheaper)| cheaper.is_none())
                        .unwrap_or_else(|| cheaper_at(turned))
                }
            };
        if let Some(cheaper) = cheaper {
            return Err(format!(
                "{} is not the cheapest edge leaving the tree: {} is cheaper.",
                priced(),
                graph.priced(cheaper)
            ));
        }
        for vertex in [step.from, step.to] {
            if !self.prim.has(vertex) {
                self.prim.add(vertex);
            }
        }
        Ok(step)
    }
}
