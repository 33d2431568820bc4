//! Text as rows of cells, whichever way they are separated. Rows are made as they are asked for.

use std::borrow::Cow;

use super::numbers::is_number;
use super::quotes::{split_outside_quotes, unquoted};
use super::{brackets, notes};

/// Enough rows to tell one form from another.
pub(super) const SAMPLE_ROWS: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Mark(char),
    Spaces,
    /// Program text, in which each bracket at this depth is a row.
    Brackets(usize),
}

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
    is_spaced: bool,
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
        let blanks = |row: Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let is_value = |row: &Row| row.cells.iter().all(|cell| cell.is_empty() || is_number(cell));
        // In a bare matrix an empty first column is part of the data.
        if !table.rows().take(SAMPLE_ROWS).all(|row| is_value(&row)) {
            table.indent = table
                .rows()
                .map(blanks)
                .try_fold(usize::MAX, |least, n| Some(least.min(n)).filter(|&n| n > 0))
                .unwrap_or(0);
        }
        table.sample = table.rows().take(SAMPLE_ROWS).collect();
        table
    }

    pub fn rows(&self) -> Box<dyn Iterator<Item = Row<'a>> + 'a> {
        let (separator, indent) = (self.separator, self.indent);
        let pieces: Box<dyn Iterator<Item = (usize, &'a str)>> = match separator {
            Separator::Brackets(depth) => Box::new(
                brackets::pieces(self.text, depth)
                    .filter(|piece| piece.2)
                    .map(|piece| (piece.0, piece.1)),
            ),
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

    pub fn comment_lines(&self) -> impl Iterator<Item = usize> {
        (1..)
            .zip(self.text.lines())
            .filter(|(_, line)| without_comment(line).len() < line.len())
            .map(|(number, _)| number)
    }
}

/// `#1` and `C#` are names and `#DIV/0!` is a faulty cell, so not every `#` starts a comment.
pub(super) fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    if !bytes.iter().any(|byte| matches!(byte, b'#' | b'/' | b'%')) {
        return line;
    }
    let starts_comment = |&index: &usize| {
        (index == 0 || bytes[index - 1].is_ascii_whitespace())
            && match bytes[index..] {
                [b'#', b'0'..=b'9' | b',' | b';' | b'\t', ..] => false,
                [b'#', b'!'..=u8::MAX, ..] if index > 0 => false,
                [b'#', ..] | [b'/', b'/', ..] => {
                    bytes[..index].iter().filter(|&&byte| byte == b'"').count() % 2 == 0
                }
                [b'%', ..] => index == 0,
                _ => false,
            }
    };
    &line[..(0..bytes.len()).find(starts_comment).unwrap_or(bytes.len())]
}

/// The numbered lines that hold something, which a table's ruled lines do not.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_rule = |line: &str| {
        line.bytes().all(|byte| b"-+|=: \t".contains(&byte))
            && ["---", "|-|", "|--", "|:-"].iter().any(|rule| line.contains(rule))
    };
    let lines = (1..).zip(text.lines().map(without_comment));
    lines.filter(move |(_, line)| {
        !(line.trim().is_empty()
            || is_rule(line)
            || line.starts_with("sep=")
            || line.starts_with("```"))
    })
}

/// The mark that splits the most lines into cells with a number among them.
fn likely_separator(text: &str) -> Separator {
    let sample: Vec<_> = lines(text).take(SAMPLE_ROWS).map(|(_, line)| opening_of(line)).collect();
    let has_numbers = sample.iter().any(|line| {
        line.trim_end_matches([' ', ',', ';', '|', '"'])
            .ends_with(|letter: char| letter.is_ascii_digit())
    });
    let mut best = (0, Separator::Spaces);
    for mark in ['\t', ';', '|', ',', '&'] {
        let is_tabular = |line: &&&str| {
            let cells = split(line, Separator::Mark(mark));
            let is_named_edge = mark != ',' && cells.len() == 2 && is_number(&cells[1]);
            // With no weights anywhere, the columns are still needed to say what is missing.
            let is_bare_table = !has_numbers && mark != '&' && !line.contains([':', '=']);
            let has_data = is_bare_table || cells.iter().any(|cell| is_number(cell));
            (cells.len() > 2 || is_named_edge)
                && has_data
                && (mark != ',' || !notes::has_own_punctuation(line))
        };
        let tabular = sample.iter().filter(is_tabular).count();
        if tabular > best.0 {
            best = (tabular, Separator::Mark(mark));
        }
    }
    // Decimal commas between spaces can make a few lines look like a table.
    let spaced = sample.iter().filter(|line| {
        let words = split(line, Separator::Spaces);
        words.len() > 2
            && words.iter().all(|word| !word.contains([',', ';', '|', '&']) || is_number(word))
            && is_number(&words[words.len() - 1])
    });
    if !text.contains('\t') && spaced.count() > best.0 { Separator::Spaces } else { best.1 }
}

/// Enough of a line to judge it by, as it may be all of a huge file. It is cut between items.
pub(super) fn opening_of(line: &str) -> &str {
    const ENOUGH: usize = 4000;
    let cut = line.bytes().skip(ENOUGH).position(|byte| matches!(byte, b',' | b';' | b'\t'));
    cut.map_or(line, |cut| &line[..ENOUGH + cut])
}

pub(super) fn split(text: &str, separator: Separator) -> Vec<Cow<'_, str>> {
    match separator {
        Separator::Spaces => {
            let words = split_outside_quotes(text, &|letter| letter.is_whitespace());
            words.filter(|word| !matches!(*word, "" | "|")).map(unquoted).collect()
        }
        Separator::Mark(mark) => {
            let text = if mark == '|' {
                text.trim().strip_prefix('|').unwrap_or(text)
            } else {
                text.trim_end_matches([' ', '\\'])
            };
            split_outside_quotes(text, &|letter| letter == mark).map(unquoted).collect()
        }
        Separator::Brackets(_) if text.contains(',') => {
            let value = |item| {
                // Of `weight=4` or `{'weight': 4}`, the 4.
                let value: &str =
                    split_outside_quotes(item, &|letter| letter == ':' || letter == '=')
                        .last()
                        .unwrap_or(item);
                unquoted(value.trim().trim_matches(['[', ']', '{', '}']))
            };
            split_outside_quotes(text, &|letter| letter == ',').map(value).collect()
        }
        Separator::Brackets(_) => split(text, Separator::Spaces),
    }
}
