//! Triangles that leave out the diagonal, and with it one row and one column.

use super::frame::{Frame, Shift};
use super::is_value;
use crate::graph::read::assembly::MOST_VERTICES;
use crate::graph::read::numbers::{is_number, is_zero};
use crate::graph::read::rows::{Row, Table};
use crate::graph::{letters, name_key};

/// Rows `A`, `B`, `C` under columns `B`, `C`, `D`.
pub(super) fn under_later_names(title_rows: usize, rows: &[Row]) -> Option<Frame> {
    let [heading, first, second] = rows else { return None };
    let corner =
        (0..2).find(|&column| name_key(heading.cell(column)) == name_key(second.cell(0)))?;
    let columns = &heading.cells[corner.min(heading.cells.len())..];
    let is_new = heading.cells.iter().all(|name| name_key(name) != name_key(first.cell(0)));
    let fits = first.cells.len() <= columns.len() + 1
        && first.cells[1..].iter().all(|cell| is_value(cell));
    let are_names = !is_value(first.cell(0)) && columns.iter().all(|name| !is_number(name));
    (is_new && fits && are_names && columns.len() > 1).then(|| Frame {
        names: [&first.cells[0]].into_iter().chain(columns).map(|name| name.to_string()).collect(),
        has_heading: true,
        has_labels: true,
        shift: Shift::OneColumn,
        ..Frame::plain(title_rows)
    })
}

/// Numbers alone, in rows that grow from one or shrink to one.
pub(super) fn bare(table: &Table) -> Option<Frame> {
    let titles = table.sample.iter().position(|row| is_number(row.cell(0)))?;
    let rows = &table.sample[titles..];
    let widest = rows[0].cells.len();
    let is_lower = widest == 1;
    let is_in_step = |(index, row): (usize, &Row)| {
        let length = if is_lower { index + 1 } else { widest.saturating_sub(index) };
        row.cells.len() == length && row.cells.iter().all(|cell| is_value(cell))
    };
    if rows.len() < 3 || !rows.iter().enumerate().all(is_in_step) || !lacks_diagonal(rows, is_lower)
    {
        return None;
    }
    let last = table.rows().skip(titles).take(MOST_VERTICES).count();
    Some(Frame {
        names: (0..=last).map(letters).collect(),
        first_vertex: usize::from(is_lower),
        shift: if is_lower { Shift::None } else { Shift::PastDiagonal },
        ..Frame::plain(titles)
    })
}

/// A diagonal is empty, or zero. One with weights on it is the first line off the diagonal.
fn lacks_diagonal(rows: &[Row], is_lower: bool) -> bool {
    rows.iter().any(|row| {
        let cell = row.cell(if is_lower { row.cells.len() - 1 } else { 0 });
        is_number(cell) && !is_zero(cell)
    })
}
