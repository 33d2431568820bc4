//! Reading graphs as people type and save them: edge lists, matrices, CSV, Graphviz and more.
//! Start with [`read()`]. The repository's `docs/reference/graph-reader.md` lists the forms.

// Some `formats` say what they are. Any other text becomes a `table` of typed cells, from its
// lines or from its `code`, and is read as one of the `layouts`. The `recognisers` decide which,
// once, and the plan that they return fills an `assembly`. That is one `attempt`, and it ends with
// the `audit`. If it is refused or doubted, the `candidates` are the parts that can be read alone.

mod assembly;
mod attempt;
mod audit;
mod candidates;
mod code;
mod decode;
mod formats;
mod layouts;
mod limits;
mod lines;
mod options;
mod plan;
mod recognisers;
mod refusal;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod triangles;
mod vocabulary;
mod weights;

use super::Network;
use crate::Invalid;
use attempt::ReadAttempt;
pub use decode::decode;
pub(crate) use limits::LONGEST_NAME;
pub use limits::{MOST_BYTES, check_length};
pub use lines::Lines;
pub use options::{DecimalMark, Form, NoEdge, Options};
pub(crate) use refusal::Refusal;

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
    Ok(read_in_detail(text, options)?.reading)
}

/// How a text had set its graph out.
#[derive(Debug, PartialEq)]
pub(crate) enum TextLayout {
    Edges,
    Matrix,
    /// Points, with each vertex's x and y.
    Points(Vec<[f64; 2]>),
}

/// A reading, with what the page needs in order to show it.
#[derive(Debug)]
pub(crate) struct DetailedReading {
    pub reading: Reading,
    pub layout: TextLayout,
    pub used_lines: Vec<Lines>,
}

pub(crate) fn read_in_detail(text: &str, options: Options) -> Result<DetailedReading, Refusal> {
    check_length(text.len() as u64)?;
    let ReadAttempt { mut assembly, verdict } = match ReadAttempt::on(text, options) {
        Ok(attempt) if attempt.is_accepted(options.lines) => attempt,
        failure => candidates::recover(text, options, failure)?,
    };
    if let Err(doubt) = verdict {
        assembly.note(format!("Read as asked, despite a doubt. {}", doubt.why));
    }
    let used_lines = assembly.used_lines();
    let layout = match std::mem::take(&mut assembly.places) {
        places if !places.is_empty() => TextLayout::Points(places),
        _ if assembly.is_matrix => TextLayout::Matrix,
        _ => TextLayout::Edges,
    };
    let (graph, account) = assembly.finish();
    Ok(DetailedReading { reading: Reading { graph, account }, layout, used_lines })
}
