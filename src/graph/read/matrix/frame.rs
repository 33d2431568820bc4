//! Finding a matrix's names and values among the rows of a table.

use super::{chart, is_mark, is_value, is_value_row, triangle};
use crate::graph::name_key;
use crate::graph::read::numbers::{is_number, is_zero};
use crate::graph::read::rows::{Row, Table};

/// Where the values are.
pub(super) struct Frame {
    /// The names, if they are known before the rows are read.
    pub names: Vec<String>,
    pub title_rows: usize,
    pub has_heading: bool,
    pub has_labels: bool,
    /// A lower triangle may leave out its empty first row.
    pub first_vertex: usize,
    pub shift: Shift,
}

/// How a row's cells are moved, to stand where a whole matrix has them.
#[derive(Clone, Copy)]
pub(super) enum Shift {
    None,
    NameToFront,
    OneColumn,
    PastDiagonal,
}

impl Frame {
    pub fn plain(title_rows: usize) -> Self {
        Self {
            names: Vec::new(),
            title_rows,
            has_heading: false,
            has_labels: false,
            first_vertex: 0,
            shift: Shift::None,
        }
    }

    /// The forms that can be told from an edge list by their outline alone.
    pub fn by_outline(table: &Table) -> Option<Self> {
        let mut tops = table.sample.windows(3).take(4).enumerate();
        let chart =
            |titles| Self { has_labels: true, shift: Shift::NameToFront, ..Self::plain(titles) };
        chart::title_rows(&table.sample)
            .map(chart)
            .or_else(|| tops.find_map(|(titles, rows)| triangle::under_later_names(titles, rows)))
            .or_else(|| triangle::bare(table))
    }

    pub fn find(table: &Table) -> Option<Self> {
        let sample = &table.sample;
        if let Some(frame) = Self::by_outline(table) {
            return Some(frame);
        }
        let headed = sample.windows(2).take(10).enumerate().find_map(|(index, rows)| {
            Self::headed(index, &rows[0], &rows[1], sample.len() - index - 1)
        });
        let first_values = sample.iter().position(|row| {
            is_value_row(row)
                || row.cells.len() == 1 && (is_zero(row.cell(0)) || is_mark(row.cell(0)))
        })?;
        let labels = sample[first_values..].iter().filter(|row| !is_value(row.cell(0))).count();
        let bare = Self { has_labels: labels > 1, ..Self::plain(first_values) };
        Some(headed.filter(|frame| frame.title_rows <= first_values).unwrap_or(bare))
    }

    fn headed(title_rows: usize, heading: &Row, next: &Row, rows_below: usize) -> Option<Self> {
        let is_label = |column: usize| {
            !next.cell(0).is_empty() && name_key(heading.cell(column)) == name_key(next.cell(0))
        };
        let lacks_first_row =
            next.cells.len() == 2 && is_number(next.cell(1)) && !is_zero(next.cell(1));
        let has_corner =
            heading.cell(0).is_empty() || is_label(1) && !is_label(0) && !lacks_first_row;
        let names = &heading.cells[usize::from(has_corner)..];
        let is_reordered = has_corner && (1..heading.cells.len()).any(is_label);
        // Only a triangle's first row can be its second vertex's; a full one is out of order.
        let mut first_vertex = (0..if next.cells.len() > 3 { 1 } else { 2 })
            .find(|&index| is_label(index + usize::from(has_corner)))
            .or(is_reordered.then_some(0));
        // Numbers are names only if they count up, for any row of a matrix matches its column.
        let counts_from =
            |first: usize| (first..).zip(names).all(|(number, name)| name.parse() == Ok(number));
        let are_names = if names.iter().all(|name| is_value(name)) {
            let is_cornered =
                has_corner && !is_number(heading.cell(0)) && !is_mark(heading.cell(0));
            let is_labelled =
                first_vertex == Some(0) && (is_cornered || next.cells.len() > heading.cells.len());
            let is_one_row_too_many =
                names.len() > 3 && [rows_below, next.cells.len()] == [names.len(); 2];
            first_vertex = first_vertex.filter(|_| is_labelled);
            (is_labelled || is_one_row_too_many) && (counts_from(0) || counts_from(1))
        } else {
            first_vertex.is_some() || is_value(next.cell(0)) && next.cells.len() == names.len()
        };
        (are_names && names.len() > 1).then(|| Self {
            names: names.iter().map(|name| name.to_string()).collect(),
            has_heading: true,
            has_labels: first_vertex.is_some(),
            first_vertex: first_vertex.unwrap_or(0),
            ..Self::plain(title_rows)
        })
    }
}
