//! Adjacency lists: a vertex, and then each of its neighbours with a weight.

use super::edge_list::is_edge;
use super::evidence::{CellValue, distinct};
use super::preamble::Preamble;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::{MOST_EDGES, TOO_MANY_CELLS, too_many};
use crate::graph::read::options::{Form, Options, Override};
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::{Row, Separator, Table, opening_of};
use crate::graph::read::text::notes::{self, PUNCTUATION};
use crate::graph::read::text::number::whole;
use crate::graph::read::text::{TextCell, lists};
use crate::graph::read::vocabulary::Legend;

const NO_LIST: &str = "is not a vertex and its neighbours, such as “A: B (4), C (2)”.";

#[derive(Clone, Copy, PartialEq)]
enum NeighbourStyle {
    /// `A: B (4), C (2)`
    Punctuated,
    /// `A B 4 C 2`
    Cells,
    /// `A 2 B 4 C 2`, which says how many there are.
    Counted,
}

pub fn recognise<'a>(table: &'a Table, options: Options) -> Option<Plan<'a>> {
    let (is_stated, stated_weight_first) = match table.legend {
        Some(Legend::Neighbours { is_weight_first }) => (true, is_weight_first),
        _ => (false, None),
    };
    let (style, preamble) = match table.separator {
        Separator::Brackets if is_stated => {
            (NeighbourStyle::Cells, Preamble { rows: &[], body: &table.top })
        }
        _ => punctuated(table).or_else(|| in_cells(table))?,
    };
    let rows = move || table.rows().skip(preamble.rows.len());
    Some(Plan::new("an adjacency list", move |assembly| {
        preamble.check()?;
        let is_weight_first = match (options.form, stated_weight_first) {
            (Form::Automatic, Some(stated)) => stated,
            (Form::Automatic, None) => {
                is_weight_first(rows().flatten().filter_map(|row| list(row, style).ok()))?
            }
            (form, _) => form == Form::WeightFirst,
        };
        assembly.has_mirrors = true;
        if is_weight_first {
            assembly.qualifier = ", each weight before its neighbour".to_owned();
        }
        let read =
            |row: Row, assembly: &mut Assembly| read_row(row, style, is_weight_first, assembly);
        for row in rows() {
            read(row?, assembly)?;
        }
        preamble.account(assembly, |row, assembly| read(row.clone(), assembly))
    }))
}

fn punctuated<'a>(table: &'a Table) -> Option<(NeighbourStyle, Preamble<'a>)> {
    let is_list = |row: &Row| {
        let text = opening_of(row.text);
        if punctuated_cells(text).is_some() {
            return true;
        }
        // A long line may have been cut between a neighbour and its weight.
        let is_cut = text != row.text;
        is_cut && text.rsplit_once(' ').is_some_and(|(start, _)| punctuated_cells(start).is_some())
    };
    let is_tabular = |row: &Row| {
        !table.is_spaced() && row.cells.len() > 2 && row.cells.iter().any(TextCell::is_number)
    };
    let is_listed = table.top.iter().any(|row| !is_tabular(row) && is_list(row));
    if !is_listed || table.separator == Separator::Brackets {
        return None;
    }
    let preamble = Preamble::above(table, |row, below| is_list(row) || is_edge(row, below, table));
    Some((NeighbourStyle::Punctuated, preamble))
}

fn punctuated_cells(text: &str) -> Option<Vec<TextCell>> {
    lists::cells(text).or_else(|| {
        lists::unmarked_cells(text)
            .filter(|cells| cells[0].is_word() || notes::edges(text).is_none())
    })
}

/// Recognises lists that have a cell for each neighbour and each weight. A wide table is taken for
/// them only if its rows differ in length, or its neighbours have rows of their own.
fn in_cells<'a>(table: &'a Table) -> Option<(NeighbourStyle, Preamble<'a>)> {
    let preamble = Preamble::above(table, |row, below| {
        is_edge(row, below, table)
            || row.cells.len() > 3
                && row.cell(row.cells.len() - 1).is_number()
                && row.cells[1..].iter().filter(|it| it.is_number()).count() > 1
    });
    let body = preamble.body;
    let is_counted = |row: &Row| list(row.clone(), NeighbourStyle::Counted).is_ok();
    let style =
        if body.iter().all(is_counted) { NeighbourStyle::Counted } else { NeighbourStyle::Cells };
    let lists: Vec<_> =
        body.iter().map(|row| list(row.clone(), style).ok()).collect::<Option<_>>()?;
    let pairs = || lists.iter().flat_map(|cells| cells[1..].chunks(2));
    let is_ragged = lists.iter().any(|cells| cells.len() != lists[0].len());
    let [usual, _] = fits(lists.iter().cloned());
    let is_shown = if pairs().all(|pair| pair[0].is_word()) {
        is_ragged || usual >= Fit::AmongVertices
    } else {
        usual == Fit::Symmetric || is_ragged && usual == Fit::AmongVertices
    };
    let vertices = distinct(lists.iter().map(|cells| &*cells[0]));
    let is_list =
        lists.len() > 1 && vertices.len() == lists.len() && lists.iter().any(|it| it.len() > 3);
    // A faulty weight or two is named when the list is read.
    let has_weights = 4 * pairs().filter(|pair| pair[1].is_number()).count() > 3 * pairs().count();
    (is_list && is_shown && has_weights).then_some((style, preamble))
}

