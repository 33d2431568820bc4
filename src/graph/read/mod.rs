//! Reading graphs as people type and save them. `docs/graphs.md` lists the forms.
//!
//! Bytes become text (`decode`), text becomes rows of cells (`rows`), and the rows are read
//! as a `matrix`, a `sideways` table or an `edge_list`, whose loosely written lines are `notes`
//! or `adjacency` lists. Whatever is assumed or skipped on the way is reported.

mod adjacency;
mod assembly;
mod brackets;
mod columns;
mod decode;
mod edge_list;
mod glued;
mod graphviz;
mod lines;
mod matrix;
mod notes;
mod numbers;
mod options;
mod preamble;
mod quotes;
mod rows;
mod separator;
mod sideways;
#[cfg(test)]
mod tests;

use super::Network;
use crate::english::count;
use crate::invalid::{Invalid, quoted};
use crate::keywords::is_one_of;
use assembly::Assembly;
pub use decode::{MOST_BYTES, check_length, decode};
pub use options::{DecimalMark, Form, NoEdge, Options};
use rows::Table;

/// A graph, and how it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// What was read.
    pub graph: Network,
    /// Sentences saying which form was found, and what was assumed or skipped.
    pub account: Vec<String>,
}

/// Reads an edge list, a distance matrix or a Graphviz graph, in time near-linear in the text.
///
/// ```
/// use primrose::graph::read::{Options, read};
///
/// let graph = read("AB=0.1, BC=0.2, AC=7", Options::default())?.graph;
/// assert_eq!(graph.minimum_forest(0).total.to_string(), "0.3");
/// # Ok::<(), primrose::Invalid>(())
/// ```
pub fn read(text: &str, options: Options) -> Result<Reading, Invalid> {
    check_length(text.len() as u64)?;
    let text = decode::tidy(text);
    let edges_of_object = brackets::edges_of_object(&text);
    let table = Table::new(edges_of_object.as_ref().map_or(&text, |edges| edges));
    let mut mark = options.decimal_mark.or_usual_in(table.separator);
    let mut assembly = read_with(&table, options, mark)?;
    // A later `0,5` can show what an earlier `1,250` meant.
    if options.decimal_mark == DecimalMark::Automatic
        && let Some(shown) = assembly.numbers.better_mark()
    {
        mark = shown;
        assembly = read_with(&table, options, mark)?;
    }
    if edges_of_object.is_some() {
        assembly.note("Read only its list of edges, so a vertex with none is left out.".to_owned());
    }
    assembly.finish()
}

fn read_with(table: &Table, options: Options, mark: char) -> Result<Assembly, Invalid> {
    let mut assembly = Assembly::new(mark);
    match (options.form, sideways::title_rows(table)) {
        (Form::Automatic, _) if graphviz::is_graphviz(table.text) => {
            return graphviz::read(table.text, &mut assembly).map(|()| assembly);
        }
        (Form::Matrix, _) => matrix::read(table, options.no_edge, &mut assembly)?,
        (_, Some(titles)) => sideways::read(table, titles, &mut assembly)?,
        _ if glued::is_glued(table.text) => glued::read(table.text, &mut assembly)?,
        (Form::Automatic, _) if matrix::is_matrix(table) => {
            matrix::read(table, options.no_edge, &mut assembly)?
        }
        _ => edge_list::read(table, &mut assembly)?,
    }
    account_for_asides(table.text, &mut assembly);
    Ok(assembly)
}

/// Deals with the lines that were kept out of the rows.
fn account_for_asides(text: &str, assembly: &mut Assembly) {
    let mut has_start = false;
    for (line, text) in (1..).zip(text.lines()) {
        match lines::start_named_in(text) {
            Some(name) if !has_start && assembly.put_first(name) => {
                has_start = true;
                assembly.note(format!("Took {} as the start, from line {line}.", quoted(name)));
            }
            Some(_) => assembly.skip(line, text, "a remark"),
            None => {}
        }
    }
    let mut comments = lines::comments(text);
    if let Some(first) = comments.next() {
        let comments = count(1 + comments.count(), "comment");
        assembly.note(format!("Skipped {comments}, from line {first}."));
    }
}

fn at_line(line: usize, problem: &str) -> Invalid {
    Invalid(format!("Line {line}: {problem}"))
}
