//! Reading an answer such as `AB, BC`, `A-B B-C`, `1. (New York, Boston) 4` or `A, B, C`.
//!
//! Punctuation cannot always tell a numbered vertex from a weight, so there may be several
//! readings, and the graph decides between them.

mod columns;
mod order;
mod prose;
mod reading;
mod rejections;
mod remarks;
#[cfg(test)]
mod tests;
mod words;

use super::Method;
use crate::graph::{Network, Vertex, Weight};
use crate::{ErrorKind, Invalid};
use order::VertexOrder;
pub(super) use reading::Answer;
use rejections::without_rejections;
use remarks::without_remarks;
use words::Names;

const NOT_BY_VERTICES: &str =
    "That lists vertices. Kruskal takes edges, so list those instead, such as “AB, BC”.";

pub(super) struct Readings {
    /// The reading that the answer's punctuation suggests.
    pub plain: Result<Answer, Invalid>,
    /// Other readings, each of which counts only if the graph has its edges and weights.
    pub others: Vec<Answer>,
    /// The total that the answer gives for all of its edges.
    pub total: Option<Weight>,
}

pub(super) fn read(
    method: Method,
    graph: &Network,
    start: Option<Vertex>,
    text: &str,
) -> Result<Readings, Invalid> {
    let names = Names::of(graph);
    let text = if method == Method::Kruskal { &without_rejections(text, &names)? } else { text };
    let readings = read_with(&names, method, graph, start, text);
    if readings.plain.is_ok() {
        return Ok(readings);
    }
    // A table's headings are a last resort, because the `And` of Andover is more often a word.
    let more_names = names.with_tags(graph).with_positions(graph, text);
    let again = read_with(&more_names, method, graph, start, text);
    Ok(if again.plain.is_ok() { again } else { readings })
}

fn read_with(
    names: &Names,
    method: Method,
    graph: &Network,
    start: Option<Vertex>,
    text: &str,
) -> Readings {
    let (words, total) = without_remarks(&names.words(text), names);
    let mut others = columns::readings(&words, names);
    // The `D:` of `D: DA, DF` is the start.
    let rest = names.longest(&words).map(|(_, length)| &words[length..]);
    let after_start =
        rest.filter(|rest| rest.first().is_some_and(|it| it.gap_before.contains(':')));
    if let Some(rest) = after_start {
        others.extend(columns::readings(rest, names));
    }
    let mut plain = prose::read(graph, &words, names);
    match (VertexOrder::of(&words, names), method) {
        (Some(order), Method::Table) if order.is_chained => others.push(order.edges(graph, start)),
        (Some(order), _) if order.is_chained => {}
        (Some(_), Method::Kruskal) => plain = Err(ErrorKind::Malformed.because(NOT_BY_VERTICES)),
        (Some(order), _) => {
            others.extend(std::mem::replace(&mut plain, Ok(order.edges(graph, start))));
        }
        (None, _) => {}
    }
    if let Some(Ok(rest)) = after_start.map(|rest| prose::read(graph, rest, names)) {
        others.extend(std::mem::replace(&mut plain, Ok(rest)));
    }
    Readings { plain, others, total }
}
