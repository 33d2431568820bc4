//! What stands above an edge list: titles, a heading, a list of vertices, and counts.

use super::assembly::{Assembly, MOST_EDGES, MOST_VERTICES, too_many};
use super::columns::is_heading;
use super::numbers::is_number;
use super::rows::{Row, Table};
use super::separator::opening_of;
use super::{adjacency, at_line, brackets, is_one_of, notes};
use crate::Invalid;
use crate::english::count;

/// Titles and headings are looked for only this near the top.
const MOST_ROWS: usize = 10;

pub(super) struct Preamble<'a> {
    /// The rows before the first that reads as an edge.
    pub rows: &'a [Row<'a>],
    is_tabular: bool,
    /// The numbers of a `6 8` on top, on one line or two, and that line.
    counts: Vec<usize>,
    counts_line: usize,
}

impl<'a> Preamble<'a> {
    /// Counts that are past the limits are refused here, before any edge is read.
    pub fn of(table: &'a Table<'a>) -> Result<Self, Invalid> {
        let (sample, is_tabular) = (&table.sample, table.is_tabular());
        let top = &sample[..sample.len().min(MOST_ROWS)];
        let below_heading = top.iter().position(is_heading).map_or(0, |heading| heading + 1);
        let first_edge = (below_heading..top.len())
            .find(|&index| is_edge(&top[index], &sample[index + 1..], is_tabular));
        let rows = &top[..first_edge.unwrap_or(below_heading)];
        if let Some(heading) = rows.last().filter(|_| rows.len() == sample.len()) {
            return Err(at_line(heading.line, "there are no edges under this heading."));
        }
        let counts: Vec<_> = rows.iter().filter_map(counts_in).flatten().collect();
        let counts_line =
            rows.iter().find(|row| counts_in(row).is_some()).map_or(0, |row| row.line);
        match counts[..] {
            [vertices, ..] if vertices > MOST_VERTICES => {
                Err(too_many(counts_line, MOST_VERTICES, "vertex"))
            }
            [_, edges] if edges > MOST_EDGES => Err(too_many(counts_line, MOST_EDGES, "edge")),
            _ => Ok(Self { rows, is_tabular, counts, counts_line }),
        }
    }

    pub fn heading(&self) -> Option<&'a Row<'a>> {
        self.rows
            .last()
            .filter(|row| row.cells.len() == 3 || self.is_tabular && row.cells.len() > 3)
    }

    /// Deals with one of the rows, unless it turns out to belong to the graph.
    pub fn accounts_for(&self, row: &Row, assembly: &mut Assembly) -> Result<bool, Invalid> {
        if let Some(names) = listed_vertices(row) {
            names.into_iter().try_for_each(|name| assembly.vertex(row.line, name).map(drop))?;
        } else if !is_heading(row) && counts_in(row).is_none() && is_about_vertices(row, assembly) {
            return Ok(false);
        } else if counts_in(row).is_none() && !notes::is_only_syntax(row.text) {
            let has_columns = is_heading(row) || self.is_tabular && row.cells.len() > 1;
            assembly.skip(row.line, row.text, if has_columns { "a heading" } else { "a title" });
        }
        Ok(true)
    }

    /// Checks the counts, and adds the numbered vertices that no edge names.
    pub fn honour_counts(&self, assembly: &mut Assembly) -> Result<(), Invalid> {
        let (Some(&declared), line) = (self.counts.first(), self.counts_line) else {
            return Ok(());
        };
        let (vertices, edges) = (assembly.names.len(), assembly.edges.len());
        let first = usize::from(!assembly.knows("0"));
        let numbers = first..first + declared;
        let is_numbered = assembly
            .names
            .iter()
            .all(|name| name.parse().is_ok_and(|number| numbers.contains(&number)));
        let vertices_agree = declared == vertices || is_numbered;
        match self.counts[1..] {
            [] if declared == edges => {}
            ref rest if vertices_agree && (rest.is_empty() || rest == [edges]) => {
                for number in numbers.filter(|_| is_numbered) {
                    assembly.vertex(line, &number.to_string())?;
                }
            }
            _ => {
                let fault = "as an edge this has no weight, and as counts it does not match";
                let (vertices, edges) = (count(vertices, "vertex"), count(edges, "edge"));
                return Err(at_line(line, &format!("{fault} the {vertices} and {edges} below.")));
            }
        }
        assembly.note(format!("Took the numbers from line {line} as counts."));
        Ok(())
    }
}

