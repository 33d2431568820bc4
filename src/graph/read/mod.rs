//! Reading graphs as people type and save them. `docs/graphs.md` lists the forms.
//!
//! Bytes become text (`decode`), text becomes rows of cells (`rows`), and the rows are read
//! as a `matrix` or an `edge_list`, whose loosely written lines are `notes`. Whatever is
//! assumed or skipped on the way is reported.

mod assembly;
mod brackets;
mod columns;
mod decode;
mod edge_list;
mod graphviz;
mod matrix;
mod notes;
mod numbers;
mod options;
mod preamble;
mod quotes;
mod rows;
#[cfg(test)]
mod tests;

use super::Network;
use crate::Invalid;
use crate::words::count;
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
    let table = Table::new(&text);
    let mut mark = options.decimal_mark.or_usual_in(table.separator);
    let mut assembly = read_with(&table, options, mark)?;
    // A later `0,5` can show what an earlier `1,250` meant.
    if options.decimal_mark == DecimalMark::Automatic
        && let Some(shown) = assembly.numbers.better_mark()
    {
        mark = shown;
        assembly = read_with(&table, options, mark)?;
    }
    assembly.finish()
}

fn read_with(table: &Table, options: Options, mark: char) -> Result<Assembly, Invalid> {
    let mut assembly = Assembly::new(mark);
    let is_matrix = match options.form {
        Form::Automatic if graphviz::is_graphviz(table.text) => {
            graphviz::read(table.text, &mut assembly)?;
            return Ok(assembly);
        }
        Form::Automatic => matrix::is_matrix(table),
        form => form == Form::Matrix,
    };
    if is_matrix {
        matrix::read(table, options.no_edge, &mut assembly)?;
    } else {
        edge_list::read(table, &mut assembly)?;
    }
    if let Some(first) = table.comment_lines().next() {
        assembly.note(format!(
            "Skipped {}, from line {first}.",
            count(table.comment_lines().count(), "comment")
        ));
    }
    Ok(assembly)
}

fn at_line(line: usize, problem: &str) -> Invalid {
    Invalid(format!("Line {line}: {problem}"))
}

/// Whether `word` is one of the space-separated `words`, in any case.
fn is_one_of(word: &str, words: &str) -> bool {
    words
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}
