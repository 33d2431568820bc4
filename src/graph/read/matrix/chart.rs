//! A road atlas's mileage chart: a matrix with its names on the diagonal.

use super::is_value;
use crate::graph::read::numbers::is_number;
use crate::graph::read::rows::Row;

/// How many rows stand above the chart, if the rows hold one.
pub(super) fn title_rows(sample: &[Row]) -> Option<usize> {
    let is_named_on_diagonal = |(vertex, row): (usize, &Row)| {
        !is_value(row.cell(vertex)) && row.cells[..vertex].iter().all(|cell| is_value(cell))
    };
    sample.windows(3).take(4).position(|rows| {
        rows.iter().enumerate().all(is_named_on_diagonal)
            && rows.iter().flat_map(|row| &row.cells).any(|cell| is_number(cell))
    })
}

/// Leaves the diagonal blank, and puts the name first, as other matrices have it.
pub(super) fn move_name_to_front(row: &mut Row, vertex: usize) {
    let start = vertex.min(row.cells.len());
    let words = row.cells[start..].iter().take_while(|cell| !is_value(cell)).count();
    // Only spaces part a name's words; in a table, a second word is a faulty cell.
    let end = start + if row.is_spaced { words } else { words.min(1) };
    let name = row.cells[start..end].join(" ");
    row.cells.drain(start..end);
    row.cells.insert(start, "".into());
    row.cells.insert(0, name.into());
}