/// A row's vertex, and then two cells for each neighbour. A row that is no such list is handed back
/// as the error.
fn list(mut row: Row, style: NeighbourStyle) -> Result<Vec<TextCell>, Row> {
    match style {
        NeighbourStyle::Punctuated => {
            row.cells.clear();
            row.cells.shrink_to_fit();
            punctuated_cells(row.text).ok_or(row)
        }
        NeighbourStyle::Cells if row.cells.len() % 2 == 1 => Ok(row.cells),
        NeighbourStyle::Counted
            if whole(row.cell(1))
                .is_some_and(|it| it.checked_mul(2) == row.cells.len().checked_sub(2)) =>
        {
            row.cells.remove(1);
            Ok(row.cells)
        }
        _ => Err(row),
    }
}

fn read_row(
    row: Row,
    style: NeighbourStyle,
    is_weight_first: bool,
    assembly: &mut Assembly,
) -> Done {
    let line = row.line;
    let cells = match list(row, style) {
        Ok(cells) if cells.len() >= TOO_MANY_CELLS => {
            return Err(too_many(line, MOST_EDGES, "edge"));
        }
        Ok(cells) => cells,
        Err(row) if style == NeighbourStyle::Punctuated => return read_other_row(&row, assembly),
        Err(row) => return Err(row.refuse("does not give each neighbour one weight.")),
    };
    assembly.vertex(line, &cells[0])?;
    for pair in cells[1..].chunks(2) {
        let (neighbour, weight) =
            if is_weight_first { (&pair[1], &pair[0]) } else { (&pair[0], &pair[1]) };
        assembly.edge(line, [&cells[0], neighbour], weight)?;
    }
    Ok(())
}

/// Among lists there may be a vertex with no neighbours, or a note such as `A -> B 4`.
fn read_other_row(row: &Row, assembly: &mut Assembly) -> Done {
    if let Some(edges) = notes::edges(row.text) {
        return assembly.noted_edges(row.line, &edges);
    }
    match row.text.trim_matches(PUNCTUATION).trim_end_matches(['-', '>', '→', ':', ' ']) {
        "" => Ok(()),
        name if assembly.knows(name) || row.words().count() == 1 => {
            assembly.vertex(row.line, name).map(drop)
        }
        _ => Err(row.refuse(NO_LIST)),
    }
}

/// How well one order of neighbour and weight makes a graph.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    /// None of the would-be weights is a number.
    Weightless,
    Poor,
    /// Every neighbour has a list of its own, and none is its own neighbour.
    AmongVertices,
    /// Every edge is given from both of its ends.
    Symmetric,
}

/// How well the lists fit with each neighbour first, and how well with each weight first.
fn fits(lists: impl Iterator<Item = Vec<TextCell>>) -> [Fit; 2] {
    let mut vertices = Vec::new();
    let mut entries = Vec::new();
    let mut has_numbers = [false; 2];
    for cells in lists.take(2 * MOST_EDGES) {
        let vertex = CellValue::of(&cells[0]);
        vertices.push(vertex);
        for pair in cells[1..].chunks(2).take(2 * MOST_EDGES - entries.len()) {
            has_numbers = [0, 1].map(|index| has_numbers[index] || pair[index].is_number());
            entries.push([vertex, CellValue::of(&pair[0]), CellValue::of(&pair[1])]);
        }
    }
    vertices.sort_unstable();
    [(1, 2), (2, 1)].map(|(neighbour, weight)| {
        if !has_numbers[weight - 1] {
            return Fit::Weightless;
        }
        let edges = distinct(entries.iter().map(|it| [it[0], it[neighbour], it[weight]]));
        if edges.iter().all(|&[a, b, weight]| edges.binary_search(&[b, a, weight]).is_ok()) {
            Fit::Symmetric
        } else if edges.iter().all(|[a, b, _]| a != b && vertices.binary_search(b).is_ok()) {
            Fit::AmongVertices
        } else {
            Fit::Poor
        }
    })
}

fn is_weight_first(lists: impl Iterator<Item = Vec<TextCell>>) -> Result<bool, Refusal> {
    match fits(lists) {
        [usual, other] if usual >= other || other == Fit::Weightless => Ok(false),
        [Fit::Weightless, _] | [_, Fit::Symmetric] => Ok(true),
        _ => {
            let why = "Each pair could be a neighbour and then its weight, \
                       or a weight and then its neighbour.";
            Err(Refusal::new(why)
                .offering("Neighbour first", Override::Form(Form::Edges))
                .offering("Weight first", Override::Form(Form::WeightFirst)))
        }
    }
}
