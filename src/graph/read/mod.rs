//! Reading graphs as people type and save them: edge lists, matrices, CSV, Graphviz and more.
//! Start with [`read()`]. The repository's `docs/graphs.md` lists the forms.

// Some `formats` say what they are. Any other text becomes a `table` of typed cells, from its
// lines or from its `code`, and is read as one of the `layouts`. The `recognisers` decide which,
// once, and the plan that they return fills an `assembly`. Three rules hold throughout:
//
// 1. Nothing that looks like data is dropped.
// 2. Of two plausible readings that differ, evidence picks one, or else both are offered.
// 3. A refusal names the true cause.

mod assembly;
mod code;
mod decode;
mod formats;
mod layouts;
mod limits;
mod options;
mod plan;
mod recognisers;
mod refusal;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod vocabulary;
mod weights;

use super::Network;
use crate::Invalid;
use assembly::Assembly;
pub use decode::decode;
#[cfg(feature = "web")]
pub(crate) use limits::LONGEST_NAME;
pub use limits::{MOST_BYTES, check_length};
pub use options::{DecimalMark, Form, NoEdge, Options};
pub(crate) use refusal::Refusal;
use table::Table;
use text::{Asides, tidy, unfenced};

/// A graph, and how it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// What was read.
    pub graph: Network,
    /// Sentences saying which form was found, and what was assumed or skipped.
    pub account: Vec<String>,
}

/// Reads a graph in any of the forms that people write, in time near-linear in the text.
/// Text that could mean two things is refused, and the message names the option that settles it.
///
/// ```
/// use primrose::graph::read::{Options, read};
///
/// let graph = read("AB=0.1, BC=0.2, AC=7", Options::default())?.graph;
/// assert_eq!(graph.minimum_forest(0).total.to_string(), "0.3");
/// # Ok::<(), primrose::Invalid>(())
/// ```
pub fn read(text: &str, options: Options) -> Result<Reading, Invalid> {
    Ok(read_with_setting(text, options)?.0)
}

/// How a text had set its graph out.
#[derive(Debug, PartialEq)]
pub(crate) enum Setting {
    Edges,
    Matrix,
    /// Each vertex's x and y.
    Points(Vec<[f64; 2]>),
}

pub(crate) fn read_with_setting(
    text: &str,
    options: Options,
) -> Result<(Reading, Setting), Refusal> {
    check_length(text.len() as u64)?;
    let mut assembly = assemble(&unfenced(text), options)?;
    let setting = match std::mem::take(&mut assembly.places) {
        places if !places.is_empty() => Setting::Points(places),
        _ if assembly.is_matrix => Setting::Matrix,
        _ => Setting::Edges,
    };
    let (graph, account) = assembly.finish()?;
    Ok((Reading { graph, account }, setting))
}

fn assemble(text: &str, options: Options) -> Result<Assembly, Refusal> {
    // Tidying would change what is inside JSON's strings.
    if let Some(table) = code::table_of_json(text)? {
        return read_table(&table, options);
    }
    let text = tidy(text);
    if let Some(plan) = recognisers::format_of(&text) {
        return plan.carry_out(options.decimal_mark, None);
    }
    let (body, asides) = Asides::take_from(&text);
    let mut assembly = read_table(&recognisers::table_of(&body, asides.legend, options)?, options)?;
    assembly.account_for(&asides)?;
    Ok(assembly)
}

fn read_table(table: &Table, options: Options) -> Result<Assembly, Refusal> {
    let plan = recognisers::layout_of(table, options);
    let mut assembly =
        plan.carry_out(options.decimal_mark, table.separator.usual_decimal_mark())?;
    if let Some(account_for_surroundings) = &table.surroundings {
        account_for_surroundings(&mut assembly)?;
    }
    Ok(assembly)
}
