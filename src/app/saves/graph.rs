//! The graph last typed in Learn.

use std::rc::Rc;

use super::keys;
use crate::app::Store;
use crate::graph::Network;
use crate::graph::read::Options;

/// A text box chokes on more, and it would crowd saved games out of storage.
pub(crate) const LONGEST_KEPT: usize = 200_000;

pub(crate) struct StoredGraph(pub Rc<dyn Store>);

impl StoredGraph {
    pub fn text(&self) -> Option<String> {
        self.0.read(keys::GRAPH_TEXT)
    }

    pub fn keep_text(&self, text: &str) {
        if text.len() <= LONGEST_KEPT {
            self.0.write(keys::GRAPH_TEXT, text);
        }
    }

    pub fn options(&self) -> Options {
        let names = self.0.read(keys::GRAPH_OPTIONS);
        names.and_then(|names| Options::from_names(&names)).unwrap_or_default()
    }

    pub fn keep_options(&self, options: Options) {
        self.0.write(keys::GRAPH_OPTIONS, &options.names());
    }

    /// This tells a reload from someone else's link.
    pub fn was_last_read_as(&self, graph: &Network) -> bool {
        self.0.read(keys::GRAPH_LAST_READ) == Some(graph.to_edge_list())
    }

    pub fn keep_last_read(&self, graph: &Network) {
        self.0.write(keys::GRAPH_LAST_READ, &graph.to_edge_list());
    }
}
