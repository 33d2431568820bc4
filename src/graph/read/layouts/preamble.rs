//! What stands above a list: titles, a heading, vertices and counts.

use crate::english::count;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::{MOST_EDGES, check_counts, too_many};
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::{Row, Table, count_up};
use crate::graph::read::text::notes::{self, PUNCTUATION};
use crate::graph::read::text::number::is_number;
use crate::graph::read::vocabulary::{TITLES, VERTEX_LISTS};

/// Titles and headings are looked for only this near the top, not counting rows of one cell.
const MOST_ROWS: usize = 10;

#[derive(Clone, Copy)]
pub struct Preamble<'a> {
    pub rows: &'a [Row<'a>],
    /// The rest of the table's top.
    pub body: &'a [Row<'a>],
}

impl<'a> Preamble<'a> {
    /// The rows before the first that `is_data`, which is also shown the rows below it.
    pub fn above(table: &'a Table, is_data: impl Fn(&Row, &[Row]) -> bool) -> Self {
        let top = &table.top[..];
        let mut wide = top.iter().enumerate().filter(|(_, row)| row.cells.len() > 1);
        let reach = wide.nth(MOST_ROWS).map_or(top.len(), |(index, _)| index);
        // Under a row of data, `Start, End, ten` is a faulty edge.
        let is_under_data = |index: usize| {
            top[..index].last().is_some_and(|above| {
                above.cells.len() == top[index].cells.len()
                    && above.cell(2).is_number()
                    && !above.words().any(|it| TITLES.has(it))
            })
        };
        let heading =
            top[..reach].iter().position(Row::is_heading).filter(|&it| !is_under_data(it));
        let first_of_numbers =
            top.iter().position(|row| row.cells.len() > 2 && row.cell(2).is_number());
        let heading = heading
            .or(first_of_numbers.filter(|&it| it < reach && numbers_the_columns(&top[it..])));
        let start = heading.map_or(0, |heading| heading + 1);
        let first = (start..reach).find(|&index| is_data(&top[index], &top[index + 1..]));
        let (rows, body) = top.split_at(first.unwrap_or(start));
        Self { rows, body }
    }

    /// The numbers of a `6 8`, on one line or two.
    pub fn counts(&self) -> Vec<usize> {
        self.count_rows().filter_map(Row::counts).flatten().collect()
    }

    fn count_rows(&self) -> impl Iterator<Item = &'a Row<'a>> {
        self.rows.iter().filter(|row| row.counts().is_some())
    }

    /// Counts that are past the limits are refused before any edge is read.
    pub fn check(&self) -> Done {
        let line = self.count_rows().next().map_or(0, |row| row.line);
        match (self.rows.last(), &self.counts()[..]) {
            (Some(heading), _) if self.body.is_empty() => {
                Err(Refusal::at(heading.line, "there are no edges under this heading."))
            }
            (_, &[_, edges]) if edges > MOST_EDGES => Err(too_many(line, MOST_EDGES, "edge")),
            (_, &[vertices, _]) => check_counts(line, vertices, 0),
            (_, &[either]) if either > MOST_EDGES => check_counts(line, either, 0),
            _ => Ok(()),
        }
    }

    /// Comes last, when the vertices are known, so that no data passes for a title. A row that is
    /// about the vertices goes to `read`.
    pub fn account(
        &self,
        assembly: &mut Assembly,
        read: impl Fn(&Row, &mut Assembly) -> Done,
    ) -> Done {
        let is_numbered = assembly.names.iter().all(|name| is_number(name));
        let edges = assembly.edges.len();
        for row in self.rows.iter().filter(|row| row.counts().is_none()) {
            let is_last = self.rows.last().is_some_and(|last| std::ptr::eq(last, row));
            let is_numbering = is_last && count_up(row.cells.iter().filter(|it| !it.is_empty()));
            if let Some(names) = listed_vertices(row) {
                names.into_iter().try_for_each(|name| assembly.vertex(row.line, name).map(drop))?;
            } else if row.is_heading() || is_numbering {
                assembly.skip(row.line, row.text, "a heading");
            } else if looks_like_data(row, is_numbered, assembly) {
                read(row, assembly)?;
            } else if !row.text.trim_matches(PUNCTUATION).is_empty() {
                assembly.skip(row.line, row.text, "a title");
            }
        }
        assembly.drop_mirrored_edges();
        self.honour_counts([edges, assembly.edges.len()], assembly)
    }

