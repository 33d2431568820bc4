//! Distance matrices: whole or one triangle, with names above, beside, both or neither.

mod cells;
mod heading;
mod margins;
mod no_edge;

use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::{MOST_EDGES, too_many};
use crate::graph::read::options::{Form, NoEdge, Options, Override};
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::{Row, Table, count_up};
use crate::graph::read::text::TextCell;
use crate::graph::read::triangles::{self, MatrixEntry};
use crate::graph::read::vocabulary::Legend;
use crate::graph::{Weight, WeightedEdge};
use cells::MatrixCells;
use heading::is_value_row;
use margins::MatrixMargins;
use no_edge::Survey;

pub fn recognise<'a>(table: &'a Table, options: Options) -> Option<Plan<'a>> {
    let is_asked = options.form != Form::Automatic;
    let Some(margins) = MatrixMargins::find(table, options.form == Form::NumberedMatrix) else {
        let refusal = Refusal::new("There are no rows of numbers to read as a matrix.");
        return is_asked.then(|| Plan::refusing(refusal));
    };
    if !is_asked && !is_matrix(table, margins) {
        return None;
    }
    if !is_asked && margins.may_be_headed_by_numbers {
        let doubt = table.top[margins.titles]
            .refuse("could be the names of the columns, or the first row of weights.");
        let doubt = doubt.offering("They are names", Override::Form(Form::NumberedMatrix));
        return Some(Plan::refusing(
            doubt.offering("They are weights", Override::Form(Form::Matrix)),
        ));
    }
    Some(plan(table, margins, options.no_edge))
}

/// Rows of many values are taken for a matrix. Other rows count as one only if they can be read
/// that way without a fault.
fn is_matrix(table: &Table, margins: MatrixMargins) -> bool {
    const MOST_TRIED: usize = 40;
    let top = &table.top;
    let first = &table.top[margins.titles];
    let is_named_twice = margins.heading.is_some() && margins.has_labels();
    let is_stated_otherwise = matches!(table.legend, Some(Legend::Edges { .. } | Legend::Points))
        || !is_named_twice && top.iter().take(10).any(Row::is_heading);
    // pandas heads three nameless columns in just the way that it heads a matrix.
    let numbers = || first.cells.iter().filter(|cell| !cell.is_empty());
    let may_be_pandas = margins.heading.is_some() && numbers().count() == 3 && count_up(numbers());

    let wide: Vec<_> = top
        .iter()
        .filter(|row| {
            row.cells.len() > 3 && is_value_row(row) && row.cells.iter().any(TextCell::is_number)
        })
        .collect();
    let rivals =
        top[margins.titles..].iter().filter(|it| it.cells.len() == 3 || !is_value_row(it)).count();
    // `edge: 1 2 17` and `0 - 1 - 4` are wide too, but they are edges.
    let is_prefixed =
        matches!(wide[..], [a, b, ..] if !a.cell(0).is_value() && a.cell(0) == b.cell(0));
    let is_dashed =
        wide.iter().all(|row| row.cells.len() == 5 && [1, 3].map(|it| &**row.cell(it)) == ["-"; 2]);
    let is_cornered = is_named_twice && first.cell(0).is_empty();
    let is_wide = top.len() > 1 && (is_cornered || !wide.is_empty() && 2 * wide.len() >= rivals);
    let is_sound = || {
        let trial = plan(table, margins, NoEdge::Automatic).with_decimal_mark('.');
        let is_loop = |edge: &WeightedEdge| edge.ends[0] == edge.ends[1];
        match trial {
            Ok(trial) => !trial.edges.is_empty() && !trial.edges.iter().any(is_loop),
            // A refusal with offers is only a question. Whatever its answer, the cells must mirror
            // each other.
            Err(refusal) => {
                !refusal.offers.is_empty()
                    && plan(table, margins, NoEdge::Zero).with_decimal_mark('.').is_ok()
            }
        }
    };
    margins.is_unmistakable
        || is_wide
            && !(is_stated_otherwise || may_be_pandas || is_prefixed || is_dashed && !is_cornered)
        || top.len() <= MOST_TRIED && (!is_stated_otherwise || first.cells.len() > 3) && is_sound()
}

fn plan<'a>(table: &'a Table, margins: MatrixMargins, no_edge: NoEdge) -> Plan<'a> {
    Plan::new("a matrix", move |assembly| {
        assembly.is_matrix = true;
        let matrix = MatrixCells::name_vertices(table, margins, assembly)?;
        for row in &table.top[..margins.titles] {
            account_for_title(row, table, assembly)?;
        }
        let survey = Survey::of(&matrix, assembly)?;
        let absent = survey.number_for_no_edge(no_edge)?;
        assembly.qualifier = survey.describe(absent, table.no_edge_word.as_deref());

        let mut parts = [const { Vec::<MatrixEntry>::new() }; 3];
        matrix.each_cell(assembly, |line, ends @ [from, to], cell, weight| {
            let is_absent = |weight| {
                if cell.is_zero() {
                    from == to || absent == Some(weight)
                } else {
                    absent == Some(weight) && weight != Weight::ZERO
                }
            };
            let part = &mut parts[triangles::part_of(ends)];
            if let Some(weight) = weight
                && !is_absent(weight)
            {
                part.push((line, WeightedEdge { ends, weight }));
            }
            if part.len() > MOST_EDGES { Err(too_many(line, MOST_EDGES, "edge")) } else { Ok(()) }
        })?;
        let [upper, lower, loops] = parts;
        // A triangle with no heading that seems to have a loop at every vertex really has no
        // diagonal. Each "loop" is the distance to the next vertex.
        if loops.len() == assembly.names.len()
            && upper.is_empty() != lower.is_empty()
            && margins.heading.is_none()
        {
            let fault = "this triangle has no diagonal, so one vertex has no name. Name them all in a heading.";
            return Err(Refusal::at(loops[0].0, fault));
        }
        triangles::join([upper, lower, loops], assembly)?;
        survey.check_largest(no_edge, absent, assembly)
    })
}

fn account_for_title(row: &Row, table: &Table, assembly: &mut Assembly) -> Done {
    let numbers = row.cells.iter().filter(|cell| cell.is_number()).count();
    let size = assembly.names.len();
    let is_like_a_row = if table.is_spaced() {
        row.cells.len() > 2
            && table.top.last().is_some_and(|it| it.cells.len() == row.cells.len())
            && !row.text.contains(':')
    } else {
        row.cells.len() > 1
    };
    match row.counts().as_deref() {
        Some([count, ..]) if *count == size => assembly.use_as(row.line, row.text, "the count"),
        Some(_) => {
            return Err(row.refuse(&format!(
                "is no row of the matrix, and does not count its {size} vertices."
            )));
        }
        None if 2 * numbers > row.cells.len() || numbers > 0 && is_like_a_row => {
            return Err(row.refuse(
                "is no row of the matrix. Put any names in a heading, and # before a remark.",
            ));
        }
        None => {}
    }
    Ok(())
}
