//! A table with an edge in each column, as textbooks print it to save space:
//!
//! ```text
//! Edge    AB  AC  BC
//! Weight   4   7   2
//! ```

use super::preamble::Preamble;
use crate::english::count;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::options::Options;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::{Row, Table};
use crate::graph::read::text::{TextCell, notes};
use crate::graph::read::vocabulary::Role;

const MOST_TITLES: usize = 3;
const NO_BAND: &str = "is not a row of edges with a row of weights under it.";

pub fn recognise<'a>(table: &'a Table, _: Options) -> Option<Plan<'a>> {
    if table.legend.is_some() {
        return None;
    }
    let top = &table.top;
    let titles =
        (0..=MOST_TITLES).find(|&titles| top.get(titles..).and_then(band_height).is_some())?;
    let (rows, body) = top.split_at(titles);
    // Labels that head columns too are a matrix's vertices, even if called Start, End and Time.
    if rows.iter().any(|title| body[..2].iter().all(|row| title.cells.contains(row.cell(0)))) {
        return None;
    }
    Some(Plan::new("an edge list", move |assembly| {
        assembly.qualifier = ", one in each column".to_owned();
        let mut rest = table.rows().skip(titles);
        let mut band = Vec::new();
        // A long table wraps into several bands, each of two or three rows.
        loop {
            for row in rest.by_ref().take(3 - band.len()) {
                band.push(row?);
            }
            let Some(first) = band.first() else { break };
            let height = band_height(&band).ok_or_else(|| first.refuse(NO_BAND))?;
            read_band(&band[..height], assembly)?;
            band.drain(..height);
        }
        Preamble { rows, body }.account(assembly, |row, _| Err(row.refuse(NO_BAND)))
    }))
}

/// How many of the first rows make one band of edges and weights, if they make one.
fn band_height(rows: &[Row]) -> Option<usize> {
    let are_numbers = |row: &Row| row.cells.iter().all(TextCell::is_number);
    let is_pair = |cell: &TextCell| cell.is_word() && notes::pair(cell).is_some();
    let has_number = |row: &Row| row.cells.iter().any(TextCell::is_number);
    match rows {
        [from, to, weights, ..] if is_labelled(Role::From, from) && is_labelled(Role::To, to) => {
            let is_whole = from.cells.len() == to.cells.len() && from.cells.len() > 1;
            (is_whole && is_labelled(Role::Weight, weights) && has_number(weights)).then_some(3)
        }
        [edges, weights, ..] if is_labelled(Role::Weight, weights) && has_number(weights) => {
            (edges.cells.len() > 1 && edges.cells[1..].iter().all(is_pair)).then_some(2)
        }
        // More numbers below would make a matrix of vertices with two-letter names.
        [edges, weights, below @ ..]
            if are_numbers(weights) && !below.first().is_some_and(are_numbers) =>
        {
            (edges.cells.len() == weights.cells.len() && edges.cells.iter().all(is_pair))
                .then_some(2)
        }
        _ => None,
    }
}

/// Whether a row opens with the label of a role. A single letter is likelier to be a vertex.
fn is_labelled(role: Role, row: &Row) -> bool {
    row.cell(0).len() > 1 && role.is_named_by(row.cell(0))
}

fn read_band(band: &[Row], assembly: &mut Assembly) -> Done {
    let first = &band[0];
    let last = &band[band.len() - 1];
    let labels = usize::from(is_labelled(Role::Weight, last));
    let edges = first.cells.len() - labels;
    // A label may be several words long, but a faulty first weight is no part of it.
    let label_words = last.cells.iter().take_while(|cell| !cell.is_number()).count();
    let longest_label = last.cells.len().saturating_sub(edges).max(1);
    let weights = &last.cells[label_words.min(longest_label)..];
    if weights.len() != edges {
        let weights = count(weights.len(), "weight");
        let edges = count(edges, "edge");
        return Err(Refusal::at(last.line, format!("this row has {weights} for {edges}.")));
    }
    for row in band {
        assembly.use_line(row.line);
    }
    for (column, weight) in (labels..).zip(weights) {
        if let [from, to, _] = band {
            assembly.edge(last.line, [from.cell(column), to.cell(column)], weight)?;
        } else {
            let [a, b] = notes::pair(first.cell(column)).ok_or_else(|| first.refuse(NO_BAND))?;
            assembly.edge(last.line, [&a, &b], weight)?;
        }
    }
    Ok(())
}
