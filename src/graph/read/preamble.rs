//! What stands above an edge list: titles, a heading, and counts of vertices and edges.

use super::assembly::{Assembly, MOST_EDGES, MOST_VERTICES, too_many};
use super::columns::is_heading;
use super::numbers::is_number;
use super::rows::{Row, opening_of};
use super::{at_line, notes};
use crate::Invalid;
use crate::words::count;

/// Titles and headings are looked for only this near the top.
const MOST_PREAMBLE_ROWS: usize = 10;

/// How many rows come before the first edge.
pub(super) fn preamble_length(sample: &[Row], is_tabular: bool) -> usize {
    let top = &sample[..sample.len().min(MOST_PREAMBLE_ROWS)];
    let is_data = |index: usize| match &top[index] {
        row if is_counts(row) => false,
        row if is_tabular && row.cells.len() > 2 => row.cells.iter().any(|cell| is_number(cell)),
        row if notes::neighbours(row.text).is_some() => true,
        row => {
            notes::edges(opening_of(&row.loose_text())).is_some()
                && !is_numbered_title(row, &sample[index + 1..], is_tabular)
        }
    };
    let below_heading = top.iter().position(is_heading).map_or(0, |heading| heading + 1);
    (below_heading..top.len()).find(|&index| is_data(index)).unwrap_or(below_heading)
}

/// `Homework sheet 3` reads as an edge, but is unlike the rows below and names none of them.
fn is_numbered_title(row: &Row, below: &[Row], is_tabular: bool) -> bool {
    let is_long = |word: &&str| word.len() > 2 && !is_number(word);
    let long_below = || below.iter().flat_map(Row::words).filter(is_long);
    let is_unlike = is_tabular && row.cells.len() == 1 || long_below().next().is_none();
    let is_named_below = |word: &str| long_below().any(|other| other.eq_ignore_ascii_case(word));
    let is_wordy = row.words().filter(is_long).count() > 1
        || row.words().next().is_some_and(|word| word.len() > 3);
    below.len() > 1 && is_wordy && is_unlike && !row.words().any(is_named_below)
}

pub(super) fn is_counts(row: &Row) -> bool {
    row.cells.len() <= 2
        && row
            .text
            .split([' ', '\t', ',', ';'])
            .all(|word| word.is_empty() || word.parse::<u64>().is_ok())
}

/// The line and the numbers of a `6 8` on top, which is refused at once if it is past the limits.
pub(super) fn declared_counts(preamble: &[Row]) -> Result<Option<(usize, Vec<usize>)>, Invalid> {
    let rows = || preamble.iter().filter(|row| is_counts(row));
    let Some(Row { line, .. }) = rows().next() else { return Ok(None) };
    let words = rows()
        .flat_map(|row| row.text.split([' ', '\t', ',', ';']))
        .filter(|word| !word.is_empty());
    let counts: Vec<usize> = words.map(|word| word.parse().unwrap_or(usize::MAX)).collect();
    match counts[..] {
        [vertices, ..] if vertices > MOST_VERTICES => Err(too_many(*line, MOST_VERTICES, "vertex")),
        [_, edges] if edges > MOST_EDGES => Err(too_many(*line, MOST_EDGES, "edge")),
        _ => Ok(Some((*line, counts))),
    }
}

/// Adds the numbered vertices that no edge names.
pub(super) fn honour_counts(
    line: usize,
    counts: &[usize],
    assembly: &mut Assembly,
) -> Result<(), Invalid> {
    let (vertices, edges) = (assembly.names.len(), assembly.edges.len());
    let numbers: Option<Vec<usize>> = assembly.names.iter().map(|name| name.parse().ok()).collect();
    let first = usize::from(!assembly.knows("0"));
    let is_numbered =
        numbers.is_some_and(|numbers| numbers.iter().all(|&number| number < first + counts[0]));
    match *counts {
        [only] if only == edges && only != vertices => {}
        [declared] | [declared, _]
            if counts.get(1).is_none_or(|&n| n == edges)
                && (declared == vertices || is_numbered) =>
        {
            for number in (first..first + declared).filter(|_| is_numbered) {
                assembly.vertex(line, &number.to_string())?;
            }
        }
        _ => {
            let found = format!("{} and {}", count(vertices, "vertex"), count(edges, "edge"));
            return Err(at_line(
                line,
                &format!(
                    "as an edge this has no weight, and as counts it does not match the {found} below."
                ),
            ));
        }
    }
    assembly.note(format!("Took the numbers from line {line} as counts."));
    Ok(())
}
