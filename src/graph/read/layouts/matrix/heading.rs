//! Telling a matrix's heading from its first row of weights, and from a title.

use crate::graph::name_key;
use crate::graph::read::layouts::evidence::distinct;
use crate::graph::read::table::{Row, count_up};
use crate::graph::read::text::number::whole;
use crate::graph::read::text::{CellKind, TextCell};

#[derive(Clone, Copy)]
pub struct MatrixHeading {
    /// Whether a cell stands before its names.
    pub has_corner: bool,
    /// Which of its names the next row opens with, if the rows have labels.
    pub first_label: Option<usize>,
}

pub fn is_value_row(row: &Row) -> bool {
    let are_values = |cells: &[TextCell]| !cells.is_empty() && cells.iter().all(TextCell::is_value);
    let last = row.cells.len() - 1;
    are_values(&row.cells[1..]) || last > 1 && are_values(&row.cells[..last])
}

/// A spreadsheet may write `101` in the heading and `101.0` beside the row.
pub fn is_same_name(a: &str, b: &str) -> bool {
    !a.is_empty()
        && (name_key(a) == name_key(b) || a.parse::<f64>().is_ok_and(|a| b.parse() == Ok(a)))
}

impl MatrixHeading {
    /// Reads the first of `rows` as a heading, if it is one. `is_numbered` is whether the user has
    /// said that the heading is of numbers.
    pub fn of(rows: &[Row], is_numbered: bool) -> Option<Self> {
        let [top, next, ..] = rows else { return None };
        let heading = Self::over(top, next);
        let names = &top.cells[usize::from(heading.has_corner)..];
        let is_labelled = heading.first_label.is_some();
        let is_faulty_row =
            is_labelled && next.cells.len() == names.len() + 1 && next.cell(1).is_nothing();
        let opens_matrix = is_value_row(next) || next.cells.len() == 1 || is_faulty_row;
        let is_prompt = top.text.trim_end().ends_with(':');
        if names.len() < 2 || is_prompt || !opens_matrix {
            return None;
        }
        // With blanks for no edge, a row may be short.
        let is_square = rows.len() == names.len() + 1
            && next.cell(0).is_nothing()
            && rows[1..].iter().all(|row| row.cells.len() <= names.len());
        if !names.iter().all(TextCell::is_value) {
            let is_as_wide = next.cell(0).is_value() && next.cells.len() == names.len();
            return (is_labelled || is_as_wide || is_square).then_some(heading);
        }
        let is_one_row_too_many =
            is_square && !heading.has_corner && (names.len() > 3 || count_up(names));
        match heading.first_label {
            _ if !are_ids(names) => None,
            Some(0) if is_numbered || heading.corner_stands_out(top, next) => Some(heading),
            _ => is_one_row_too_many.then_some(Self { first_label: None, ..heading }),
        }
    }

    /// How `top` lines up with the row below it, supposing that it is a heading.
    fn over(top: &Row, next: &Row) -> Self {
        let is_label = |column: usize| is_same_name(top.cell(column), next.cell(0));
        let lacks_first_row =
            next.cells.len() == 2 && next.cell(1).is_number() && !next.cell(1).is_zero();
        let is_wider = next.cells.len() > top.cells.len();
        let is_label_later = next.cells.len() > 3 && (2..top.cells.len()).any(is_label);
        let has_corner = top.cell(0).is_empty()
            || (is_label(1) || is_label_later) && !is_label(0) && !lacks_first_row && !is_wider;
        // Only a triangle can open with its second vertex's row. A full row with that label is out
        // of order.
        let mut likely = 0..if next.cells.len() > 3 { 1 } else { 2 };
        let is_out_of_order = (has_corner || is_wider) && (1..top.cells.len()).any(is_label);
        let first_label = likely.find(|&index| is_label(index + usize::from(has_corner)));
        Self { has_corner, first_label: first_label.or(is_out_of_order.then_some(0)) }
    }

    /// Any row of a matrix matches its column, so only a corner unlike the diagonal shows that
    /// numbers are names.
    fn corner_stands_out(self, top: &Row, next: &Row) -> bool {
        match top.cell(0).kind {
            _ if !self.has_corner => next.cells.len() > top.cells.len(),
            CellKind::Blank => !next.cell(1).is_empty() || count_up(&top.cells[1..]),
            CellKind::NoEdge => next.cell(1).is_zero(),
            kind => kind == CellKind::Word,
        }
    }
}

/// Whether a first row of numbers with a blank corner may be a heading. That corner looks like a
/// blank diagonal, so names differ from weights only in that they tend to rise, or to be larger.
pub fn may_be_numbered(rows: &[Row]) -> bool {
    let names = &rows[0].cells[1..];
    let ids: Vec<_> = names.iter().filter_map(|cell| whole(cell)).collect();
    let largest_weight =
        rows[1..].iter().flat_map(|row| &row.cells[1..]).filter_map(|cell| whole(cell)).max();
    let stand_apart =
        ids.is_sorted() || largest_weight.is_some_and(|weight| ids.iter().all(|&id| id > weight));
    let label_the_rows = names.iter().eq(rows[1..].iter().map(|row| row.cell(0)));
    rows[0].cell(0).is_empty()
        && ids.len() == names.len()
        && ids.len() > 2
        && are_ids(names)
        && label_the_rows
        && stand_apart
}

fn are_ids(names: &[TextCell]) -> bool {
    names.iter().all(TextCell::is_number)
        && distinct(names.iter().map(|it| &**it)).len() == names.len()
}
