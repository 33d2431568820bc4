//! Graphs in JSON, or in the literals and calls of a program.

mod json;
mod literal;
mod record;
mod search;
mod shapes;
mod statements;

use super::assembly::Assembly;
use super::options::Options;
use super::refusal::{Done, Refusal};
use super::table::Table;
use super::text::brackets::OPENERS;
use super::text::number::is_number;
use super::text::{Cell, brackets, notes};
use super::vocabulary::{KEYWORDS, Legend};
use crate::english::count;
use crate::graph::letters;
use literal::Literal;
use search::{Found, Rest};
use statements::{Statements, is_working_state};

/// `None` if the text is not JSON.
pub fn table_of_json(text: &str) -> Result<Option<Table<'_>>, Refusal> {
    let table = |document| table_of(Found::Whole(document), None, Rest::default());
    Literal::of_json(text).map(table).transpose()
}

/// `None` if the text is no program, or has no graph in its brackets.
pub fn recognise(
    text: &str,
    legend: Option<Legend>,
    _: Options,
) -> Result<Option<Table<'_>>, Refusal> {
    let Some(Statements { edges, values, others }) = Statements::of(text)? else {
        return Ok(None);
    };
    let mut rest = Rest { statements: others, ..Rest::default() };
    if edges.is_empty() {
        return rest
            .choose_variable(values)?
            .map(|found| table_of(found, legend, rest))
            .transpose();
    }
    let unread = rest.set_aside_vertices(values);
    rest.statements.extend(unread);
    Ok(Some(surrounded(shapes::table_of_calls(edges, legend)?, rest)))
}

fn table_of<'a>(
    found: Found<'a>,
    legend: Option<Legend>,
    mut rest: Rest<'a>,
) -> Result<Table<'a>, Refusal> {
    let table = match rest.unwrap(found)? {
        Found::Whole(value) => shapes::table_of_value(value, legend)?,
        Found::Columns(lists) => shapes::table_of_columns(&lists)?,
    };
    Ok(surrounded(table, rest))
}

fn surrounded<'a>(mut table: Table<'a>, rest: Rest<'a>) -> Table<'a> {
    table.surroundings = Some(Box::new(move |assembly| account_for(&rest, assembly)));
    table
}

/// Comes last, when the vertices are known, so that no data passes for the program round it.
fn account_for(rest: &Rest, assembly: &mut Assembly) -> Done {
    rest.vertices.iter().try_for_each(|list| add_vertices(list, assembly))?;
    for field in &rest.fields {
        assembly.skip(field.line, &field.name(), "holding no edges");
    }
    for statement in &rest.statements {
        if looks_like_data(statement.text, assembly) {
            let fault =
                "looks like data, but is not in the graph's list. Move it there, or delete it.";
            return Err(statement.refuse(fault));
        }
    }
    match &rest.statements[..] {
        [] => {}
        [only] => assembly.skip(only.line, only.text, "program text"),
        all @ [first, ..] => {
            let statements = count(all.len(), "statement");
            assembly
                .note(format!("Skipped {statements} of program text, from line {}.", first.line));
        }
    }
    Ok(())
}

/// Adds those that no edge names. If the edges go by position instead, names them.
fn add_vertices(list: &Literal, assembly: &mut Assembly) -> Done {
    let items = match list.items()?[..] {
        // `G.add_nodes_from([…])`
        [inner] if list.key.is_none() && inner.is_group() => inner.items()?,
        ref items => items.to_vec(),
    };
    let names: Vec<Cell> = items.iter().map(record::vertex_name).collect::<Result<_, _>>()?;
    let position = |name: &String| name.parse().ok().filter(|&index| index < names.len());
    let is_lettered = (0..).zip(&assembly.names).all(|(vertex, name)| *name == letters(vertex));
    let is_known = names.iter().any(|name| assembly.knows(name));
    let positions: Option<Vec<usize>> = match is_lettered && names.len() == assembly.names.len() {
        true => Some((0..names.len()).collect()),
        false => assembly.names.iter().map(position).collect(),
    };
    match positions {
        Some(positions) if !is_known => {
            assembly.rename(list.line, positions.iter().map(|&it| &*names[it]))?
        }
        _ if is_known => {}
        _ => {
            assembly.skip(list.line, list.text, "naming none of the vertices");
            return Ok(());
        }
    }
    names.iter().try_for_each(|name| assembly.vertex(list.line, name).map(drop))
}

fn looks_like_data(statement: &str, assembly: &Assembly) -> bool {
    let words = statement.split(|it: char| !(it.is_alphanumeric() || "._".contains(it)));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(100).collect();
    let numbers = words.iter().filter(|word| is_number(word)).count();
    let names = words.iter().filter(|word| !is_number(word) && assembly.knows(word)).count();
    let is_vertex = |end: &str| assembly.knows(end) || end.len() <= 2 && !statement.contains('=');
    let is_note = || {
        let edges = notes::edges(statement).filter(|_| brackets::last_group(statement).is_none());
        edges
            .is_some_and(|edges| edges.iter().flat_map(|edge| &edge.ends).any(|end| is_vertex(end)))
    };
    let is_declaration =
        words.first().is_some_and(|word| KEYWORDS.has(word)) && !statement.contains(['{', '[']);
    let is_tuple = statement.starts_with(OPENERS) && names > 0;
    let has_values = numbers > 0 && (numbers == words.len() || numbers + names > 2 || is_tuple);
    !is_declaration && !is_working_state(statement) && (has_values || is_note())
}
