//! What stands above a list: titles, a heading, vertices and counts.

use super::counts::Counts;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::{Row, Table, count_up};
use crate::graph::read::text::notes;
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
    /// Splits a table's top before the first row that `is_data`. That test is given a row, and the
    /// rows below it.
    pub fn above(table: &'a Table, is_data: impl Fn(&Row, &[Row]) -> bool) -> Self {
        let top = &table.top[..];
        let mut wide = top.iter().enumerate().filter(|(_, row)| row.cells.len() > 1);
        let reach = wide.nth(MOST_ROWS).map_or(top.len(), |(index, _)| index);
        let start = heading_in(top, reach).map_or(0, |heading| heading + 1);
        let first = (start..reach).find(|&index| is_data(&top[index], &top[index + 1..]));
        let (rows, body) = top.split_at(first.unwrap_or(start));
        Self { rows, body }
    }

    pub fn counts(&self) -> Counts {
        Counts::among(self.rows)
    }

    pub fn check(&self) -> Done {
        if self.body.is_empty()
            && let Some(heading) = self.rows.last()
        {
            return Err(Refusal::at(heading.line, "there are no edges under this heading."));
        }
        self.counts().check_limits()
    }

    /// Settles what each row of the preamble is, and passes any that looks like data to `read`.
    /// Call it last, when the vertices are known, so that no data passes for a title.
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
                for name in names {
                    assembly.vertex(row.line, name)?;
                }
            } else if row.is_heading() || is_numbering {
                assembly.use_as(row.line, row.text, "a heading");
            } else if looks_like_data(row, is_numbered, assembly) {
                read(row, assembly)?;
            }
        }
        assembly.drop_mirrored_edges();
        self.counts().apply(edges, assembly)
    }
}

fn heading_in(top: &[Row], reach: usize) -> Option<usize> {
    // Under a row of data, `Start, End, long` is a faulty edge.
    let is_under_data = |index: usize| {
        top[..index].last().is_some_and(|above| {
            let is_title = above.words().any(|word| TITLES.has(word));
            above.cells.len() == top[index].cells.len() && above.cell(2).is_number() && !is_title
        })
    };
    let of_words = top[..reach].iter().position(Row::is_heading).filter(|&it| !is_under_data(it));
    let of_numbers = top[..reach].iter().position(|row| row.cell(2).is_number());
    of_words.or(of_numbers.filter(|&index| numbers_the_columns(&top[index..])))
}

/// Whether the first row is like `,0,1,2`, which pandas writes over columns that have no names.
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
    let is_name = |word: &str| assembly.knows(word) && !is_number(word);
    let is_long_name =
        |word: &str| word.len() > 2 && assembly.knows(word) && (is_numbered || !is_number(word));
    let could_be_vertex = |word: &str| {
        if is_numbered {
            is_number(word) && (word.len() <= 2 || assembly.knows(word))
        } else {
            is_name(word) || word.chars().count() <= 2
        }
    };
    let ends = notes::pair(row.text.split([':', '=']).next().unwrap_or_default());
    // The B of `Part B` is no end, but in `(4O, A, B)` even the last cell is.
    let mut cells = row.cells.iter().rev().skip(usize::from(!row.text.contains([',', ';'])));
    let ends_in_number = words.last().is_some_and(|word| is_number(word));
    let signs = [
        row.cells.iter().take(2).all(|cell| could_be_vertex(cell)),
        ends.as_ref().is_some_and(|ends| ends.iter().all(|end| could_be_vertex(end))),
        ends.iter().flatten().any(|end| is_long_name(end)),
        words.iter().take(3).filter(|word| is_name(word)).count() > 1,
        words.len() > 2 && words.iter().all(|word| could_be_vertex(word) || is_number(word)),
        row.cells.len() <= 3 && row.cells.len() > 1 && cells.any(|cell| is_name(cell)),
        ends_in_number
            && words.iter().any(|word| is_long_name(word) || words.len() > 2 && is_name(word)),
        2 * words.iter().filter(|word| is_number(word)).count() > words.len()
            && words.iter().all(|word| is_number(word) || word.len() < 4),
    ];
    !words.is_empty() && signs.contains(&true)
}

/// The names in `V = {A, B, C}` or `Vertices: A B C`.
fn listed_vertices<'a>(row: &Row<'a>) -> Option<impl Iterator<Item = &'a str>> {
    let (label, names) = row.text.split_once([':', '='])?;
    let is_list = VERTEX_LISTS.has(label.trim()) && !is_number(names.trim());
    let names = names.split(if names.contains(',') { ',' } else { ' ' });
    let names = names.map(|name| name.trim_matches([' ', '{', '}', '[', ']', '\'', '"']));
    is_list.then(|| names.filter(|name| !name.is_empty()))
}
