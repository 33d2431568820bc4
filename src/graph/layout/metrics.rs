//! How much room names and weights take in a drawing.

use crate::graph::{Edge, Graph, Network, Vertex};

/// Sizes in drawing units, which `styles/diagram.css` matches with its type sizes.
pub(crate) const VERTEX_RADIUS: i32 = 40;
pub(crate) const LABEL_RADIUS: i32 = 24;
const LONGEST_NAME: usize = 24;

/// A name cut short enough to draw. Long names often differ only at their ends.
pub(crate) fn short_name(graph: &Network, vertex: Vertex) -> String {
    let name = graph.name(vertex);
    let length = name.chars().count();
    let half = LONGEST_NAME / 2;
    if length <= LONGEST_NAME {
        return name.to_owned();
    }
    name.chars().take(half - 1).chain(['…']).chain(name.chars().skip(length - half)).collect()
}

/// Half the width of a vertex, which is a circle stretched sideways to hold a long name.
pub(crate) fn half_width(graph: &Network, vertex: Vertex) -> i32 {
    let letters = graph.name(vertex).chars().take(LONGEST_NAME);
    VERTEX_RADIUS.max(letters.map(half_letter_width).sum::<i32>() + 14)
}

/// Half a letter's width, in the widest bold face that a device is likely to use.
fn half_letter_width(letter: char) -> i32 {
    match letter {
        'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 21,
        'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' | ' ' | '.' | '-' => 9,
        'A'..='Z' => 15,
        _ => 14,
    }
}

/// A weight cut short enough to draw, if it has many decimals, as a distance between points has.
pub(crate) fn short_weight(graph: &Network, edge: Edge) -> String {
    let weight = graph.weight(edge).to_string();
    match weight.split_once('.') {
        Some((whole, decimals)) if decimals.len() > 4 && whole.trim_start_matches('-') != "0" => {
            format!("{whole}.{}…", &decimals[..if whole.len() > 1 { 1 } else { 2 }])
        }
        _ => weight,
    }
}

/// Half the width of the label that shows an edge's weight.
pub(crate) fn label_half_width(graph: &Network, edge: Edge) -> i32 {
    LABEL_RADIUS.max(11 * short_weight(graph, edge).chars().count() as i32 + 6)
}
