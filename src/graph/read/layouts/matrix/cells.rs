//! Going through the cells of a matrix whose margins have been found.

use super::heading::is_same_name;
use super::margins::{Labels, MatrixMargins};
use crate::english::count;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::{Row, Separator, Table};
use crate::graph::read::text::{CellKind, TextCell, tidy_name};
use crate::graph::read::vocabulary::{TOTALS, TYPE_LIMITS};
use crate::graph::{Vertex, Weight, letters};
use crate::invalid::quoted;

pub struct MatrixCells<'a, 'text> {
    table: &'a Table<'text>,
    margins: MatrixMargins,
}

impl<'a, 'text> MatrixCells<'a, 'text> {
    /// Adds a vertex for each row, and checks that the rows and the columns agree.
    pub fn name_vertices(
        table: &'a Table<'text>,
        margins: MatrixMargins,
        assembly: &mut Assembly,
    ) -> Result<Self, Refusal> {
        let matrix = Self { table, margins };
        let top_line = table.top[margins.titles].line;
        let add = |line: usize, name: &str, assembly: &mut Assembly| match name {
            "..." | "…" => {
                Err(Refusal::at(line, "part of the matrix is left out. Paste all of it."))
            }
            _ if TOTALS.has(name) => {
                Err(Refusal::at(line, "a total is no vertex. Delete its row and its column."))
            }
            _ => assembly.new_vertex(line, name),
        };
        if let Some(corner) = margins.heading {
            let heading =
                table.rows().nth(margins.titles).transpose()?.map_or(Vec::new(), |row| row.cells);
            let first = &table.top[margins.titles + 1].cells;
            let end = if margins.labels == Labels::Last {
                heading.len().min(first.len() - 1)
            } else {
                heading.len()
            };
            for name in first[..margins.first_column].iter().chain(&heading[corner..end]) {
                add(top_line, name, assembly)?;
            }
        } else if margins.first_row + margins.first_column == 1 {
            add(top_line, &letters(0), assembly)?;
        }
        let named = assembly.names.len();
        let mut rows = margins.first_row;
        let mut widest = 0;
        for row in matrix.rows() {
            let (vertex, label, row) = row?;
            assembly.use_row(row.line, row.text);
            match label {
                None if margins.heading.is_none() => {
                    add(row.line, &letters(assembly.names.len()), assembly)?
                }
                // A lower triangle's heading may leave out its empty last column.
                Some(label)
                    if margins.heading.is_none() || margins.first_row == 1 && vertex == named =>
                {
                    add(row.line, &label, assembly)?
                }
                _ if vertex >= named => {
                    return Err(Refusal::at(row.line, "the matrix has more rows than names."));
                }
                Some(label) if !is_same_name(&tidy_name(&label), &assembly.names[vertex]) => {
                    let [label, name] = [&label, &*assembly.names[vertex]].map(quoted);
                    let fault = format!("this row is {label}, where the heading has {name}.");
                    return Err(Refusal::at(
                        row.line,
                        format!("{fault} Put rows and columns in one order."),
                    ));
                }
                _ => {}
            }
            rows = vertex + 1;
            widest = widest.max(row.cells.len() + margins.first_column);
        }
        // An upper triangle may leave out its empty last row, but its last column holds weights.
        let has_remarks = rows + 1 == named
            && table.top[margins.titles + 1..].iter().any(|row| {
                row.cells.len() == named + usize::from(margins.has_labels())
                    && !row.cell(row.cells.len() - 1).is_value()
            });
        if has_remarks && margins.labels != Labels::Last {
            let fault = "has no row and holds words, so it is no vertex. Delete that column.";
            return Err(Refusal::of(top_line, &assembly.names[named - 1], fault));
        }
        let columns = widest.max(named);
        if columns > rows + usize::from(named > 0) || rows > columns + 1 {
            let rows = count(rows, "row");
            let columns = count(columns, "column");
            let advice = "If it lists edges, name its columns in a heading: from, to, weight.";
            return Err(Refusal::at(
                top_line,
                format!("as a matrix, this has {rows} but {columns}. {advice}"),
            ));
        }
        Ok(matrix)
    }

