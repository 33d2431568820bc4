//! Matrix Market: a banner, the size, and then `row column value` for each entry.

use super::numbered::{NumberedVertices, lines, whole};
use crate::graph::WeightedEdge;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::check_counts;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::triangles;

pub fn recognise(text: &str) -> Option<Plan<'_>> {
    let banner = text
        .trim_start()
        .lines()
        .next()
        .filter(|line| line.starts_with('%') && line.len() < 200)?;
    let banner = banner.to_ascii_lowercase();
    if !banner.trim_start_matches('%').starts_with("matrixmarket") {
        return None;
    }
    let is_symmetric = !banner.contains("general");
    let unreadable = [
        ("pattern", "says only where the edges are, and has no weights. Give each edge one."),
        ("complex", "holds complex numbers, which are no weights."),
        ("skew", "is skew-symmetric, but Prim needs each weight equal both ways."),
        ("array", "is in the array layout, which is not read. Save it as coordinates, or as CSV."),
    ];
    Some(match unreadable.into_iter().find(|(word, _)| banner.contains(word)) {
        Some((_, why)) => Plan::refusing(Refusal::new(format!("This Matrix Market file {why}"))),
        None => {
            Plan::new("a Matrix Market file", move |assembly| read(text, is_symmetric, assembly))
        }
    })
}

fn read(text: &str, is_symmetric: bool, assembly: &mut Assembly) -> Done {
    let mut lines = lines(text, "%");
    let (top_line, size) = lines.next().unwrap_or((1, Vec::new()));
    let (graph, entries) = match size[..] {
        [rows, columns, entries] if rows == columns => {
            (NumberedVertices::new(top_line, rows)?, whole(top_line, entries)?)
        }
        _ => {
            return Err(Refusal::at(
                top_line,
                "a graph's matrix is square, with a size such as “5 5 7”.",
            ));
        }
    };
    check_counts(top_line, 0, entries)?;
    let mut cells = Vec::new();
    for (line, words) in lines {
        let [row, column, value] = words[..] else {
            return Err(Refusal::of(line, &words.join(" "), "is not a row, a column and a value."));
        };
        if cells.len() == entries {
            return Err(Refusal::at(
                line,
                format!("this is more than the {entries} entries promised."),
            ));
        }
        let mut ends = [graph.vertex(line, row)?, graph.vertex(line, column)?];
        // A symmetric matrix has each entry in both triangles, whichever one the file gives.
        if is_symmetric && ends[0] < ends[1] {
            ends.reverse();
        }
        cells.push((line, WeightedEdge { ends, weight: assembly.weights.read(line, value)? }));
    }
    graph.check_count(entries, cells.len())?;
    graph.vertices.name_vertices(assembly)?;
    triangles::join(triangles::of_cells(cells), assembly)
}
