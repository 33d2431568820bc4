//! A table with an edge in each column, as textbooks print it to save space:
//!
//! ```text
//! Edge    AB  AC  BC
//! Weight   4   7   2
//! ```

use std::borrow::Cow;

use super::assembly::Assembly;
use super::columns::Role;
use super::numbers::is_number;
use super::rows::{Row, Table};
use super::{at_line, notes};
use crate::english::count;
use crate::invalid::{Invalid, quoted};

const MOST_TITLES: usize = 3;

/// How many rows stand above the table, if it is one of these.
pub(super) fn title_rows(table: &Table) -> Option<usize> {
    let sample = &table.sample;
    let titles =
        (0..=MOST_TITLES).find(|&titles| sample.get(titles..).and_then(Band::at).is_some())?;
    // Labels that head columns too are a matrix's vertices, even if called Start, End and Time.
    let names_rows =
        |title: &Row| sample[titles..][..2].iter().all(|row| title.cells.contains(&row.cells[0]));
    (!sample[..titles].iter().any(names_rows)).then_some(titles)
}

pub(super) fn read(table: &Table, titles: usize, assembly: &mut Assembly) -> Result<(), Invalid> {
    assembly.qualifier = ", one in each column".to_owned();
    let rows: Vec<_> = table.rows().collect();
    let (titles, mut rest) = rows.split_at(titles);
    titles.iter().for_each(|row| assembly.skip(row.line, row.text, "a title"));
    while let Some(first) = rest.first() {
        let Some(Band { ends, weights, height }) = Band::at(rest) else {
            let fault = "is not a row of edges with a row of weights under it";
            return Err(at_line(first.line, &format!("{} {fault}.", quoted(first.text.trim()))));
        };
        let line = rest[height - 1].line;
        if ends.len() != weights.len() {
            let (weights, edges) = (count(weights.len(), "weight"), count(ends.len(), "edge"));
            return Err(at_line(line, &format!("this row has {weights} for {edges}.")));
        }
        ends.iter()
            .zip(weights)
            .try_for_each(|([a, b], weight)| assembly.edge(line, [a, b], weight))?;
        rest = &rest[height..];
    }
    Ok(())
}

/// The rows that together give some edges. A long table wraps into several.
struct Band<'a> {
    ends: Vec<[Cow<'a, str>; 2]>,
    weights: &'a [Cow<'a, str>],
    height: usize,
}

impl<'a> Band<'a> {
    fn at(rows: &'a [Row]) -> Option<Self> {
        // A single letter is likelier to be a vertex than a label.
        let is = |role: Role, row: &Row| row.cell(0).len() > 1 && role.is_named_by(row.cell(0));
        let are_numbers = |row: &Row| row.cells.iter().all(|cell| is_number(cell));
        let pairs = |cells: &'a [Cow<str>]| {
            let pairs = cells.iter().map(|cell| notes::pair(cell).filter(|_| !is_number(cell)));
            pairs.collect::<Option<Vec<_>>>()
        };
        let (ends, weights, height) = match rows {
            [from, to, weights, ..]
                if is(Role::From, from)
                    && is(Role::To, to)
                    && is(Role::Weight, weights)
                    && from.cells.len() == to.cells.len() =>
            {
                let ends = from.cells.iter().zip(&to.cells).skip(1);
                (ends.map(|(a, b)| [a.clone(), b.clone()]).collect(), weights, 3)
            }
            [edges, weights, ..] if is(Role::Weight, weights) => {
                (pairs(&edges.cells[1..])?, weights, 2)
            }
            // More numbers below would make a matrix of vertices with two-letter names.
            [edges, weights, below @ ..]
                if are_numbers(weights)
                    && edges.cells.len() == weights.cells.len()
                    && !below.first().is_some_and(are_numbers) =>
            {
                (pairs(&edges.cells)?, weights, 2)
            }
            _ => return None,
        };
        // A label may be several words long, but a faulty first weight is no part of it.
        let first_number = weights.cells.iter().position(|cell| is_number(cell))?;
        let first_weight = first_number.min(weights.cells.len().saturating_sub(ends.len()).max(1));
        (!ends.is_empty()).then(|| Self { ends, weights: &weights.cells[first_weight..], height })
    }
}
