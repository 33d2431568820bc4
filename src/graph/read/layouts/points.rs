//! Points on a plane, with every pair joined by its straight-line distance.

use super::evidence::{CellValue, Pairs};
use super::preamble::Preamble;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::{MOST_POINTS, too_many};
use crate::graph::read::options::{Form, Options, Override};
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::{Row, Separator, Table, count_up};
use crate::graph::read::vocabulary::{DEGREES, Legend, Role};
use crate::graph::{Weight, letters};

const NO_POINT: &str = "is not a point, such as “3 4” or “A 3 4”.";

pub fn recognise<'a>(table: &'a Table, options: Options) -> Option<Plan<'a>> {
    let preamble = preamble(table);
    let heading = preamble.rows.last();
    if let Some(heading) = heading
        && heading.cells.iter().filter(|cell| DEGREES.has(cell)).count() == 2
        && heading.column_of(Role::Weight).is_none()
    {
        let fault = "these coordinates are degrees, which give no straight-line distances.";
        let advice = "List the edges with their lengths, or give x and y on a flat map.";
        return Some(Plan::refusing(Refusal::at(heading.line, format!("{fault} {advice}"))));
    }
    let is_stated = options.form == Form::Points || table.legend == Some(Legend::Points);
    if is_stated || heading.and_then(named_axes).is_some() {
        return Some(plan(table));
    }
    let first = preamble.body.first()?;
    let is_pair = |row: &Row| row.cells.len() == 2 && row.cells.iter().all(|cell| cell.is_number());
    // `1,2 4` is an edge.
    let has_commas = table.separator != Separator::Mark(b';')
        && preamble.body.iter().all(|row| row.cell(0).contains(','));
    if has_commas || preamble.body.len() < 2 || !preamble.body.iter().all(is_pair) {
        return None;
    }
    let rows: Vec<_> = table
        .rows()
        .skip(preamble.rows.len())
        .flatten()
        .take(MOST_POINTS + 1)
        .map(|row| [0, 1].map(|it| CellValue::of(row.cell(it))))
        .collect();
    let is_counted = rows[0][1] == CellValue::Whole(rows.len() as u32 - 1);
    let pairs = Pairs::new(rows.into_iter());
    let could_be_edges = heading.is_some_and(Row::is_heading)
        || pairs.ends.iter().all(|end| end.is_whole())
            && (is_counted || pairs.have_no_gaps() || pairs.all_rise() || pairs.are_connected());
    if !could_be_edges {
        return Some(plan(table));
    }
    let doubt = first
        .refuse("has no weight if it is an edge. Give each edge one, or read these as points.");
    Some(Plan::refusing(doubt.offering("They are points", Override::Form(Form::Points))))
}

pub(super) fn plan<'a>(table: &'a Table) -> Plan<'a> {
    let preamble = preamble(table);
    Plan::new("a map", move |assembly| {
        let first =
            preamble.body.first().ok_or_else(|| Refusal::new("There are no points here."))?;
        let heading = preamble.rows.last().filter(|it| it.cells.len() <= first.cells.len());
        // pandas prints nothing over its row numbers.
        let shift = heading.map_or(0, |it| first.cells.len() - it.cells.len());
        let named = heading.and_then(named_axes).map(|axes| axes.map(|column| column + shift));
        let unnamed = if first.cells.len() > 2 { [1, 2] } else { [0, 1] };
        let width = if named.is_some() { first.cells.len() } else { unnamed[1] + 1 };
        let axes = named.unwrap_or(unnamed);
        let has_ids =
            first.cell(0).is_word() || count_up(preamble.body.iter().map(|row| row.cell(0)));
        if named.is_none() && width == 3 && !has_ids && table.separator == Separator::Brackets {
            return Err(first.refuse("looks like a point in space, but only x and y are read."));
        }
        let name =
            (0..width).filter(|it| !axes.contains(it)).min_by_key(|&it| first.cell(it).is_number());
        for row in table.rows().skip(preamble.rows.len()) {
            let row = row?;
            if row.cells.len() > width || axes.iter().any(|&column| row.cell(column).is_empty()) {
                return Err(row.refuse(NO_POINT));
            }
            add_point(&row, name, axes, assembly)?;
        }
        join_every_pair(first.line, assembly)?;
        assembly.qualifier = ", each the distance between two points, to six decimals".to_owned();
        if let Some(heading) = heading
            && named.is_some()
        {
            assembly.use_line(heading.line);
        }
        let titles = &preamble.rows[..preamble.rows.len() - usize::from(named.is_some())];
        Preamble { rows: titles, ..preamble }.account(assembly, |row, _| Err(row.refuse(NO_POINT)))
    })
}

fn preamble<'a>(table: &'a Table) -> Preamble<'a> {
    Preamble::above(table, |row, below| {
        let is_counts = row.cells.len() == 2 && below.first().is_some_and(|it| it.cells.len() > 2);
        row.cells.iter().filter(|cell| cell.is_number()).count() > 1 && !is_counts
    })
}

/// The columns that a heading names as x and y. `x y w` and `x y z` do not count, because they head
/// edges too.
fn named_axes(heading: &Row) -> Option<[usize; 2]> {
    let axes = [heading.column_of(Role::X)?, heading.column_of(Role::Y)?];
    let is_named =
        axes[0] > 0 || heading.cells.len() == 2 || heading.column_of(Role::Vertex).is_some();
    let has_more = heading.column_of(Role::Weight).is_some()
        || heading.cells.iter().any(|it| it.eq_ignore_ascii_case("z"));
    (is_named && !has_more).then_some(axes)
}

fn add_point(row: &Row, name: Option<usize>, axes: [usize; 2], assembly: &mut Assembly) -> Done {
    if assembly.places.len() == MOST_POINTS {
        return Err(too_many(row.line, MOST_POINTS, "point"));
    }
    let name = name.map_or_else(|| letters(assembly.places.len()), |it| row.cell(it).to_string());
    assembly.new_vertex(row.line, &name)?;
    let [x, y] = axes.map(|column| assembly.weights.read(row.line, row.cell(column)));
    assembly.places.push([x?.approximately(), y?.approximately()]);
    Ok(())
}

fn join_every_pair(line: usize, assembly: &mut Assembly) -> Done {
    let places = assembly.places.clone();
    for (a, [x, y]) in places.iter().enumerate() {
        for (b, [other_x, other_y]) in places.iter().enumerate().skip(a + 1) {
            let distance = Weight::to_six_decimals(libm::hypot(x - other_x, y - other_y));
            let fault = || Refusal::at(line, "these points are too far apart to be measured.");
            assembly.join(line, [a, b], distance.ok_or_else(fault)?)?;
        }
    }
    Ok(())
}
