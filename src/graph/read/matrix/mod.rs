//! Distance matrices: whole or one triangle, with names above, beside, both or neither.

mod cells;
mod chart;
mod frame;
mod triangle;

use super::assembly::{Assembly, MOST_EDGES, too_many};
use super::columns::is_heading;
use super::numbers::is_number;
use super::rows::{Row, Table};
use super::{NoEdge, at_line, is_one_of};
use crate::graph::{Weight, WeightedEdge};
use crate::invalid::{Invalid, quoted};
use frame::Frame;

const NO_EDGE_MARKS: &str = "- -- – — ∞ +∞ inf infinity infty \\infty oo x × . * _ / n/a na nan none null nil #n/a \
    float('inf') float(\"inf\") math.inf np.inf";

fn is_mark(cell: &str) -> bool {
    is_one_of(cell, NO_EDGE_MARKS)
}

fn is_value(cell: &str) -> bool {
    cell.is_empty() || is_number(cell) || is_mark(cell)
}

fn is_value_row(row: &Row) -> bool {
    row.cells.len() > 1 && row.cells[1..].iter().all(|cell| is_value(cell))
}

/// Rows of many values are a matrix. Rows of three are one only if they make a sound one.
pub(super) fn is_matrix(table: &Table) -> bool {
    let sample = &table.sample;
    if Frame::by_outline(table).is_some() {
        return true;
    }
    let frame = Frame::find(table);
    let wide = sample.iter().filter(|row| {
        row.cells.len() > 3 && is_value_row(row) && row.cells.iter().any(|cell| is_number(cell))
    });
    let of_three = sample.iter().filter(|row| row.cells.len() == 3).count();
    if sample.iter().take(10).any(is_heading)
        && frame.as_ref().is_none_or(|frame| frame.names.is_empty() || !frame.has_labels)
    {
        return false;
    }
    let is_labelled = frame.is_some_and(|frame| {
        frame.names.len() > 3 && frame.has_labels && sample[frame.title_rows].cell(0).is_empty()
    });
    let is_wide = is_labelled || wide.count() > of_three.saturating_sub(1) / 2;
    is_wide && sample.len() > 1
        || sample.len() <= 8 && {
            let mut trial = Assembly::new('.');
            read(table, NoEdge::Zero, &mut trial).is_ok()
                && !trial.edges.is_empty()
                && trial.edges.iter().all(|edge| edge.ends[0] != edge.ends[1])
        }
}

pub(super) fn read(table: &Table, no_edge: NoEdge, assembly: &mut Assembly) -> Result<(), Invalid> {
    let frame = Frame::find(table)
        .ok_or_else(|| Invalid("There are no rows of numbers to read as a matrix.".to_owned()))?;
    assembly.form = "a matrix";
    let width = table.sample.last().map_or(0, |row| row.cells.len());
    for row in &table.sample[..frame.title_rows] {
        if row.cells.iter().skip(1).any(|cell| is_number(cell)) && row.cells.len() >= width.max(3) {
            return Err(at_line(
                row.line,
                &format!("{} is not a row of numbers.", quoted(row.text.trim())),
            ));
        }
        assembly.skip(
            row.line,
            row.text,
            if is_number(row.text.trim()) { "the count" } else { "a title" },
        );
    }

    frame.name_vertices(table, assembly)?;
    let absent = number_for_no_edge(&frame, table, no_edge, assembly)?;
    let [mut upper, mut lower, mut loops] = [const { Vec::new() }; 3];
    frame.each_cell(table, assembly, &mut |line, ends @ [from, to], weight| {
        let Some(weight) = weight
            .filter(|&weight| Some(weight) != absent && (from != to || weight != Weight::ZERO))
        else {
            return;
        };
        let part = if from < to {
            &mut upper
        } else if from > to {
            &mut lower
        } else {
            &mut loops
        };
        if part.len() <= MOST_EDGES {
            part.push((line, WeightedEdge { ends, weight }));
        }
    })?;
    if let Some((line, _)) = upper.get(MOST_EDGES).or(lower.get(MOST_EDGES)) {
        return Err(too_many(*line, MOST_EDGES, "edge"));
    }
    if no_edge == NoEdge::Automatic
        && let Some(weight) = likely_stand_in(if upper.is_empty() { &lower } else { &upper })
    {
        assembly.note(format!("Took {weight} as a weight; say so if it means no edge."));
    }
    // Loops at every vertex, in a triangle with labels alone, are the distances to the next one.
    if loops.len() == assembly.names.len()
        && upper.is_empty() != lower.is_empty()
        && !frame.has_heading
    {
        let fault =
            "this triangle has no diagonal, so one vertex has no name. Name them all in a heading.";
        return Err(at_line(loops[0].0, fault));
    }
    // Zeros fill the unused half of some triangles.
    let is_unused = |half: &[Entry]| half.iter().all(|(_, edge)| edge.weight == Weight::ZERO);
    let half = match (is_unused(&upper), is_unused(&lower)) {
        (false, false) => check_mirror(&upper, &lower, assembly)
            .and(check_mirror(&lower, &upper, assembly))
            .map(|()| upper)?,
        (true, lower_unused) if !lower_unused || upper.is_empty() => lower,
        _ => upper,
    };
    half.into_iter()
        .chain(loops)
        .try_for_each(|(line, edge)| assembly.join(line, edge.ends, edge.weight))
}

