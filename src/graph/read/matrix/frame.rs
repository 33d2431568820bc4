//! Finding a matrix's names and values among the rows of a table.

use super::{chart, is_mark, is_value, is_value_row, triangle};
use crate::graph::read::assembly::Assembly;
use crate::graph::read::numbers::{is_number, is_zero};
use crate::graph::read::rows::{Row, Table};
use crate::graph::read::separator::Separator;
use crate::graph::read::{at_line, is_one_of};
use crate::graph::{Weight, letters, name_key};
use crate::input::{Invalid, quoted};
use crate::words::count;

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

    fn body<'a>(&self, table: &Table<'a>) -> impl Iterator<Item = (usize, Row<'a>)> + use<'a> {
        let rows = table.rows().skip(self.title_rows + usize::from(self.has_heading));
        let shift = self.shift;
        (self.first_vertex..).zip(rows).map(move |(vertex, mut row)| {
            match shift {
                Shift::None => {}
                Shift::NameToFront => chart::move_name_to_front(&mut row, vertex),
                Shift::OneColumn => row.cells.insert(1, "".into()),
                Shift::PastDiagonal => {
                    row.cells = [vec!["".into(); vertex + 1], row.cells].concat()
                }
            }
            (vertex, row)
        })
    }

    fn values<'a>(&self, row: &'a Row) -> &'a [std::borrow::Cow<'a, str>] {
        &row.cells[usize::from(self.has_labels)..]
    }

    pub fn name_vertices(&self, table: &Table, assembly: &mut Assembly) -> Result<(), Invalid> {
        let mut add = |line: usize, name: &str| {
            if is_one_of(name, "total totals sum") {
                return Err(at_line(line, "a total is no vertex. Delete its row and its column."));
            }
            let vertex = assembly.names.len();
            (assembly.vertex(line, name)? == vertex)
                .then_some(())
                .ok_or_else(|| at_line(line, &format!("{} is named twice.", quoted(name))))
        };
        let top_line = table.sample[self.title_rows].line;
        self.names.iter().try_for_each(|name| add(top_line, name))?;
        let (mut rows, mut widest) = (self.first_vertex, 0);
        for (vertex, row) in self.body(table) {
            match self.names.get(vertex) {
                // A lower triangle's heading may leave out its empty last column.
                None if self.has_labels && self.first_vertex == 1 && vertex == self.names.len() => {
                    add(row.line, row.cell(0))?
                }
                None if !self.names.is_empty() => {
                    return Err(at_line(row.line, "the matrix has more rows than names."));
                }
                None if self.has_labels => add(row.line, row.cell(0))?,
                None => add(row.line, &letters(vertex))?,
                Some(name) if self.has_labels && name_key(name) != name_key(row.cell(0)) => {
                    return Err(at_line(
                        row.line,
                        &format!(
                            "this row is {}, where the heading has {}. Put rows and columns in one order.",
                            quoted(row.cell(0)),
                            quoted(name)
                        ),
                    ));
                }
                Some(_) => {}
            }
            (rows, widest) = (vertex + 1, widest.max(self.values(&row).len()));
        }
        // An upper triangle may leave out its empty last row.
        let columns = widest.max(self.names.len());
        if columns > rows + usize::from(!self.names.is_empty()) || rows > columns + 1 {
            return Err(at_line(
                top_line,
                &format!(
                    "this matrix has {} but {}.",
                    count(rows, "row"),
                    count(columns, "column")
                ),
            ));
        }
        Ok(())
    }

    /// Visits every cell that is not blank, with its line, its row and column, and its weight
    /// unless it is a mark for no edge.
    pub fn each_cell(
        &self,
        table: &Table,
        assembly: &mut Assembly,
        visit: &mut dyn FnMut(usize, [usize; 2], Option<Weight>),
    ) -> Result<(), Invalid> {
        let size = assembly.names.len();
        let lengths: Vec<_> =
            self.body(table).take(3).map(|(_, row)| self.values(&row).len()).collect();
        let is_spaced = !matches!(table.separator, Separator::Mark(_));
        let third = lengths.get(2);
        let growth = match lengths[..] {
            [first, second, ..] if second == first + 1 && first < 2 => 1,
            [first, second, ..]
                if second + 1 == first
                    && first + 1 >= size
                    && is_spaced
                    && third.is_none_or(|third| third + 1 == second) =>
            {
                -1
            }
            _ => 0,
        };
        for (index, (from, row)) in self.body(table).enumerate() {
            let values = self.values(&row);
            let expected = if growth == 0 {
                size
            } else {
                lengths[0].saturating_add_signed(growth * index as isize)
            };
            // Between spaces a blank cannot be seen, so a short row's values could be anywhere.
            if values.len() > size || is_spaced && values.len() != expected {
                return Err(at_line(
                    row.line,
                    &format!(
                        "this row has {}, where {expected} were expected. Write - for no edge.",
                        count(values.len(), "value")
                    ),
                ));
            }
            let first_column = if growth < 0 { size - values.len() } else { 0 };
            for (to, cell) in (first_column..).zip(values).filter(|(_, cell)| !cell.is_empty()) {
                let weight = if !is_number(cell) && is_mark(cell) {
                    Ok(None)
                } else {
                    assembly.numbers.weight(cell).map(Some)
                };
                let place = || format!("from {} to {}", assembly.names[from], assembly.names[to]);
                visit(
                    row.line,
                    [from, to],
                    weight
                        .map_err(|problem| at_line(row.line, &format!("{}, {problem}", place())))?,
                );
            }
        }
        Ok(())
    }
}
