//! The rows of a text that has one on each line.

use std::borrow::Cow;
use std::io::Cursor;

use memchr::memchr_iter;

use super::row::{Row, Rows};
use super::separator::Separator;
use crate::graph::read::limits::{MOST_EDGES, TOO_MANY_CELLS, too_many};
use crate::graph::read::lines::{LineCounter, rows_of};
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::TextCell;
use crate::graph::read::text::quotes::{split_outside_quotes, unquoted};

pub fn rows(text: &str, separator: Separator) -> Rows<'_> {
    match separator {
        Separator::Mark(mark) if text.contains('"') => Box::new(with_quotes(text, mark)),
        Separator::Mark(mark) => Box::new(without_quotes(text, mark)),
        _ => Box::new(spaced(text)),
    }
}

/// Refuses a line with too many cells before they are given any memory.
pub fn check_width(text: &str, separator: Separator) -> Done {
    let Separator::Mark(mark) = separator else { return Ok(()) };
    let is_too_wide = |line: &str| {
        line.len() > TOO_MANY_CELLS && line.split(char::from(mark)).nth(TOO_MANY_CELLS).is_some()
    };
    match rows_of(text).find(|(_, row)| is_too_wide(row)) {
        Some((line, _)) => Err(too_many(line, MOST_EDGES, "edge")),
        None => Ok(()),
    }
}

fn spaced(text: &str) -> impl Iterator<Item = Result<Row<'_>, Refusal>> {
    (1..).zip(text.lines()).filter(|(_, text)| !text.is_empty()).map(|(line, text)| {
        let words = split_outside_quotes(text, b" \t\r").filter(|word| !matches!(*word, "" | "|"));
        let cells = words.take(TOO_MANY_CELLS).map(|word| TextCell::new(&unquoted(word))).collect();
        Ok(Row { line, text, cells })
    })
}

/// With no quotes to honour, the cells are simply what stands between the marks.
fn without_quotes(text: &str, mark: u8) -> impl Iterator<Item = Result<Row<'_>, Refusal>> {
    rows_of(text).filter(|(_, text)| !text.is_empty()).map(move |(line, text)| {
        let mut cells = Vec::with_capacity(4);
        let mut start = 0;
        for end in memchr_iter(mark, text.as_bytes()).chain([text.len()]) {
            cells.push(TextCell::new(&unquoted(&text[start..end])));
            start = end + 1;
        }
        cells.drain(..border(text, mark));
        Ok(Row { line, text, cells })
    })
}

/// How many empty cells a table's left border makes: 1 for `| A | B |`, and otherwise 0.
fn border(row: &str, mark: u8) -> usize {
    usize::from(mark == b'|' && row.trim_start().starts_with('|'))
}

fn with_quotes(text: &str, mark: u8) -> impl Iterator<Item = Result<Row<'_>, Refusal>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(mark).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(Cursor::new(without_space_before_quotes(text, mark)));
    let mut record = csv::StringRecord::new();
    let mut lines = LineCounter::new(text, 1);
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        // The text is UTF-8 and in memory, so nothing can fail.
        if !reader.read_record(&mut record).unwrap_or(false) {
            return None;
        }
        let text = text[start..reader.position().byte() as usize].trim_matches(['\n', '\r']);
        let line = lines.of(text);
        if record.len() >= TOO_MANY_CELLS {
            return Some(Err(too_many(line, MOST_EDGES, "edge")));
        }
        let quotes = text.bytes().filter(|&byte| byte == b'"').count();
        if quotes % 2 == 1 && text.contains('\n') {
            return Some(Err(Refusal::at(line, "a quotation mark is opened and never closed.")));
        }
        // Single quotes are no part of CSV, but what was in double ones is not unquoted again.
        let cell =
            |field: &str| TextCell::new(&if quotes > 0 { field.into() } else { unquoted(field) });
        let cells = record.iter().skip(border(text, mark)).map(cell).collect();
        Some(Ok(Row { line, text, cells }))
    })
}

/// Moves each opening quote ahead of the spaces before it. People write `A, "B, C"`, but in CSV a
/// quote must open its cell. The length does not change, so offsets into the text still hold.
fn without_space_before_quotes(text: &str, mark: u8) -> Cow<'_, [u8]> {
    let mut bytes = Cow::from(text.as_bytes());
    for (quote, _) in text.match_indices('"').step_by(2) {
        let start = text[..quote].trim_end_matches(' ').len();
        if start < quote && (start == 0 || [mark, b'\n'].contains(&bytes[start - 1])) {
            bytes.to_mut().swap(start, quote);
        }
    }
    bytes
}
