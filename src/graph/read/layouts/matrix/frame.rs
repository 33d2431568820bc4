//! Finding a matrix's names and values among the rows of a table.

use crate::graph::read::layouts::evidence::distinct;
use crate::graph::read::table::{Row, Table, count_up};
use crate::graph::read::text::{Cell, Kind};
use crate::graph::{Vertex, name_key};

const MOST_TITLES: usize = 10;

#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub titles: usize,
    /// How many cells of the heading stand before its names, if there is one.
    pub heading: Option<usize>,
    pub labels: Labels,
    /// A triangle without its diagonal leaves out its first row, or its first column.
    pub first_row: Vertex,
    pub first_column: Vertex,
    /// No edge list has this shape.
    pub is_outline: bool,
    pub may_be_headed_by_numbers: bool,
}

/// Where each row has its name.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Labels {
    #[default]
    Nowhere,
    First,
    Last,
    /// As in a road atlas's mileage chart.
    OnDiagonal,
}

pub fn is_value_row(row: &Row) -> bool {
    let are_values = |cells: &[Cell]| !cells.is_empty() && cells.iter().all(Cell::is_value);
    are_values(&row.cells[1..])
        || row.cells.len() > 2 && are_values(&row.cells[..row.cells.len() - 1])
}

impl Frame {
    pub fn find(table: &Table, is_numbered: bool) -> Option<Self> {
        let top = &table.top[..];
        let tops = || (0..top.len().min(MOST_TITLES)).map(|titles| (titles, &top[titles..]));
        let outline = |(titles, rows)| {
            let frame = chart(rows).or_else(|| under_later_names(rows))?;
            Some(Self { titles, is_outline: true, ..frame })
        };
        if let Some(frame) = tops().take(4).find_map(outline).or_else(|| bare_triangle(top)) {
            return Some(frame);
        }
        let (first_values, rows) = tops().find(|(_, rows)| opens_with_values(rows))?;
        let headed = |(titles, rows)| Some(Self { titles, ..headed(rows, is_numbered)? });
        let words_in = |column: fn(&Row) -> usize| {
            rows.iter().filter(|row| !row.cell(column(row)).is_value()).count()
        };
        let is_numbering = rows.len() > 2
            && count_up(rows.iter().map(|row| row.cell(0)))
            && (1..).zip(rows).all(|(column, row)| {
                row.cells.len() == rows.len() + 1 && row.cell(column).is_nothing()
            });
        let labels = match (words_in(|_| 0), words_in(|row| row.cells.len() - 1)) {
            (2.., _) => Labels::First,
            (_, words) if words == rows.len() => Labels::Last,
            _ if is_numbering => Labels::First,
            _ => Labels::Nowhere,
        };
        let may_be_headed_by_numbers = labels == Labels::Nowhere && may_be_headed_by_numbers(rows);
        let bare =
            Self { titles: first_values, labels, may_be_headed_by_numbers, ..Self::default() };
        Some(tops().take(first_values + 1).find_map(headed).unwrap_or(bare))
    }

    pub fn has_labels(&self) -> bool {
        self.labels != Labels::Nowhere
    }
}

/// `Exercise 3` or a count would be the tip of a triangle, if the next row were only one longer.
fn opens_with_values(rows: &[Row]) -> bool {
    let (row, width) = (&rows[0], rows[0].cells.len());
    let is_tip =
        |next: &Row| is_value_row(next) && next.cells.len() <= width + 1 && !next.cell(0).is_zero();
    let has_nothing = row.cells.iter().any(Cell::is_nothing);
    let is_stray = width < 3 && !has_nothing && !rows.get(1).is_none_or(is_tip);
    (is_value_row(row) || width == 1 && has_nothing) && !is_stray
}

fn is_same_name(a: &Cell, b: &Cell) -> bool {
    !a.is_empty() && name_key(a) == name_key(b)
}

fn chart(rows: &[Row]) -> Option<Frame> {
    let rows = rows.get(..3)?;
    let is_named_on_diagonal = |(vertex, row): (usize, &Row)| {
        !row.cell(vertex).is_value() && row.cells[..vertex].iter().all(Cell::is_value)
    };
    let has_number = rows.iter().flat_map(|row| &row.cells).any(Cell::is_number);
    let is_chart = has_number && rows.iter().enumerate().all(is_named_on_diagonal);
    is_chart.then(|| Frame { labels: Labels::OnDiagonal, ..Frame::default() })
}

/// Rows `A`, `B`, `C` under columns `B`, `C`, `D`.
fn under_later_names(rows: &[Row]) -> Option<Frame> {
    let [heading, first, second, ..] = rows else { return None };
    let corner = (0..2).find(|&column| is_same_name(heading.cell(column), second.cell(0)))?;
    let names = &heading.cells[corner..];
    let is_new = first.cell(0).kind == Kind::Word
        && !heading.cells.iter().any(|it| is_same_name(it, first.cell(0)));
    let fits = first.cells.len() <= names.len() + 1 && first.cells[1..].iter().all(Cell::is_value);
    let frame =
        Frame { heading: Some(corner), labels: Labels::First, first_column: 1, ..Frame::default() };
    (is_new && fits && names.len() > 1 && !names.iter().any(Cell::is_number)).then_some(frame)
}

