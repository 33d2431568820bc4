//! DIMACS: a line `p sp 5 7`, and then `a 1 2 25` for each arc or `e 1 2 25` for each edge.

use super::numbered::{NumberedVertices, lines, whole};
use crate::graph::read::limits::check_counts;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::Refusal;

pub fn recognise(text: &str) -> Option<Plan<'_>> {
    let statements = move || lines(text, "#").filter(|(_, words)| words[0] != "c");
    let (top_line, problem) = statements().next()?;
    let ["p", kind, vertices, edges] = problem[..] else { return None };
    if !kind.starts_with(char::is_alphabetic) || whole(top_line, vertices).is_err() {
        return None;
    }
    Some(Plan::new("a DIMACS graph", move |assembly| {
        let graph = NumberedVertices::new(top_line, vertices)?;
        let edges = whole(top_line, edges)?;
        check_counts(top_line, 0, edges)?;
        assembly.has_mirrors = true;
        for (line, words) in statements().skip(1) {
            match words[..] {
                ["a" | "e", a, b] => graph.edge(line, [a, b], "", assembly)?,
                ["a" | "e", a, b, weight] => graph.edge(line, [a, b], weight, assembly)?,
                ["n", ..] => assembly.skip(line, &words.join(" "), "about a vertex"),
                _ => {
                    let fault = "is not a DIMACS edge, such as “a 1 2 25”.";
                    return Err(Refusal::of(line, &words.join(" "), fault));
                }
            }
        }
        graph.check_count(edges, assembly.edges.len())?;
        graph.vertices.name_vertices(assembly)
    }))
}
