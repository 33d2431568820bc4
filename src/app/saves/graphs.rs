//! The graphs typed in Learn. Each has a key of its own.

use std::fmt;

use super::keys;
use super::value::{Value, fingerprint};
use crate::app::Store;
use crate::graph::read::Options;

/// A text box chokes on more, and it would crowd saved games out of storage.
pub(crate) const LONGEST_KEPT: usize = 200_000;
pub(super) const MOST_GRAPHS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OwnGraph {
    /// When it last changed, in milliseconds since 1970.
    pub time: u64,
    pub options: Options,
    /// A fingerprint of the last graph that was read from it, by which a link to that finds it.
    pub last_read: String,
    /// Whether the text is still the one that was read so.
    pub is_read: bool,
    /// A link to the graph as it was when a vertex was last dragged or a start chosen, if ever.
    pub arrangement: String,
    pub text: String,
}

fn key_for(id: &str) -> String {
    format!("{}{id}", keys::OWN_GRAPH)
}

impl OwnGraph {
    /// With their ids, the latest first.
    pub fn all(store: &dyn Store) -> Vec<(String, Self)> {
        migrate_sole_graph(store);
        let mut graphs: Vec<(String, Self)> = Vec::new();
        for key in store.keys() {
            if let Some(id) = key.strip_prefix(keys::OWN_GRAPH)
                && let Some(graph) = Self::load(store, &key)
            {
                let place = graphs.partition_point(|(_, other)| other.time > graph.time);
                graphs.insert(place, (id.to_owned(), graph));
            }
        }
        graphs
    }

    pub fn with_id(store: &dyn Store, id: &str) -> Option<Self> {
        Self::load(store, &key_for(id))
    }

    /// Says whether it was kept.
    pub fn save(&self, store: &dyn Store, id: &str) -> bool {
        self.keep(store, &key_for(id))
    }

    /// Returns its id if it was kept. In a full list, the oldest graph makes way.
    pub fn add(&self, store: &dyn Store) -> Option<String> {
        let (others, id) = (Self::all(store), self.new_id());
        self.save(store, &id).then_some(())?;
        if let Some((oldest, _)) = others.last().filter(|_| others.len() >= MOST_GRAPHS) {
            Self::remove(store, oldest);
        }
        Some(id)
    }

    pub fn remove(store: &dyn Store, id: &str) {
        store.remove(&key_for(id));
    }

    pub(super) fn new_id(&self) -> String {
        fingerprint(&format!("{} {}", self.time, self.text))
    }
}

fn migrate_sole_graph(store: &dyn Store) {
    let Some(text) = store.read(keys::SOLE_GRAPH_TEXT) else { return };
    let options = store.read(keys::SOLE_GRAPH_OPTIONS);
    let last_read = store.read(keys::SOLE_GRAPH_LAST_READ);
    let graph = OwnGraph {
        options: options.and_then(|names| Options::from_names(&names)).unwrap_or_default(),
        last_read: last_read.map(|edge_list| fingerprint(&edge_list)).unwrap_or_default(),
        is_read: true,
        text,
        ..OwnGraph::default()
    };
    if graph.save(store, &graph.new_id()) {
        for key in [keys::SOLE_GRAPH_TEXT, keys::SOLE_GRAPH_OPTIONS, keys::SOLE_GRAPH_LAST_READ] {
            store.remove(key);
        }
    }
}

impl Value for OwnGraph {
    fn parse(body: &str) -> Option<Self> {
        let mut fields = body.splitn(6, '|');
        Some(Self {
            time: fields.next()?.parse().ok()?,
            options: Options::from_names(fields.next()?)?,
            last_read: fields.next()?.to_owned(),
            is_read: fields.next()?.parse().ok()?,
            arrangement: fields.next()?.to_owned(),
            text: fields.next()?.to_owned(),
        })
    }
}

impl fmt::Display for OwnGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { time, options, last_read, is_read, arrangement, text } = self;
        write!(f, "{time}|{}|{last_read}|{is_read}|{arrangement}|{text}", options.names())
    }
}
