//! Rows that end in two numbers are usually edges, `u v w`. With no heading they may instead be
//! `w u v` or `name x y`, which shows when they make a poor graph.

use super::evidence::{CellValue, Pairs, distinct};
use super::{edge_list, points};
use crate::graph::read::limits::MOST_EDGES;
use crate::graph::read::options::{Form, Options, Override};
use crate::graph::read::plan::Plan;
use crate::graph::read::table::{Row, Table, count_up};

/// This many rows that share no vertex are points, and not a half-typed list of edges.
const ENOUGH_POINTS: usize = 5;

pub fn recognise<'a>(table: &'a Table, _: Options) -> Option<Plan<'a>> {
    let preamble = edge_list::preamble(table);
    let is_triple =
        |row: &Row| row.cells.len() == 3 && row.cells[1..].iter().all(|it| it.is_number());
    let is_stated = table.legend.is_some()
        || preamble.rows.iter().any(Row::is_heading)
        || preamble.counts().numbers.len() > 1;
    if is_stated || preamble.body.len() < 2 || !preamble.body.iter().all(is_triple) {
        return None;
    }
    let rows = table.rows().skip(preamble.rows.len()).flatten().filter(is_triple).take(MOST_EDGES);
    let rows: Vec<_> =
        rows.map(|row| [0, 1, 2].map(|column| CellValue::of(row.cell(column)))).collect();
    let first = &preamble.body[0];
    let usual = Pairs::new(rows.iter().map(|&[a, b, _]| [a, b]));
    if opens_with_counts(&rows) {
        let doubt = "looks like counts. Leave just those of the vertices and the edges, or read it as an edge.";
        return Some(Plan::refusing(
            first.refuse(doubt).offering("It is an edge", Override::Form(Form::Edges)),
        ));
    }
    let has_words = preamble.body.iter().all(|row| row.cell(0).is_word());
    let has_labels = (has_words || count_up(preamble.body.iter().map(|row| row.cell(0))))
        && distinct(rows.iter().map(|row| row[0])).len() == rows.len();
    let has_fractions = |column: usize| rows.iter().any(|row| !row[column].is_whole());
    let ask = |question: &str, label, form| {
        let doubt =
            first.refuse(question).offering("Two ends, then a weight", Override::Form(Form::Edges));
        Plan::refusing(doubt.offering(label, Override::Form(form)))
    };

    let could_be_weight_first = preamble.body.iter().all(|row| row.cell(0).is_number())
        && !has_fractions(1)
        && !has_fractions(2)
        && (has_fractions(0) || is_tidier_with_weight_first(&rows, &usual));
    if could_be_weight_first {
        if !has_labels && usual.are_unrelated() {
            return Some(edge_list::plan(table, Form::WeightFirst));
        }
        let question = "could have its weight last or first.";
        return Some(ask(question, "A weight, then two ends", Form::WeightFirst));
    }
    if has_labels && !is_plain_graph(&usual, rows.len()) {
        let is_sure =
            has_words || has_fractions(1) || rows.len() >= ENOUGH_POINTS && usual.are_unrelated();
        if is_sure {
            return Some(points::plan(table));
        }
        return Some(ask("could be an edge or a point.", "A name, then x and y", Form::Points));
    }
    let doubt = "looks like a point in space, but only x and y are read. Leave out z, or read it as an edge.";
    (!has_words && has_fractions(0) && has_fractions(1) && usual.are_unrelated()).then(|| {
        Plan::refusing(first.refuse(doubt).offering("It is an edge", Override::Form(Form::Edges)))
    })
}

/// Whether the first row counts the rest, as `5 7 1` does over seven edges among five vertices, or
/// `5 5 7` over a sparse matrix.
fn opens_with_counts(rows: &[[CellValue; 3]]) -> bool {
    let Some((&[vertices, second, third], rest)) = rows.split_first() else { return false };
    let edges = CellValue::Whole(rest.len() as u32);
    let counts_edges = second == edges || second == vertices && third == edges;
    if rest.len() <= 2 || !counts_edges {
        return false;
    }
    let ends = Pairs::new(rest.iter().map(|&[a, b, _]| [a, b])).ends;
    let is_ordinary_edge = second != vertices && ends.contains(&second) && ends.contains(&vertices);
    vertices == CellValue::Whole(ends.len() as u32)
        && ends.iter().all(|&end| end <= vertices)
        && !is_ordinary_edge
}

fn is_tidier_with_weight_first(rows: &[[CellValue; 3]], usual: &Pairs) -> bool {
    let other = || Pairs::new(rows.iter().map(|&[_, a, b]| [a, b]));
    if usual.have_no_gaps() {
        rows.len() > 3
            && rows.iter().all(|[_, a, b]| a < b)
            && other().are_a_tidy_graph()
            && !usual.are_a_tidy_graph()
    } else {
        rows.len() > 2 && other().are_a_tidy_graph()
    }
}

fn is_plain_graph(usual: &Pairs, rows: usize) -> bool {
    let is_whole = usual.ends.iter().all(|end| end.is_whole());
    rows == 2 && is_whole
        || (usual.have_no_gaps() || usual.are_connected()) && (rows < 4 || usual.are_simple())
}