fn is_edge(row: &Row, below: &[Row], is_tabular: bool) -> bool {
    if is_tabular && row.cells.len() > 2 {
        return row.cells.iter().any(|cell| is_number(cell));
    }
    // Among calls that add edges, `Graph g(4);` is only the program around them.
    let adds_edge =
        |row: &Row| row.text.split_once('(').is_some_and(|(name, _)| brackets::adds_edge(name));
    if !adds_edge(row) && below.iter().any(adds_edge) {
        return false;
    }
    let is_list =
        adjacency::list(row.text).is_some() || adjacency::unmarked_list(row.text).is_some();
    let is_jotted = || {
        notes::edges(opening_of(&row.loose_text())).is_some()
            && !is_numbered_title(row, below, is_tabular)
    };
    counts_in(row).is_none() && (is_list || is_jotted())
}

/// `Homework sheet 3` reads as an edge, but is unlike the rows below and names none of them.
fn is_numbered_title(row: &Row, below: &[Row], is_tabular: bool) -> bool {
    let is_long = |word: &&str| word.len() > 2 && !is_number(word);
    let long_below = || below.iter().flat_map(Row::words).filter(is_long);
    let is_unlike = is_tabular && row.cells.len() == 1 || long_below().next().is_none();
    let is_named_below = |word: &str| long_below().any(|other| other.eq_ignore_ascii_case(word));
    let is_wordy = row.words().filter(is_long).nth(1).is_some()
        || row.words().next().is_some_and(|word| word.len() > 3);
    below.len() > 1 && is_wordy && is_unlike && !row.words().any(is_named_below)
}

/// Whether a row that reads as no edge is a faulty one, or a lone vertex, rather than a title.
fn is_about_vertices(row: &Row, assembly: &Assembly) -> bool {
    let is_known = |word: &str| assembly.knows(word) && !is_number(word);
    let could_be_vertex =
        |word: &str| assembly.knows(word) || word != "=" && (1..=2).contains(&word.chars().count());
    let before_weight = row.text.split([':', '=']).next().unwrap_or_default();
    let opens_with_pair = notes::pair(before_weight).is_some_and(|ends| {
        ends.iter().all(|end| could_be_vertex(end))
            || ends.iter().any(|end| end.len() > 2 && is_known(end))
    });
    let opens_with_vertices = row.cells.iter().take(2).all(|cell| could_be_vertex(cell))
        || row.words().take(3).filter(|word| is_known(word)).count() > 1;
    let has_known_end = match row.cells.len() {
        2 => is_known(row.cell(0)),
        3 => is_known(row.cell(0)) || is_known(row.cell(1)),
        _ => false,
    };
    let weighs_known_name = is_number(row.words().last().unwrap_or_default())
        && row.words().any(|word| word.len() > 2 && is_known(word));
    opens_with_pair || opens_with_vertices || has_known_end || weighs_known_name
}

fn counts_in(row: &Row) -> Option<Vec<usize>> {
    let words = row.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let count =
        |word: &str| word.parse::<u64>().ok().map(|count| count.try_into().unwrap_or(usize::MAX));
    (row.cells.len() <= 2).then(|| words.map(count).collect())?
}

/// The names in `V = {A, B, C}` or `Vertices: A B C`.
fn listed_vertices<'a>(row: &Row<'a>) -> Option<Vec<&'a str>> {
    let (label, names) = row.text.split_once([':', '='])?;
    let is_list = is_one_of(label.trim(), "vertices nodes v") && !is_number(names.trim());
    let names = names.split(if names.contains(',') { ',' } else { ' ' });
    let names = names.map(|name| name.trim_matches([' ', '{', '}', '[', ']', '\'', '"']));
    is_list.then(|| names.filter(|name| !name.is_empty()).collect())
}
