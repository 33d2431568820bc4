//! A graph written out as an edge list.

use std::borrow::Cow;

use super::{Graph, Network, WeightedEdge};

impl Network {
    /// Text that reads back as the same edges between the same vertices.
    pub(crate) fn to_edge_list(&self) -> String {
        let mut text = Self::LIST_HEADING.to_owned();
        for WeightedEdge { ends, weight } in self.edges() {
            let [from, to] = ends.map(|end| as_cell(self.name(end)));
            text += &format!("{from}, {to}, {weight}\n");
        }
        for alone in (0..self.vertex_count()).filter(|&vertex| self.links(vertex).len() == 0) {
            text += &format!("{}\n", as_cell(self.name(alone)));
        }
        text
    }
}

fn as_cell(name: &str) -> Cow<'_, str> {
    if name.chars().all(|letter| letter.is_ascii_alphanumeric() || !letter.is_ascii()) {
        return name.into();
    }
    format!("\"{}\"", name.replace('"', "\"\"")).into()
}
