//! Whether what was read looks like one graph.

use std::collections::{BTreeMap, BTreeSet};

use crate::graph::read::assembly::Assembly;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::brackets::{CLOSERS, OPENERS};
use crate::graph::read::text::notes;
use crate::graph::read::text::number::is_number;
use crate::graph::read::vocabulary::{CLOSING_MARKS, MISSING_VALUES, TITLES};
use crate::graph::{Network, Parts, Vertex, WeightedEdge};

/// Nobody pastes two larger graphs together, and looking for the seam would be slow.
const MOST_EDGES_COMPARED: usize = 2000;
/// A wrong reading shows in its first names.
const MOST_NAMES_JUDGED: usize = 2000;

pub(super) fn check(text: &str, assembly: &Assembly) -> Done {
    // Primrose writes its own lists so, with any names at all.
    if assembly.is_declared || text.starts_with(Network::LIST_HEADING) {
        return Ok(());
    }
    let names = &assembly.names[..assembly.names.len().min(MOST_NAMES_JUDGED)];
    let is_quoted =
        |name: &str| ['"', '\''].iter().any(|it| text.contains(&format!("{it}{name}{it}")));
    if let Some((vertex, fault)) = odd_vertex(names, assembly)
        && !is_quoted(&names[vertex])
    {
        let advice = "If it is one, put it in quotes.";
        let fault = format!("was read as a vertex, but {fault}. {advice}");
        return Err(Refusal::of(assembly.vertex_lines[vertex], &names[vertex], &fault).into_doubt());
    }
    match start_of_second_graph(assembly) {
        Some(line) => Err(Refusal::at(line, "another graph seems to start here.").into_doubt()),
        None => Ok(()),
    }
}

fn odd_vertex(names: &[String], assembly: &Assembly) -> Option<(Vertex, &'static str)> {
    let edges = &assembly.edges[..assembly.edges.len().min(MOST_EDGES_COMPARED)];
    let vertices = || 0..names.len();
    let is_code = |name: &str| {
        name.matches(OPENERS).count() != name.matches(CLOSERS).count()
            || name.ends_with(';')
            || name.contains('=')
    };
    // One stray bracket can be a slip of the pen, unless it opens a call.
    let opens_a_call =
        |name: &str| name.find('(').is_some_and(|at| name[..at].ends_with(char::is_alphanumeric));
    let codes: Vec<_> = vertices().filter(|&vertex| is_code(&names[vertex])).collect();
    if let Some(&vertex) = codes.iter().find(|&&it| codes.len() > 1 || opens_a_call(&names[it])) {
        return Some((vertex, "looks like a piece of code"));
    }
    if let Some(vertex) = vertices().find(|&it| MISSING_VALUES.has_exactly(&names[it])) {
        return Some((vertex, "stands for a missing value"));
    }
    let numbered = names.iter().filter(|name| is_number(name)).count();
    let is_label = |vertex: Vertex| {
        let is_hub = edges.len() > 2 && edges.iter().all(|edge| edge.ends.contains(&vertex));
        numbered + 1 == names.len() && !is_number(&names[vertex]) && is_hub
    };
    if let Some(vertex) = vertices().take(2).find(|&vertex| is_label(vertex)) {
        return Some((vertex, "is in every edge, like a label"));
    }
    // `link 0, 1, 4` gives `link 0` and `1`, and the next row `link 1`.
    let opening = |edge: &WeightedEdge| assembly.names[edge.ends[0]].rsplit_once(' ');
    if let [first, _, ..] = &edges[..]
        && let Some((label, _)) = opening(first)
        && edges.iter().all(|edge| opening(edge).is_some_and(|(own, _)| own == label))
        && edges.iter().filter_map(opening).any(|(_, rest)| assembly.knows(rest))
    {
        return Some((first.ends[0], "opens with words that start every row"));
    }
    if edges.len() < assembly.edges.len() {
        return None;
    }
    let degree = |vertex| edges.iter().filter(|edge| edge.ends.contains(&vertex)).count();
    let leaves: Vec<_> = vertices().filter(|&vertex| degree(vertex) == 1).collect();
    if leaves.len() == edges.len() && notes::are_edges(leaves.iter().map(|&it| &*names[it])) {
        return Some((leaves[0], "looks like an edge"));
    }
    // A footer such as `Exercise sheet 3` reads as one more edge, between two new vertices.
    if let [_, _, .., WeightedEdge { ends, .. }] = edges[..]
        && ends.iter().all(|end| leaves.contains(end))
    {
        let kind =
            |name: &str| (is_number(name), name.len() > 2, name.starts_with(char::is_lowercase));
        let is_usual = |end: Vertex| {
            let mut others = vertices().filter(|other| !ends.contains(other));
            let name = &names[end];
            let is_a_word = name.len() > 2 && name.chars().all(char::is_alphabetic);
            !is_a_word || !TITLES.has(name) && others.any(|other| kind(&names[other]) == kind(name))
        };
        if let Some(end) = ends.into_iter().find(|&end| !is_usual(end)) {
            return Some((end, "is unlike the others, and joined to none of them"));
        }
    }
    let is_closing = |&vertex: &Vertex| {
        let name = &names[vertex];
        let is_unlike = is_number(name) && 2 * numbered < names.len();
        let is_last = assembly.edge_lines.last() < Some(&(assembly.vertex_lines[vertex] as u32));
        is_last && (is_unlike || name.split(' ').any(|word| CLOSING_MARKS.has(word)))
    };
    let closing =
        vertices().filter(|&vertex| !edges.is_empty() && degree(vertex) == 0).find(is_closing);
    closing.map(|vertex| (vertex, "has no edge, and may only close the list"))
}

/// The line after a gap in the edges that has a whole graph on either side of it.
fn start_of_second_graph(assembly: &Assembly) -> Option<usize> {
    let (edges, lines) = (&assembly.edges, &assembly.edge_lines);
    if edges.len() > MOST_EDGES_COMPARED || assembly.is_matrix {
        return None;
    }
    let has_gap =
        |before: u32, after: u32| (before..after).any(|it| !assembly.has_used(it as usize));
    let mut cuts = (1..edges.len()).filter(|&cut| has_gap(lines[cut - 1], lines[cut]));
    let cut =
        cuts.find(|&cut| are_two_graphs(&edges[..cut], &edges[cut..], assembly.names.len()))?;
    Some(lines[cut] as usize)
}

/// Parts of one graph share some vertices but not all, and agree on the weight between any two.
fn are_two_graphs(first: &[WeightedEdge], second: &[WeightedEdge], vertices: usize) -> bool {
    let pair = |&WeightedEdge { ends: [a, b], .. }: &WeightedEdge| [a.min(b), a.max(b)];
    let weights: BTreeMap<_, _> = first.iter().map(|edge| (pair(edge), edge.weight)).collect();
    let disagree =
        second.iter().any(|it| weights.get(&pair(it)).is_some_and(|&own| own != it.weight));

    let [ours, theirs] = [first, second].map(|edges| {
        let ends: BTreeSet<_> = edges.iter().flat_map(|edge| edge.ends).collect();
        let mut parts = Parts::new(vertices);
        let joins = edges.iter().filter(|edge| parts.join(edge.ends)).count();
        (joins > 1 && joins + 1 == ends.len()).then_some(ends)
    });
    let are_mirrors = second.iter().all(|edge| weights.contains_key(&pair(edge)));
    let (Some(ours), Some(theirs)) = (ours, theirs) else { return false };
    disagree || ours.is_disjoint(&theirs) || ours == theirs && !are_mirrors
}
