//! Looking for a seam among the edges: a place where one graph ends and another starts.

use std::collections::{BTreeMap, BTreeSet};

use crate::graph::read::assembly::Assembly;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::{Parts, Vertex, WeightedEdge};

/// Nobody pastes two larger graphs together, and looking for the seam would be slow.
const MOST_JUDGED: usize = 2000;

pub(super) fn check(assembly: &Assembly) -> Done {
    if assembly.edges.len() > MOST_JUDGED || assembly.is_matrix {
        return Ok(());
    }
    match (1..assembly.edges.len()).find(|&cut| is_seam(cut, assembly)) {
        Some(cut) => {
            let line = assembly.edge_lines[cut] as usize;
            Err(Refusal::at(line, "another graph seems to start here.").into_doubt())
        }
        None => Ok(()),
    }
}

/// Whether the edges before `cut` and those from it on are two graphs. Parts of one graph would
/// share some vertices but not all, and agree on the weight between any two.
fn is_seam(cut: usize, assembly: &Assembly) -> bool {
    let (first, second) = assembly.edges.split_at(cut);
    let lines = &assembly.edge_lines;
    let has_gap = (lines[cut - 1]..lines[cut]).any(|line| !assembly.has_used(line as usize));
    let starts_again = second[0].ends == first[0].ends;
    let starts_a_long_line = lines.get(cut + 2) == Some(&lines[cut]);
    if lines[cut - 1] == lines[cut] || !(has_gap || starts_again || starts_a_long_line) {
        return false;
    }
    let vertices = [first, second].map(|edges| vertices_if_connected(edges, assembly.names.len()));
    let [Some(before), Some(after)] = vertices else { return false };

    let pair = |&WeightedEdge { ends: [a, b], .. }: &WeightedEdge| [a.min(b), a.max(b)];
    let weights: BTreeMap<_, _> = first.iter().map(|edge| (pair(edge), edge.weight)).collect();
    let differs =
        |edge: &WeightedEdge| weights.get(&pair(edge)).is_some_and(|&it| it != edge.weight);
    let disagree = second.iter().any(differs);
    let are_mirrors = second.iter().all(|edge| weights.contains_key(&pair(edge)));
    match (before == after, has_gap) {
        (true, true) => disagree || !are_mirrors,
        (true, false) => disagree,
        (false, _) => before.is_disjoint(&after) || disagree && has_gap,
    }
}

/// The vertices of some edges, if those make one connected graph of at least three vertices.
fn vertices_if_connected(edges: &[WeightedEdge], vertices: usize) -> Option<BTreeSet<Vertex>> {
    let ends: BTreeSet<_> = edges.iter().flat_map(|edge| edge.ends).collect();
    let mut parts = Parts::new(vertices);
    let joins = edges.iter().filter(|edge| parts.join(edge.ends)).count();
    (joins > 1 && joins + 1 == ends.len()).then_some(ends)
}
