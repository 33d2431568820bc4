//! What the commands' JSON has in common.

use primrose::graph::{Network, Weight, WeightedEdge};
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::output::{CommandResult, printable_json};

/// Writes a value as one line of JSON that is safe to print.
pub fn line(value: &impl Serialize) -> CommandResult {
    Ok(printable_json(serde_json::to_string(value)?) + "\n")
}

/// A weight written digit for digit, which a float could not promise.
pub struct ExactWeight(pub Weight);

impl Serialize for ExactWeight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

pub type NamedEdge<'a> = (&'a str, &'a str, ExactWeight);

pub fn named_edges<'a>(graph: &'a Network, edges: &[WeightedEdge]) -> Vec<NamedEdge<'a>> {
    let name = |vertex: usize| graph.names()[vertex].as_str();
    edges
        .iter()
        .map(|edge| (name(edge.ends[0]), name(edge.ends[1]), ExactWeight(edge.weight)))
        .collect()
}
