//! Finding a matrix's names and values among the rows of a table.

use super::heading::{self, MatrixHeading, is_same_name, is_value_row};
use crate::graph::Vertex;
use crate::graph::read::table::{Row, Table, count_up};
use crate::graph::read::text::{CellKind, TextCell};

const MOST_TITLES: usize = 10;

/// What stands above and beside a matrix's values.
#[derive(Clone, Copy, Default)]
pub struct MatrixMargins {
    /// How many rows stand above the matrix and its heading.
    pub titles: usize,
    /// How many cells of the heading stand before its names, if there is one.
    pub heading: Option<usize>,
    pub labels: Labels,
    /// The vertices of the first row and the first column. One of them is 1 in a triangle that
    /// leaves out its diagonal.
    pub first_row: Vertex,
    pub first_column: Vertex,
    /// Whether its shape alone shows it to be a matrix, because no edge list has that shape.
    pub is_unmistakable: bool,
    pub may_be_headed_by_numbers: bool,
}

/// Where each row has its name.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Labels {
    #[default]
    Nowhere,
    First,
    Last,
    /// Each name is on the diagonal, as in a road atlas's mileage chart.
    OnDiagonal,
}

impl MatrixMargins {
    pub fn find(table: &Table, is_numbered: bool) -> Option<Self> {
        let top = &table.top[..];
        let tops = || (0..top.len().min(MOST_TITLES)).map(|titles| (titles, &top[titles..]));
        let unmistakable = |(titles, rows)| {
            let margins = mileage_chart(rows)
                .or_else(|| under_later_names(rows))
                .or_else(|| with_faulty_cells(rows))?;
            Some(Self { titles, is_unmistakable: true, ..margins })
        };
        if let Some(margins) = tops().take(4).find_map(unmistakable).or_else(|| bare_triangle(top))
        {
            return Some(margins);
        }
        let (first_values, rows) = tops().find(|(_, rows)| opens_with_values(rows))?;
        let headed = |(titles, rows)| Some(Self { titles, ..headed(rows, is_numbered)? });
        let labels = labels_without_heading(rows);
        let may_be_headed_by_numbers = labels == Labels::Nowhere && heading::may_be_numbered(rows);
        let bare =
            Self { titles: first_values, labels, may_be_headed_by_numbers, ..Self::default() };
        Some(tops().take(first_values + 1).find_map(headed).unwrap_or(bare))
    }

    pub fn has_labels(&self) -> bool {
        self.labels != Labels::Nowhere
    }
}

/// Whether the first row is one of the matrix's. A short row such as `Exercise 3` or a count is
/// taken for the tip of a triangle only if the next row is at most one longer.
fn opens_with_values(rows: &[Row]) -> bool {
    let row = &rows[0];
    let width = row.cells.len();
    let is_tip =
        |next: &Row| is_value_row(next) && next.cells.len() <= width + 1 && !next.cell(0).is_zero();
    let has_nothing = row.cells.iter().any(TextCell::is_nothing);
    let is_stray = width < 3 && !has_nothing && !rows.get(1).is_none_or(is_tip);
    (is_value_row(row) || width == 1 && has_nothing) && !is_stray
}

/// Recognises a mileage chart, which has its names on the diagonal.
fn mileage_chart(rows: &[Row]) -> Option<MatrixMargins> {
    let rows = rows.get(..3)?;
    let is_named_on_diagonal = |(vertex, row): (usize, &Row)| {
        !row.cell(vertex).is_value() && row.cells[..vertex].iter().all(TextCell::is_value)
    };
    let has_number = rows.iter().flat_map(|row| &row.cells).any(TextCell::is_number);
    let is_chart = has_number && rows.iter().enumerate().all(is_named_on_diagonal);
    is_chart.then(|| MatrixMargins { labels: Labels::OnDiagonal, ..MatrixMargins::default() })
}

