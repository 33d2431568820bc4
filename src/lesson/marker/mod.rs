//! Marks edges one at a time against a method's rule, accepting every tie.

mod kruskal;
mod prim;
#[cfg(test)]
mod tests;
mod verdict;

use super::Method;
use crate::graph::{Network, Step, Vertex};
use kruskal::KruskalMarker;
use prim::PrimMarker;
#[cfg(feature = "web")]
pub(crate) use verdict::{Fault, Slip};
pub(crate) use verdict::{Mark, Marked};

/// Each edge is judged as if those before it had been right, as an exam follows a slip through.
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
