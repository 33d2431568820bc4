//! An edge on each row: in a table's columns, or failing that, as a note.

use super::adjacency::{self, drop_mirrored_edges};
use super::assembly::Assembly;
use super::columns::{Columns, EdgeColumn, is_of_coordinates};
use super::notes;
use super::numbers::{is_number, is_unit};
use super::preamble::Preamble;
use super::rows::{Row, Table};
use super::{at_line, is_one_of};
use crate::invalid::{Invalid, quoted};

pub(super) fn read(table: &Table, assembly: &mut Assembly) -> Result<(), Invalid> {
    let preamble = Preamble::of(table)?;
    let (heading, body) = (preamble.heading(), &table.sample[preamble.rows.len()..]);
    if let Some(heading) = heading.filter(|row| is_of_coordinates(row)) {
        return Err(at_line(heading.line, "these are coordinates. List edges and their weights."));
    }
    let mut reader = Reader {
        columns: Columns::choose(heading, body),
        heading,
        is_tabular: table.is_tabular(),
        edge_column: EdgeColumn::find(heading, body),
        lists_neighbours: false,
        assembly,
    };
    table.rows().skip(preamble.rows.len()).try_for_each(|row| reader.row(&row))?;
    reader.account_for_columns();

    // These are judged last, when the vertices are known, so that no edge passes for a title.
    reader.heading = None;
    for row in preamble.rows {
        if !preamble.accounts_for(row, reader.assembly)? {
            reader.row(row)?;
        }
    }
    if reader.lists_neighbours {
        drop_mirrored_edges(assembly);
    }
    preamble.honour_counts(assembly)
}

struct Reader<'a> {
    columns: Columns,
    heading: Option<&'a Row<'a>>,
    is_tabular: bool,
    edge_column: Option<EdgeColumn>,
    lists_neighbours: bool,
    assembly: &'a mut Assembly,
}

impl Reader<'_> {
    fn row(&mut self, row: &Row) -> Result<(), Invalid> {
        let (Columns { ends, weight, width }, line) = (self.columns, row.line);
        let (ends, weight) = (ends.map(|column| row.cell(column)), row.cell(weight));
        if let Some(kind) = self.aside(row, ends, weight) {
            self.assembly.skip(line, row.text, kind);
            return Ok(());
        }
        if let Some(EdgeColumn { edge, weight }) = self.edge_column
            && let Some([a, b]) = notes::pair(row.cell(edge))
        {
            let unit = Some(row.cell(weight + 1)).filter(|word| is_unit(word)).unwrap_or_default();
            return self.assembly.edge(line, [&a, &b], &[row.cell(weight), unit].concat());
        }
        match row.cells.len() {
            _ if self.edge_column.is_some() && row.cells.len() > 2 => Err(at_line(
                line,
                &format!("{} names no edge, such as “AB”.", quoted(row.text.trim())),
            )),
            cells if self.is_tabular && cells > width => {
                let advice = "Name them in a heading: from, to, weight.";
                Err(at_line(line, &format!("there are {cells} columns, not {width}. {advice}")))
            }
            3.. if self.is_tabular => self.assembly.edge(line, ends, weight),
            3 if is_number(weight) && notes::are_plain_names(ends) => {
                self.assembly.edge(line, ends, weight)
            }
            _ if self.jotted_row(row)? => Ok(()),
            _ => self.vertex_row(row, ends, weight),
        }
    }

    /// What a row is, if it is one of those that a table has besides its edges.
    fn aside(&self, row: &Row, ends: [&str; 2], weight: &str) -> Option<&'static str> {
        let mut words =
            row.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell.trim_end_matches(':'));
        let is_total = is_one_of(words.next()?, "total totals sum summe mst")
            && words.all(|word| is_number(word) || is_one_of(word, "= weight cost length"));
        match self.heading {
            _ if is_total => Some("a total"),
            Some(heading) if heading.cells == row.cells => Some("the heading again"),
            Some(_) if ends == ["", ""] && weight.is_empty() => Some("holding no edge"),
            _ => None,
        }
    }

    /// Says whether the row could be read as notes, or as vertices with their neighbours.
    fn jotted_row(&mut self, row: &Row) -> Result<bool, Invalid> {
        if notes::is_only_syntax(row.text) {
            return Ok(true);
        }
        let mut lists = adjacency::lists(row.text);
        if lists.is_none()
            && let Some(edges) = notes::edges(&row.loose_text())
        {
            edges.iter().try_for_each(|edge| edge.add_to(self.assembly, row.line))?;
            return Ok(true);
        }
        lists = lists.or_else(|| Some(vec![adjacency::unmarked_list(row.text)?]));
        for list in lists.iter().flatten() {
            self.lists_neighbours = true;
            self.assembly.vertex(row.line, &list.vertex)?;
            list.edges.iter().try_for_each(|edge| edge.add_to(self.assembly, row.line))?;
        }
        Ok(lists.is_some())
    }

    /// A name alone is a vertex with no edges. Anything else here is a fault, to be named.
    fn vertex_row(&mut self, row: &Row, ends: [&str; 2], weight: &str) -> Result<(), Invalid> {
        let (name, line) = (row.cell(0), row.line);
        let knows = |name: &str| self.assembly.knows(name);
        let weightless = notes::pair(name).filter(|[a, b]| !knows(name) && (knows(a) || knows(b)));
        let is_name = !name.contains([':', '=', ',', ';']) && name.split(' ').count() <= 3;
        match (row.cells.len(), weightless) {
            (1, Some([a, b])) => self.assembly.edge(line, [&a, &b], ""),
            (1, None) if is_name => {
                self.assembly
                    .note(format!("Took line {line}, {}, as a vertex by itself.", quoted(name)));
                self.assembly.vertex(line, name).map(drop)
            }
            (2 | 3, _) if !row.text.contains([':', '=']) && !is_number(weight) => {
                self.assembly.edge(line, ends, weight)
            }
            _ => {
                let fault = "is not two names and a weight, such as “A B 4”";
                let advice = "Put commas between names that have spaces, and # before a remark.";
                Err(at_line(line, &format!("{} {fault}. {advice}", quoted(row.text.trim()))))
            }
        }
    }

    fn account_for_columns(&mut self) {
        if let Some(EdgeColumn { edge, weight }) = self.edge_column {
            let (edge, weight) = (edge + 1, weight + 1);
            self.assembly.qualifier =
                format!(", with edges in column {edge} and weights in column {weight}");
        } else if let Some(heading) = self.heading.filter(|row| row.cells.len() > 3) {
            let Columns { ends: [a, b], weight, .. } = self.columns;
            let [a, b, weight] = [a, b, weight].map(|column| quoted(heading.cell(column)));
            self.assembly
                .note(format!("Used the columns {a} and {b}, with {weight} as the weight."));
        }
    }
}
