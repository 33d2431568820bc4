//! Rows of typed cells, wherever they came from. Rows are made as they are asked for.

mod lines;
pub mod named_points;
mod row;
mod separator;

use super::assembly::Assembly;
use super::refusal::Refusal;
use super::text::{CellKind, TextCell};
use super::vocabulary::{Legend, SPELT_NUMBERS};
pub use row::{Row, Rows, count_up};
pub use separator::{Separator, opening_of};

/// This many rows are enough to tell one form from another. Rows of one cell tell nothing, and are
/// not counted.
const TOP_ROWS: usize = 80;
const TOP_CELLS: usize = 500_000;
const WIDEST_AT_TOP: usize = 20_000;

/// Reads a program's lists of vertices once the edges are in, and returns each slice of its text
/// that was used.
type FinishProgram<'a> = Box<dyn Fn(&mut Assembly) -> Result<Vec<&'a str>, Refusal> + 'a>;

pub struct Table<'a> {
    pub separator: Separator,
    pub legend: Option<Legend>,
    /// The first rows, from which the layout is recognised.
    pub top: Vec<Row<'a>>,
    source: Box<dyn Fn() -> Rows<'a> + 'a>,
    /// How many columns a spreadsheet left empty before the first that it filled.
    indent: usize,
    /// A word of this table's own for no edge, such as a program's `MAX`.
    pub no_edge_word: Option<TextCell>,
    /// The last step of the reading, if the rows come from a program.
    pub finish_program: Option<FinishProgram<'a>>,
}

impl<'a> Table<'a> {
    pub fn of_lines(text: &'a str, legend: Option<Legend>) -> Result<Self, Refusal> {
        let separator = Separator::likeliest_in(text);
        lines::check_width(text, separator)?;
        Self::new(separator, legend, move || lines::rows(text, separator))
    }

    pub fn new(
        separator: Separator,
        legend: Option<Legend>,
        source: impl Fn() -> Rows<'a> + 'a,
    ) -> Result<Self, Refusal> {
        let source = Box::new(source);
        let mut table = Self {
            separator,
            legend,
            top: Vec::new(),
            source,
            indent: 0,
            no_edge_word: None,
            finish_program: None,
        };
        let top = table.read_top()?;
        let blanks = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let is_bare = |row: &Row| !row.cells.iter().any(TextCell::is_word);
        // In a bare matrix an empty first column is part of the data.
        if top.iter().all(|row| blanks(row) > 0) && !top.iter().all(is_bare) {
            table.indent = table.rows().flatten().map(|row| blanks(&row)).min().unwrap_or(0);
        }
        table.no_edge_word = no_edge_word(&top, table.indent);
        table.top =
            if table.indent > 0 || table.no_edge_word.is_some() { table.read_top()? } else { top };
        Ok(table)
    }

    pub fn rows(&self) -> impl Iterator<Item = Result<Row<'a>, Refusal>> {
        let tidied = |mut row: Row<'a>| {
            row.cells.drain(..self.indent.min(row.cells.len()));
            row.cells.truncate(row.cells.iter().rposition(|cell| !cell.is_empty())? + 1);
            if let Some(word) = &self.no_edge_word {
                for cell in &mut row.cells {
                    if cell == word {
                        cell.kind = CellKind::NoEdge;
                    }
                }
            }
            Some(row)
        };
        (self.source)().filter_map(move |row| row.map(tidied).transpose())
    }

    pub fn is_spaced(&self) -> bool {
        self.separator == Separator::Spaces
    }

    fn read_top(&self) -> Result<Vec<Row<'a>>, Refusal> {
        let mut top = Vec::new();
        let mut wide_rows = 0;
        let mut cells = 0;
        for row in self.rows() {
            let mut row = row?;
            row.cells.truncate(WIDEST_AT_TOP);
            row.cells.shrink_to_fit();
            wide_rows += usize::from(row.cells.len() > 1);
            cells += row.cells.len();
            top.push(row);
            if wide_rows == TOP_ROWS || cells > TOP_CELLS {
                break;
            }
        }
        Ok(top)
    }
}

/// A word is taken to mean no edge if it is the only one among the numbers, and stands in more than
/// one column.
fn no_edge_word(top: &[Row], indent: usize) -> Option<TextCell> {
    let rows = top.iter().filter(|row| row.cells.len() > 2);
    let rows = rows.skip_while(|row| !row.cells.iter().any(TextCell::is_number));
    let cells = rows.flat_map(|row| row.cells.iter().skip(indent).enumerate());
    let words: Vec<_> = cells.filter(|(_, cell)| !cell.is_value()).collect();
    let mut inner = words.iter().filter(|(column, _)| *column > 0);
    let &(column, word) = inner.next_back()?;
    let is_constant = word.starts_with(char::is_alphabetic) && !SPELT_NUMBERS.has(word);
    let is_elsewhere = words.iter().any(|&(other, cell)| cell == word && other != column);
    (is_constant && is_elsewhere && inner.all(|(_, cell)| *cell == word)).then(|| word.clone())
}