/// A cell's line, and its edge. Each half's entries are in order of their ends.
type Entry = (usize, WeightedEdge);

/// Programs write -1 for no edge, or a number such as 999 that dwarfs the rest.
fn likely_stand_in(entries: &[Entry]) -> Option<Weight> {
    let weights = || entries.iter().map(|(_, edge)| edge.weight);
    let largest = weights().max()?;
    let next = weights().filter(|&weight| weight < largest).max();
    let dwarfs = largest >= 99.into()
        && next.is_some_and(|next| [next; 9].into_iter().sum::<Weight>() < largest);
    weights().find(|&weight| weight == (-1).into()).or(dwarfs.then_some(largest))
}

/// Left to itself, 0 means no edge only where nothing else does.
fn number_for_no_edge(
    frame: &Frame,
    table: &Table,
    choice: NoEdge,
    assembly: &mut Assembly,
) -> Result<Option<Weight>, Invalid> {
    let (mut has_mark, mut has_zero, mut largest, mut filled) =
        ([false; 2], [false; 2], None, [0, 0]);
    frame.each_cell(table, assembly, &mut |_, [from, to], weight| {
        has_mark[usize::from(from == to)] |= weight.is_none();
        has_zero[usize::from(from == to)] |= weight == Some(Weight::ZERO);
        largest = largest.max(weight);
        filled[usize::from(from < to)] += u64::from(from != to);
    })?;
    let size = assembly.names.len() as u64;
    // Each pair is off the diagonal and on it, where a stray mark among zeros says nothing.
    let (has_mark, has_zero) = (has_mark[0] || has_mark[1] && !has_zero[1], has_zero[0]);
    let has_blanks = filled[0].max(filled[1]) < size * (size - 1) / 2;
    let absent = match choice {
        NoEdge::Automatic => (has_zero && !has_mark && !has_blanks).then_some(Weight::ZERO),
        NoEdge::Zero => Some(Weight::ZERO),
        NoEdge::MinusOne => Some((-1).into()),
        NoEdge::Largest => largest,
        NoEdge::NoNumber => None,
    };
    assembly.qualifier = match absent {
        Some(number) => format!(", {number} taken as no edge"),
        None if has_zero => ", 0 taken as a weight".to_owned(),
        None => String::new(),
    };
    Ok(absent)
}

fn check_mirror(half: &[Entry], other: &[Entry], assembly: &Assembly) -> Result<(), Invalid> {
    for &(line, WeightedEdge { ends: [from, to], weight }) in half {
        let mirror = other
            .binary_search_by_key(&[to, from], |(_, edge)| edge.ends)
            .ok()
            .map(|index| other[index].1.weight);
        if mirror != Some(weight) {
            let (from, to) = (&assembly.names[from], &assembly.names[to]);
            let mirror = mirror.map_or("no edge".to_owned(), |weight| weight.to_string());
            return Err(at_line(
                line,
                &format!(
                    "{from} to {to} is {weight}, but {to} to {from} is {mirror}. Prim needs them equal."
                ),
            ));
        }
    }
    Ok(())
}
