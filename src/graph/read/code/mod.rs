//! Graphs in JSON or in a program. A program's graph is either one literal, or a run of statements
//! that share a shape. The rest of the program is left to the audit.

mod json;
mod literal;
mod record;
mod runs;
mod search;
mod shapes;
mod statements;

use super::assembly::Assembly;
use super::options::Options;
use super::refusal::{Done, Refusal};
use super::table::Table;
use super::text::TextCell;
use super::text::brackets::OPENERS;
use super::vocabulary::Legend;
use crate::graph::letters;
use literal::Literal;
use runs::StatementRun;
use search::{FoundGraph, ProgramExtras};
use statements::Statements;

/// The graph in a JSON document as a table, or `None` if the text is not JSON.
pub fn table_of_json(text: &str) -> Result<Option<Table<'_>>, Refusal> {
    let table = |document| table_of(FoundGraph::Whole(document), None, ProgramExtras::default());
    Literal::of_json(text).map(table).transpose()
}

/// The graph in a program as a table, or `None` if the text is no program or has no graph in its
/// brackets.
pub fn recognise(
    text: &str,
    legend: Option<Legend>,
    _: Options,
) -> Result<Option<Table<'_>>, Refusal> {
    let Some(Statements { bracketed, plain }) = Statements::of(text)? else { return Ok(None) };
    let statements = plain + bracketed.len();
    if let Some(fields) = search::assigned_fields(&bracketed) {
        return table_of(fields, legend, ProgramExtras::default()).map(Some);
    }
    let (mut runs, mut values) = StatementRun::all_among(bracketed);
    // A statement that is alone of its kind may hold a whole list.
    let lone = runs.iter().filter(|run| run.statements.len() == 1 && !run.is_bare());
    values.extend(lone.map(|run| run.statements[0]));
    values.retain(holds_a_value);
    values.sort_by_key(|value| value.text.as_ptr());
    let mut extras = ProgramExtras::default();
    let found = extras.choose(values);

    let has_rows = found.as_ref().is_some_and(FoundGraph::has_rows);
    runs.retain(|run| match run.statements[..] {
        // Bare tuples among anything else are notes.
        _ if run.is_bare() => run.statements.len() == statements,
        [only] => run.is_wide() && statements < 4 && !has_rows && !holds_a_value(&only),
        _ => run.is_wide() || !has_rows && run.numbers() > 0,
    });
    let best = runs.into_iter().max_by_key(|run| (run.is_wide(), run.numbers()));
    if let Some(run) = best
        && found.as_ref().is_none_or(|found| !has_rows || found.numbers() < run.numbers())
    {
        let used = slices_of(&run.statements);
        return Ok(Some(in_program(run.into_table(legend)?, used, extras)));
    }
    found.map(|found| table_of(found, legend, extras)).transpose()
}

fn holds_a_value(statement: &Literal) -> bool {
    let Some((callee, inside)) = statement.group() else { return false };
    // `E = {AB=4, BC=2}` is a note, and `Graph(5)` and `best[5]` hold nothing.
    let is_flat = !inside.contains(OPENERS) && !inside.contains([';', '\n']);
    let is_of_notes = !inside.contains(['\'', '"'])
        && inside.contains(char::is_alphabetic)
        && inside.contains(char::is_numeric);
    let is_list = statement.text.ends_with(']') && (callee.is_empty() || inside.contains(','));
    !is_flat || is_list || callee.is_empty() && !is_of_notes
}

fn table_of<'a>(
    found: FoundGraph<'a>,
    legend: Option<Legend>,
    mut extras: ProgramExtras<'a>,
) -> Result<Table<'a>, Refusal> {
    Ok(match extras.look_inside(found)? {
        FoundGraph::Whole(value) => {
            in_program(shapes::table_of_value(value, legend)?, vec![value.whole], extras)
        }
        FoundGraph::Columns(lists) => {
            let columns = lists.iter().map(|list| Ok((*list, list.items()?)));
            let table = shapes::table_of_columns(columns.collect::<Result<_, Refusal>>()?)?;
            in_program(table, slices_of(&lists), extras)
        }
        FoundGraph::Fields(columns) => {
            let used = columns.iter().flat_map(|(_, values)| slices_of(values)).collect();
            in_program(shapes::table_of_columns(columns)?, used, extras)
        }
    })
}

fn slices_of<'a>(literals: &[Literal<'a>]) -> Vec<&'a str> {
    literals.iter().map(|literal| literal.whole).collect()
}

/// Gives a table the last step that a program needs, which reads its lists of vertices.
fn in_program<'a>(
    mut table: Table<'a>,
    used: Vec<&'a str>,
    extras: ProgramExtras<'a>,
) -> Table<'a> {
    table.finish_program = Some(Box::new(move |assembly| {
        let mut used = [&used[..], &slices_of(&extras.places)].concat();
        for list in &extras.vertices {
            add_vertices(list, assembly, &mut used)?;
        }
        used.sort_by_key(|slice| slice.as_ptr());
        Ok(used)
    }));
    table
}

/// Adds the vertices of a list that no edge names. If the edges give positions in the list instead,
/// it renames their ends.
fn add_vertices<'a>(list: &Literal<'a>, assembly: &mut Assembly, used: &mut Vec<&'a str>) -> Done {
    let items = match list.items()?[..] {
        // In `G.add_nodes_from([…])`, the list is the call's only argument.
        [inner] if list.key.is_none() && inner.is_group() => inner.items()?,
        ref items => items.to_vec(),
    };
    let names: Vec<TextCell> = items.iter().map(record::vertex_name).collect::<Result<_, _>>()?;
    let position = |name: &String| name.parse().ok().filter(|&index| index < names.len());
    let is_lettered = (0..).zip(&assembly.names).all(|(vertex, name)| *name == letters(vertex));
    let is_known = names.iter().any(|name| assembly.knows(name));
    let positions: Option<Vec<usize>> = if is_lettered && names.len() == assembly.names.len() {
        Some((0..names.len()).collect())
    } else {
        assembly.names.iter().map(position).collect()
    };
    if !is_known {
        let Some(positions) = positions else { return Ok(()) };
        assembly.rename(list.line, positions.iter().map(|&position| &*names[position]))?;
    }
    used.push(list.whole);
    for name in &names {
        assembly.vertex(list.line, name)?;
    }
    Ok(())
}
