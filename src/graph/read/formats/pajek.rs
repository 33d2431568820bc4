//! Pajek: `*Vertices 5` and their labels, and then `*Edges`, `*Arcs` or `*Matrix`.

use super::numbered::{NumberedVertices, lines};
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::MOST_EDGES;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::quotes::unquoted;
use crate::graph::read::triangles;
use crate::graph::{Weight, WeightedEdge};
use crate::typed_text::is_one_of;

pub fn recognise(text: &str) -> Option<Plan<'_>> {
    let is_title = |words: &[&str]| words[0].eq_ignore_ascii_case("*network");
    let sections = move || lines(text, "%").skip_while(move |(_, words)| is_title(words));
    let (line, words) =
        sections().next().filter(|(_, words)| words[0].eq_ignore_ascii_case("*vertices"))?;
    let size = words.get(1).copied().unwrap_or_default();
    Some(Plan::new("a Pajek network", move |assembly| {
        read(NumberedVertices::new(line, size)?, sections().skip(1), assembly)
    }))
}

fn read<'a>(
    mut graph: NumberedVertices,
    lines: impl Iterator<Item = (usize, Vec<&'a str>)>,
    assembly: &mut Assembly,
) -> Done {
    let mut section = "*vertices".to_owned();
    let mut row = 0;
    let mut cells = Vec::new();
    for (line, words) in lines {
        match (section.as_str(), &words[..]) {
            (_, [heading, ..]) if is_one_of(heading, "*network *vertices") => {
                return Err(Refusal::at(line, "another network starts here."));
            }
            (_, [heading, ..]) if heading.starts_with('*') => {
                section = heading.to_ascii_lowercase();
                row = 0;
                assembly.has_mirrors |= section != "*edges";
            }
            ("*vertices", [number, rest @ ..]) => {
                let vertex = graph.vertex(line, number)?;
                graph.vertices.label(vertex, &unquoted(rest.first().unwrap_or(&"")));
            }
            ("*edges" | "*arcs", [a, b, rest @ ..]) => {
                graph.edge(line, [a, b], rest.first().unwrap_or(&""), assembly)?;
            }
            ("*matrix", values)
                if values.len() == graph.size
                    && row < graph.size
                    && cells.len() <= 2 * MOST_EDGES =>
            {
                for (column, value) in values.iter().enumerate() {
                    let weight = assembly.weights.read(line, value)?;
                    if weight != Weight::ZERO {
                        cells.push((line, WeightedEdge { ends: [row, column], weight }));
                    }
                }
                row += 1;
            }
            _ => {
                let fault =
                    "is not a Pajek edge with a weight. List each under *Edges, as “1 2 25”.";
                return Err(Refusal::of(line, &words.join(" "), fault));
            }
        }
    }
    graph.vertices.name_vertices(assembly)?;
    triangles::join(triangles::of_cells(cells), assembly)
}
