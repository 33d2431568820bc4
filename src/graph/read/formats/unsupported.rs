//! Formats that are recognised but not read. It is better to name one than to misread it.

use crate::ErrorKind;
use crate::graph::read::plan::Plan;

const LIST_THE_EDGES: &str = "Paste just its edges, one to a line, as “1 2 25”.";
const EXPORT: &str = "Export it as GraphML, or as a CSV list of edges.";

/// What a format's opening looks like in lower case, its name, and what to do instead.
type KnownFormat = (fn(&str) -> bool, &'static str, &'static str);

const KNOWN: [KnownFormat; 10] = [
    (
        |top| {
            has_line(top, &["graph"])
                && top.split_whitespace().collect::<String>().contains("node[id")
        },
        "GML",
        EXPORT,
    ),
    (|top| top.starts_with('<') && top.contains("<gexf"), "GEXF", EXPORT),
    (
        |top| top.starts_with('<') && (top.contains("<table") || top.contains("<html")),
        "HTML",
        "Copy the table from the page that shows it.",
    ),
    (|top| top.starts_with("<?xml"), "XML, but not GraphML", EXPORT),
    (
        |top| has_line(top, &["edge_weight_type", "node_coord_section", "edge_weight_section"]),
        "TSPLIB",
        "Paste just its coordinates as points, or its whole matrix with a row to a line.",
    ),
    (|top| has_line(top, &["section graph", "33d32945"]), "SteinLib", LIST_THE_EDGES),
    (|top| top.starts_with("dl") && has_line(top, &["data:"]), "UCINET DL", LIST_THE_EDGES),
    (|top| top.starts_with("leda.graph") || top.starts_with("nodedef>"), "LEDA or GDF", EXPORT),
    (|top| top.contains("\\begin{tikzpicture}"), "a TikZ drawing", LIST_THE_EDGES),
    (|top| top.contains("matrix(c("), "R's code for a matrix", "Print the matrix, and paste that."),
];

pub fn recognise(text: &str) -> Option<Plan<'_>> {
    let top: String = text.trim_start().chars().take(2000).flat_map(char::to_lowercase).collect();
    let (_, name, advice) = KNOWN.into_iter().find(|(is_it, ..)| is_it(&top))?;
    let why = format!("This is {name}, which is not read. {advice}");
    let kind = if advice == EXPORT { ErrorKind::Unsupported } else { ErrorKind::Malformed };
    Some(Plan::refusing(kind.because(why).into()))
}

fn has_line(text: &str, openings: &[&str]) -> bool {
    text.lines().any(|line| openings.iter().any(|opening| line.trim_start().starts_with(opening)))
}