/// Recognises an upper triangle that has rows `A`, `B`, `C` under columns `B`, `C`, `D`.
fn under_later_names(rows: &[Row]) -> Option<MatrixMargins> {
    let [heading, first, second, ..] = rows else { return None };
    let corner = (0..2).find(|&column| is_same_name(heading.cell(column), second.cell(0)))?;
    let names = &heading.cells[corner..];
    let is_new = first.cell(0).kind == CellKind::Word && !has_name(heading, first.cell(0));
    let fits =
        first.cells.len() <= names.len() + 1 && first.cells[1..].iter().all(TextCell::is_value);
    let margins = MatrixMargins {
        heading: Some(corner),
        labels: Labels::First,
        first_column: 1,
        ..MatrixMargins::default()
    };
    (is_new && fits && names.len() > 1 && !names.iter().any(TextCell::is_number)).then_some(margins)
}

/// Names that both head the columns and open the rows make a matrix, even with words in its cells.
fn with_faulty_cells(rows: &[Row]) -> Option<MatrixMargins> {
    let [heading, first, second, ..] = rows else { return None };
    let is_named = |row: &Row| row.cell(0).is_word() && has_name(heading, row.cell(0));
    let is_matrix = heading.cell(0).is_empty() && is_named(first) && is_named(second);
    let margins =
        MatrixMargins { heading: Some(1), labels: Labels::First, ..MatrixMargins::default() };
    (is_matrix && first.cells.len() > 2 && !is_value_row(first)).then_some(margins)
}

fn has_name(heading: &Row, name: &str) -> bool {
    heading.cells.iter().any(|cell| is_same_name(cell, name))
}

/// Recognises a triangle with no names and no diagonal. Its rows grow from one number or shrink to
/// one, and have weights where a diagonal would have zeros.
fn bare_triangle(top: &[Row]) -> Option<MatrixMargins> {
    let titles = top
        .iter()
        .position(|row| row.cell(0).is_value() && row.cells.iter().any(TextCell::is_number))?;
    let rows = &top[titles..];
    let widest = top[titles].cells.len();
    let is_lower = widest == 1;
    let is_in_step = |(index, row): (usize, &Row)| {
        let length = if is_lower { index + 1 } else { widest.saturating_sub(index) };
        row.cells.len() == length
            && row.cells.iter().all(TextCell::is_value)
            && rows[0].cell(0).is_number()
    };
    let has_weight =
        |row: &Row| !row.cell(if is_lower { row.cells.len() - 1 } else { 0 }).is_nothing();
    let is_triangle =
        rows.len() > 2 && rows.iter().enumerate().all(is_in_step) && rows.iter().any(has_weight);
    is_triangle.then(|| MatrixMargins {
        titles,
        first_row: usize::from(is_lower),
        first_column: usize::from(!is_lower),
        is_unmistakable: true,
        ..MatrixMargins::default()
    })
}

fn headed(rows: &[Row], is_numbered: bool) -> Option<MatrixMargins> {
    let [top, next, ..] = rows else { return None };
    let last = next.cell(next.cells.len() - 1);
    let has_label_last = next.cells.len() > 2 && next.cell(0).is_value() && !last.is_value();
    if has_label_last && has_name(top, last) {
        return Some(MatrixMargins {
            heading: Some(0),
            labels: Labels::Last,
            ..MatrixMargins::default()
        });
    }
    let MatrixHeading { has_corner, first_label } = MatrixHeading::of(rows, is_numbered)?;
    Some(MatrixMargins {
        heading: Some(has_corner.into()),
        labels: if first_label.is_some() { Labels::First } else { Labels::Nowhere },
        first_row: first_label.unwrap_or(0),
        ..MatrixMargins::default()
    })
}

fn labels_without_heading(rows: &[Row]) -> Labels {
    let is_numbered = |(diagonal, row): (usize, &Row)| {
        row.cells.len() == rows.len() + 1 && row.cell(diagonal).is_nothing()
    };
    let are_numbered = rows.len() > 2
        && count_up(rows.iter().map(|row| row.cell(0)))
        && (1..).zip(rows).all(is_numbered);
    if are_numbered || rows.iter().filter(|row| !row.cell(0).is_value()).count() > 1 {
        Labels::First
    } else if rows.iter().all(|row| !row.cell(row.cells.len() - 1).is_value()) {
        Labels::Last
    } else {
        Labels::Nowhere
    }
}
