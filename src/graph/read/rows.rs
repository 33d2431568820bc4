//! Text as rows of cells, whichever way they are separated. Rows are made as they are asked for.

use std::borrow::Cow;

use super::brackets;
use super::lines::lines;
use super::numbers::is_number;
use super::separator::{Separator, likely_separator, split};

/// Enough rows to tell one form from another.
pub(super) const SAMPLE_ROWS: usize = 80;

pub(super) struct Table<'a> {
    pub text: &'a str,
    pub separator: Separator,
    /// The first few rows.
    pub sample: Vec<Row<'a>>,
    /// Columns at the left that a spreadsheet left empty.
    indent: usize,
}

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Trimmed and unquoted, without empty ones at the end.
    pub cells: Vec<Cow<'a, str>>,
    pub is_spaced: bool,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text
            .split(|letter: char| letter.is_ascii_punctuation() || " \t–—→↔•".contains(letter))
            .filter(|word| !word.is_empty())
    }

    /// The row without a table's padding and quotes, to be read as a note.
    pub fn loose_text(&self) -> Cow<'_, str> {
        if self.is_spaced { self.text.into() } else { self.cells.join(": ").into() }
    }
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str) -> Self {
        let separator =
            brackets::row_depth(text).map_or_else(|| likely_separator(text), Separator::Brackets);
        let mut table = Self { text, separator, sample: Vec::new(), indent: 0 };
        table.sample = table.rows().take(SAMPLE_ROWS).collect();
        let blanks = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let is_value = |row: &Row| row.cells.iter().all(|cell| cell.is_empty() || is_number(cell));
        // In a bare matrix an empty first column is part of the data.
        if table.sample.iter().all(|row| blanks(row) > 0) && !table.sample.iter().all(is_value) {
            let indent = table.rows().map(|row| blanks(&row)).min().unwrap_or(0);
            table.sample.iter_mut().for_each(|row| drop(row.cells.drain(..indent)));
            table.indent = indent;
        }
        table
    }

    pub fn rows(&self) -> Box<dyn Iterator<Item = Row<'a>> + 'a> {
        let (separator, indent) = (self.separator, self.indent);
        let pieces: Box<dyn Iterator<Item = (usize, &'a str)>> = match separator {
            Separator::Brackets(depth) => Box::new(brackets::rows(self.text, depth)),
            _ => Box::new(lines(self.text)),
        };
        Box::new(pieces.filter_map(move |(line, text)| {
            let mut cells = split(text, separator);
            cells.drain(..indent.min(cells.len()));
            cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
            Some(Row { line, text, cells, is_spaced: separator == Separator::Spaces })
        }))
    }

    pub fn is_tabular(&self) -> bool {
        self.separator != Separator::Spaces
    }
}
