//! What parts a text's cells, and parting them.

use std::borrow::Cow;

use super::lines::lines;
use super::numbers::is_number;
use super::quotes::{split_outside_quotes, unquoted};
use super::rows::SAMPLE_ROWS;
use super::{brackets, notes};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Mark(char),
    Spaces,
    /// Program text, in which each bracket at this depth is a row.
    Brackets(usize),
}

/// The mark that splits the most lines into cells with a number among them.
pub(super) fn likely_separator(text: &str) -> Separator {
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
                && !(mark == '|' && ["--", "->"].iter().any(|line| cells[0].ends_with(line)))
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
            let words = split_outside_quotes(text, b" \t\n");
            words.filter(|word| !matches!(*word, "" | "|")).map(unquoted).collect()
        }
        Separator::Mark(mark) => {
            let text = if mark == '|' {
                text.trim().strip_prefix('|').unwrap_or(text)
            } else {
                text.trim_end_matches([' ', '\\'])
            };
            split_outside_quotes(text, &[mark as u8]).map(unquoted).collect()
        }
        Separator::Brackets(_) if text.contains(',') => brackets::cells(text),
        Separator::Brackets(_) => split(text, Separator::Spaces),
    }
}