/// Numbers alone, in rows that grow from one or shrink to one, with weights where a diagonal
/// would have zeros.
fn bare_triangle(top: &[Row]) -> Option<Frame> {
    let titles = top
        .iter()
        .position(|row| row.cell(0).is_value() && row.cells.iter().any(Cell::is_number))?;
    let (rows, widest) = (&top[titles..], top[titles].cells.len());
    let is_lower = widest == 1;
    let is_in_step = |(index, row): (usize, &Row)| {
        let length = if is_lower { index + 1 } else { widest.saturating_sub(index) };
        row.cells.len() == length
            && row.cells.iter().all(Cell::is_value)
            && rows[0].cell(0).is_number()
    };
    let has_weight =
        |row: &Row| !row.cell(if is_lower { row.cells.len() - 1 } else { 0 }).is_nothing();
    let (first_row, first_column) = (usize::from(is_lower), usize::from(!is_lower));
    (rows.len() > 2 && rows.iter().enumerate().all(is_in_step) && rows.iter().any(has_weight))
        .then(|| Frame { titles, first_row, first_column, is_outline: true, ..Frame::default() })
}

fn headed(rows: &[Row], is_numbered: bool) -> Option<Frame> {
    let [heading, next, ..] = rows else { return None };
    let (corner, last) = (heading.cell(0), next.cell(next.cells.len() - 1));
    let frame = |corner: bool, labels, first_row| Frame {
        heading: Some(corner.into()),
        labels,
        first_row,
        ..Frame::default()
    };
    if last.kind == Kind::Word
        && next.cells.len() > 2
        && is_same_name(corner, last)
        && next.cell(0).is_value()
    {
        return Some(frame(false, Labels::Last, 0));
    }
    let is_label = |column: usize| is_same_name(heading.cell(column), next.cell(0));
    let lacks_first_row = next.cells.len() == 2 && !last.is_nothing() && last.is_number();
    let has_corner = corner.is_empty()
        || is_label(1) && !is_label(0) && !lacks_first_row
        || is_numbered && next.cells.len() == heading.cells.len() && is_label(1);
    let names = &heading.cells[usize::from(has_corner)..];
    // Only a triangle's first row can be its second vertex's; a full one is out of order.
    let first_row = (0..if next.cells.len() > 3 { 1 } else { 2 })
        .find(|&index| is_label(index + usize::from(has_corner)))
        .or((has_corner && (1..heading.cells.len()).any(is_label)).then_some(0));
    // With blanks for no edge, a row may be short.
    let is_square = rows.len() == names.len() + 1
        && rows[1..].iter().all(|row| row.cells.len() <= names.len())
        && next.cell(0).is_nothing();
    let is_unlabelled = next.cell(0).is_value() && (next.cells.len() == names.len() || is_square);
    let is_prompt = heading.text.trim_end().ends_with(':');
    if names.len() < 2
        || is_prompt
        || !(is_value_row(next)
            || next.cells.len() == 1
            || first_row.is_some()
                && next.cells.len() == names.len() + 1
                && next.cell(1).is_nothing())
    {
        return None;
    }
    if !names.iter().all(Cell::is_value) {
        let labels = if first_row.is_some() { Labels::First } else { Labels::Nowhere };
        return (first_row.is_some() || is_unlabelled)
            .then(|| frame(has_corner, labels, first_row.unwrap_or(0)));
    }
    // Any row of a matrix matches its column, so numbers are names only if the corner stands out.
    let stands_out = match corner.kind {
        _ if !has_corner => next.cells.len() > heading.cells.len(),
        Kind::Blank => !next.cell(1).is_empty() || count_up(names),
        kind => kind == Kind::Word || kind == Kind::NoEdge && next.cell(1).is_zero(),
    };
    let is_one_row_too_many =
        (names.len() > 3 || count_up(names)) && rows.len() == names.len() + 1 && !has_corner;
    match first_row {
        _ if !are_ids(names) => None,
        Some(0) if is_numbered || stands_out => Some(frame(has_corner, Labels::First, 0)),
        _ if is_unlabelled && is_one_row_too_many && next.cell(0).is_nothing() => {
            Some(frame(false, Labels::Nowhere, 0))
        }
        _ => None,
    }
}

fn are_ids(names: &[Cell]) -> bool {
    names.iter().all(|it| it.whole().is_some())
        && distinct(names.iter().map(|it| &**it)).len() == names.len()
}

/// A blank corner is like a blank diagonal. Names then differ from weights only in that they
/// tend to rise, or to be of another size.
fn may_be_headed_by_numbers(rows: &[Row]) -> bool {
    let names = &rows[0].cells[1..];
    let weights = rows[1..].iter().flat_map(|row| &row.cells[1..]).filter_map(Cell::whole);
    let stand_apart = names.iter().map(Cell::whole).is_sorted()
        || names.iter().map(Cell::whole).min() > Some(weights.max());
    names.iter().eq(rows[1..].iter().map(|row| row.cell(0)))
        && rows[0].cell(0).is_empty()
        && names.len() > 2
        && are_ids(names)
        && stand_apart
}
