//! An edge on each row: in a table's columns, or failing that, as a note.

mod choice;
mod columns;

use std::borrow::Cow;

use super::preamble::Preamble;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::options::Form;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::{Row, Table, opening_of};
use crate::graph::read::text::notes::{self, PUNCTUATION};
use crate::graph::read::text::number::is_number;
use crate::graph::read::vocabulary::{Legend, Role, TITLES, TOTALS};
use crate::invalid::quoted;
use columns::Columns;

pub fn plan<'a>(table: &'a Table, form: Form) -> Plan<'a> {
    let preamble = preamble(table);
    let weight = match (form, table.legend) {
        (Form::WeightFirst, _) => 0,
        (Form::Automatic, Some(Legend::Edges { weight })) => weight,
        _ => 2,
    };
    Plan::new("an edge list", move |assembly| {
        preamble.check()?;
        let columns = choice::choose(preamble, table.is_spaced(), weight)?;
        let counts = preamble.counts().numbers;
        let mut rows = table.rows().skip(preamble.rows.len()).peekable();
        while let Some(row) = rows.next().transpose()? {
            if rows.peek().is_none() && is_end_mark(&row, &counts, assembly) {
                assembly.use_as(row.line, row.text, "an end mark");
            } else if !is_total_or_heading(&row, preamble) {
                read_row(&row, &columns, table, assembly)?;
            }
        }
        columns.account(assembly);
        preamble.account(assembly, |row, assembly| read_row(row, &columns, table, assembly))
    })
}

pub(super) fn preamble<'a>(table: &'a Table) -> Preamble<'a> {
    Preamble::above(table, |row, below| is_edge(row, below, table))
}

pub(super) fn is_edge(row: &Row, below: &[Row], table: &Table) -> bool {
    if !table.is_spaced() && row.cells.len() > 2 {
        return row.cells.iter().any(|cell| cell.is_number());
    }
    // `A 4 B` cannot be read as a note, but is an edge if the row below it has the same form.
    let has_weight_inside =
        |row: &Row| row.cells.len() == 3 && row.cells[..2].iter().any(|it| it.is_number());
    let is_in_columns = has_weight_inside(row)
        && below.first().is_some_and(|it| has_weight_inside(it) && it.cell(2).is_word());
    row.counts().is_none()
        && (is_in_columns || notes::edges(opening_of(&as_note(row, table))).is_some())
        && !is_numbered_title(row, below, table)
}

/// Whether a row is a title such as `Homework sheet 3`. That reads as an edge, but is unlike the
/// rows below and names none of their vertices.
fn is_numbered_title(row: &Row, below: &[Row], table: &Table) -> bool {
    const ENOUGH: usize = 400;
    let is_long = |word: &&str| word.len() > 2 && !is_number(word);
    let long_below = || below.iter().flat_map(Row::words).take(ENOUGH).filter(is_long);
    let is_punctuated = |row: &Row| row.text.contains([':', '=', '(']);
    let is_set_apart = !table.is_spaced() && row.cells.len() == 1
        || below
            .first()
            .is_some_and(|it| it.counts().is_some() || is_punctuated(it) && !is_punctuated(row));
    let is_unlike = is_set_apart
        || row.words().take(9).any(|word| TITLES.has(word))
        || below.len() > 1 && long_below().next().is_none();
    let is_named_below = |word: &str| long_below().any(|other| other.eq_ignore_ascii_case(word));
    let words: Vec<_> = row.words().take(9).collect();
    let is_wordy = words.iter().filter(|it| is_long(it)).count() > 1
        || words.first().is_some_and(|it| it.len() > 3);
    !below.is_empty()
        && words.len() < 9
        && is_wordy
        && is_unlike
        && !words.into_iter().any(is_named_below)
}

/// Whether a row is a total, or the heading again. Those are left to the audit.
fn is_total_or_heading(row: &Row, preamble: Preamble) -> bool {
    let mut words = row.cells.iter().filter(|it| !it.is_empty()).map(|it| it.trim_end_matches(':'));
    let is_part_of_a_total = |word: &str| {
        is_number(word) || word == "=" || word.len() > 1 && Role::Weight.is_named_by(word)
    };
    words.next().is_some_and(|first| TOTALS.has(first)) && words.all(is_part_of_a_total)
        || preamble.rows.last().is_some_and(|it| it.cells.len() > 1 && it.cells == row.cells)
}

/// Whether a row is the `0 0` or `-1 -1 -1` that tells a contest's program to stop.
fn is_end_mark(row: &Row, counts: &[usize], assembly: &Assembly) -> bool {
    let is_all = |mark: &str| row.cells.iter().all(|cell| &**cell == mark);
    is_all("-1") && !assembly.knows("-1")
        || is_all("0") && counts.last() == Some(&assembly.edges.len())
}

fn read_row(row: &Row, columns: &Columns, table: &Table, assembly: &mut Assembly) -> Done {
    if columns.fit(row) {
        return columns.read(row, assembly);
    }
    if row.text.trim_matches(PUNCTUATION).is_empty() {
        return Ok(());
    }
    let is_quoted_name =
        row.cells.len() == 1 && row.text.trim().starts_with('"') && !row.text.contains([':', '=']);
    if !is_quoted_name && let Some(edges) = notes::edges(&as_note(row, table)) {
        return assembly.noted_edges(row.line, &edges);
    }
    vertex_or_fault(row, is_quoted_name, assembly)
}

/// The row without a table's padding and quotes.
fn as_note<'a>(row: &Row<'a>, table: &Table) -> Cow<'a, str> {
    if table.is_spaced() {
        return row.text.into();
    }
    row.cells.iter().map(|cell| &**cell).collect::<Vec<_>>().join(": ").into()
}

/// A name alone is a vertex with no edges. Anything else here is a fault, to be named.
fn vertex_or_fault(row: &Row, is_quoted_name: bool, assembly: &mut Assembly) -> Done {
    let name = &**row.cell(0);
    let line = row.line;
    let is_name = is_quoted_name || assembly.knows(name);
    let has_known_word = || row.words().any(|word| assembly.knows(word));
    let weightless = notes::pair(name).filter(|ends| ends.iter().any(|end| assembly.knows(end)));
    let could_be_name = || !name.contains([':', '=', ',', ';']) && name.split(' ').count() <= 3;
    match (row.cells.len(), weightless) {
        (1, Some([a, b])) if !is_name => assembly.edge(line, [&a, &b], ""),
        _ if row.cells.iter().any(|cell| ["...", "…", ".."].contains(&&**cell)) => {
            Err(Refusal::at(line, "rows are left out here. Paste the whole list."))
        }
        (1, _) if is_name || could_be_name() && !has_known_word() => {
            assembly.note(format!("Took line {line}, {}, as a vertex by itself.", quoted(name)));
            assembly.vertex(line, name).map(drop)
        }
        (2 | 3, _) if !row.text.contains([':', '=']) && !row.cell(2).is_number() => {
            assembly.edge(line, [name, row.cell(1)], row.cell(2))
        }
        _ => Err(row.refuse(
            "is not two names and a weight, such as “A B 4”. \
             Put commas between names that have spaces, and # before a remark.",
        )),
    }
}
