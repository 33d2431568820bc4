//! Going through the rows of a matrix whose frame has been found.

use std::borrow::Cow;

use super::frame::{Frame, Shift};
use super::{chart, is_mark};
use crate::english::count;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::numbers::is_number;
use crate::graph::read::rows::{Row, Table};
use crate::graph::read::separator::Separator;
use crate::graph::read::{at_line, is_one_of};
use crate::graph::{Weight, letters, name_key};
use crate::invalid::{Invalid, quoted};

impl Frame {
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

    fn values<'a>(&self, row: &'a Row) -> &'a [Cow<'a, str>] {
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