    /// Each row's vertex, its name if it has one, and its values.
    fn rows(
        &self,
    ) -> impl Iterator<Item = Result<(Vertex, Option<TextCell>, Row<'text>), Refusal>> {
        let above = self.margins.titles + usize::from(self.margins.heading.is_some());
        let rows = self.table.rows().skip(above);
        (self.margins.first_row..).zip(rows).map(|(vertex, row)| {
            let mut row = row?;
            let label = match self.margins.labels {
                Labels::Nowhere => None,
                Labels::First => Some(row.cells.remove(0)),
                Labels::Last => row.cells.pop(),
                Labels::OnDiagonal => Some(self.take_name_off_diagonal(&mut row.cells, vertex)),
            };
            Ok((vertex, label, row))
        })
    }

    fn take_name_off_diagonal(&self, cells: &mut Vec<TextCell>, vertex: Vertex) -> TextCell {
        let start = vertex.min(cells.len());
        let words = cells[start..].iter().take_while(|cell| !cell.is_value()).count();
        // A name can fill several cells only if spaces separate them. In any other table, a second
        // word is a faulty cell.
        let end = start + if self.table.is_spaced() { words } else { words.min(1) };
        let name: Vec<_> =
            cells.splice(start..end, [TextCell::BLANK]).map(|word| word.to_string()).collect();
        TextCell::new(&name.join(" "))
    }

    /// Visits every cell that is not blank, with its line, its row and column, and its weight
    /// unless it is a mark for no edge.
    pub fn each_cell(
        &self,
        assembly: &mut Assembly,
        mut visit: impl FnMut(usize, [Vertex; 2], &TextCell, Option<Weight>) -> Done,
    ) -> Done {
        let size = assembly.names.len();
        let (first_length, growth) = self.shape(size);
        for (index, row) in self.rows().enumerate() {
            let (from, _, Row { line, cells, .. }) = row?;
            let expected = first_length.saturating_add_signed(growth * index as isize);
            let has_room = cells.len() + self.margins.first_column <= size;
            if !has_room || cells.len() != expected && (growth < 0 || !self.shows_blanks()) {
                let fault = format!(
                    "this row has {}, where {expected} were expected.",
                    count(cells.len(), "value")
                );
                return Err(Refusal::at(line, format!("{fault} Write - for no edge.")));
            }
            let first_column =
                if growth < 0 { size - cells.len() } else { self.margins.first_column };
            for (to, cell) in (first_column..).zip(&cells).filter(|(_, cell)| !cell.is_empty()) {
                let weight = match cell.kind {
                    CellKind::NoEdge => None,
                    _ if cell.len() > 3 && TYPE_LIMITS.has(cell) => None,
                    CellKind::Number => Some(assembly.weights.read(line, cell)?),
                    _ => {
                        let from = &assembly.names[from];
                        let to = &assembly.names[to];
                        let fault =
                            format!("from {from} to {to}, {} is not a number.", quoted(cell));
                        return Err(Refusal::at(line, fault));
                    }
                };
                visit(line, [from, to], cell, weight)?;
            }
        }
        Ok(())
    }

    /// Whether an empty cell can be seen. Between spaces it cannot, so a short row's values could
    /// be in any columns.
    fn shows_blanks(&self) -> bool {
        matches!(self.table.separator, Separator::Mark(_))
    }

    /// The first row's length, and how much longer each row is than the one before.
    fn shape(&self, size: usize) -> (usize, isize) {
        let rows: Vec<_> = self.rows().take(3).flatten().map(|(.., row)| row).collect();
        let lengths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
        let shrinks = lengths.windows(2).all(|pair| pair[1] + 1 == pair[0]);
        // Where blanks show, a whole matrix's rows may shrink too, but they do not all open alike.
        let open_alike = rows.iter().all(|row| {
            !row.cell(0).is_empty() && row.cell(0).is_nothing() == rows[0].cell(0).is_nothing()
        });
        match lengths[..] {
            [first, second, ..] if second == first + 1 && first < 2 => (first, 1),
            [first, _, ..]
                if shrinks && first + 1 >= size && (open_alike || !self.shows_blanks()) =>
            {
                (first, -1)
            }
            _ => (size - self.margins.first_column, 0),
        }
    }
}