    /// Checks the counts, and adds the numbered vertices that no edge names. The edges may have
    /// been counted as they are listed, or as they are kept.
    fn honour_counts(&self, edges: [usize; 2], assembly: &mut Assembly) -> Done {
        let Some(line) = self.count_rows().next().map(|row| row.line) else { return Ok(()) };
        let counts = self.counts();
        let first = usize::from(!assembly.knows("0"));
        let is_numbered_to = |vertices: usize| {
            let is_within =
                |number: usize| number.checked_sub(first).is_some_and(|it| it < vertices);
            assembly.places.is_empty()
                && assembly.names.iter().all(|it| it.parse().is_ok_and(is_within))
        };
        let fits = |vertices| vertices == assembly.names.len() || is_numbered_to(vertices);
        let are_alone = counts.len() == self.count_rows().count();
        let all_known = counts.iter().all(|number| assembly.knows(&number.to_string()));
        let numbered: Vec<_> = match counts[..] {
            [listed] if edges.contains(&listed) => Vec::new(),
            [1, points] if points == assembly.places.len() => Vec::new(),
            // A contest's input may open with the number of cases.
            [vertices] | [vertices, _] | [1, vertices, _]
                if fits(vertices) && counts[1..].last().is_none_or(|it| edges.contains(it)) =>
            {
                check_counts(line, vertices, 0)?;
                (first..first + if is_numbered_to(vertices) { vertices } else { 0 }).collect()
            }
            [vertices, ..] if are_alone && (counts.len() > 3 || counts.len() > 1 && all_known) => {
                let is_counted = vertices + 1 == counts.len() && counts[1] < vertices;
                counts[usize::from(is_counted)..].to_vec()
            }
            _ => {
                let fault = "as an edge this has no weight, and as counts it does not match";
                let (vertices, edges) =
                    (count(assembly.names.len(), "vertex"), count(edges[1], "edge"));
                return Err(Refusal::at(
                    line,
                    format!("{fault} the {vertices} and {edges} below."),
                ));
            }
        };
        numbered
            .iter()
            .try_for_each(|number| assembly.vertex(line, &number.to_string()).map(drop))?;
        let kind = if are_alone && numbered.ends_with(&counts[1..]) && counts.len() > 2 {
            "vertices"
        } else {
            "counts"
        };
        assembly.note(format!("Took the numbers from line {line} as {kind}."));
        Ok(())
    }
}

/// `,0,1,2`, which pandas writes over columns that have no names.
fn numbers_the_columns(rows: &[Row]) -> bool {
    let [heading, next, ..] = rows else { return false };
    let numbers: Vec<_> = heading.cells.iter().filter(|cell| !cell.is_empty()).collect();
    let is_unlike =
        next.cells.len() > numbers.len() || next.cells.iter().take(2).all(|it| it.is_word());
    let has_index = heading.cell(0).is_empty() || numbers.len() > 2;
    is_unlike && has_index && numbers[0].is_zero() && count_up(numbers)
}

/// Whether a row that was not read as data is a faulty one, or a lone vertex, and so no title.
fn looks_like_data(row: &Row, is_numbered: bool, assembly: &Assembly) -> bool {
    let words: Vec<_> = row.words().take(20).collect();
    let is_known = |word: &&str| assembly.knows(word) && (is_numbered || !is_number(word));
    let is_short = |word: &&str| word.chars().count() <= 2 && (!is_numbered || is_number(word));
    let is_vertex = |word: &&str| is_known(word) || is_short(word);
    let is_named = |word: &&str| word.len() > 2 && is_known(word);
    let ends = notes::pair(row.text.split([':', '=']).next().unwrap_or_default());

    let opens_with_vertices = row.cells.iter().take(2).all(|cell| is_vertex(&&**cell))
        || ends.is_some_and(|[a, b]| {
            is_named(&&*a) || is_named(&&*b) || is_vertex(&&*a) && is_vertex(&&*b)
        })
        || words.iter().take(3).filter(|word| is_known(word) && !is_number(word)).count() > 1
        || words.len() > 2 && words.iter().all(|word| is_vertex(word) || is_number(word));
    // The B of `Part B` is no end, but in `(4O, A, B)` even the last cell is.
    let named = row.cells.len() - usize::from(!row.text.contains([',', ';']));
    let has_known_end = (2..=3).contains(&row.cells.len())
        && row.cells.iter().take(named).any(|cell| is_known(&&**cell) && !cell.is_number());
    let weighs_a_name = words.last().is_some_and(|it| is_number(it))
        && words
            .iter()
            .any(|word| is_named(word) || words.len() > 2 && is_known(word) && !is_number(word));
    let is_of_numbers = 2 * words.iter().filter(|word| is_number(word)).count() > words.len();
    !words.is_empty() && (opens_with_vertices || has_known_end || weighs_a_name || is_of_numbers)
}

/// The names in `V = {A, B, C}` or `Vertices: A B C`.
fn listed_vertices<'a>(row: &Row<'a>) -> Option<impl Iterator<Item = &'a str>> {
    let (label, names) = row.text.split_once([':', '='])?;
    let is_list = VERTEX_LISTS.has(label.trim()) && !is_number(names.trim());
    let names = names.split(if names.contains(',') { ',' } else { ' ' });
    let names = names.map(|name| name.trim_matches([' ', '{', '}', '[', ']', '\'', '"']));
    is_list.then(|| names.filter(|name| !name.is_empty()))
}
