//! The graphs typed in Learn. Each has a key of its own.

use std::cmp::Reverse;
use std::fmt;

use super::deleted::DeletedWork;
use super::keys;
use super::slot::{Slot, Unsaved};
use super::value::{Value, fingerprint};
use crate::app::Store;
use crate::graph::read::Options;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OwnGraph {
    /// When it last changed, in milliseconds since 1970.
    pub time: u64,
    pub options: Options,
    /// A fingerprint of the last graph that was read from it, by which a link to that finds it.
    pub last_read: String,
    /// Whether the text is still the one that `last_read` came from.
    pub is_read: bool,
    /// A link to the graph as it was when a vertex was last dragged or a start chosen, if ever.
    pub arrangement: String,
    pub text: String,
}

impl OwnGraph {
    /// Every stored graph with its slot, the latest first.
    pub fn all(store: &dyn Store) -> Vec<(Slot<Self>, Self)> {
        migrate_sole_graph(store);
        Self::in_own_keys(store)
    }

    fn in_own_keys(store: &dyn Store) -> Vec<(Slot<Self>, Self)> {
        let mut graphs = Vec::new();
        for key in store.keys().into_iter().filter(|key| key.starts_with(keys::OWN_GRAPH)) {
            let mut slot = Slot::<Self>::new(key);
            if let Some(graph) = slot.load(store) {
                graphs.push((slot, graph));
            }
        }
        graphs.sort_by_key(|(_, graph)| Reverse(graph.time));
        graphs
    }

    /// Saves it as a new graph.
    pub fn add(self, store: &dyn Store) -> Result<Slot<Self>, Unsaved> {
        let key = keys::own_graph(&fingerprint(&format!("{} {}", self.time, self.text)));
        self.add_under(store, key)
    }

    pub fn delete(store: &dyn Store, slot: &Slot<Self>, title: String, deleted: &mut DeletedWork) {
        deleted.take(store, title, &[slot.key().to_owned()], import);
    }

    /// Saves it under this key, or under another if that is taken.
    fn add_under(self, store: &dyn Store, mut key: String) -> Result<Slot<Self>, Unsaved> {
        while store.read(&key).is_some() {
            key = keys::own_graph(&fingerprint(&key));
        }
        let mut slot = Slot::new(key);
        slot.save(store, self)?;
        store.ask_to_persist();
        Ok(slot)
    }

    /// Whether the other has all that the user put into this one.
    fn is_within(&self, other: &Self) -> bool {
        let has_arrangement = self.arrangement.is_empty() || self.arrangement == other.arrangement;
        self.text == other.text && self.options == other.options && has_arrangement
    }
}

pub(super) fn import(ours: &dyn Store, theirs: &dyn Store, key: &str) -> Result<(), Unsaved> {
    let Some(graph) = OwnGraph::load(theirs, key) else { return Ok(()) };
    let mut own = OwnGraph::all(ours);
    if own.iter().any(|(_, other)| graph.is_within(other)) {
        return Ok(());
    }
    match own.iter_mut().find(|(_, other)| other.is_within(&graph)) {
        Some((slot, _)) => slot.save(ours, graph).map(drop),
        None => graph.add_under(ours, key.to_owned()).map(drop),
    }
}

/// Moves the one graph of save format 1 to a key of its own.
pub(super) fn migrate_sole_graph(store: &dyn Store) {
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
    // An import may have brought a copy of it already.
    let is_there = OwnGraph::in_own_keys(store).iter().any(|(_, other)| graph.is_within(other));
    if is_there || graph.add(store).is_ok() {
        for key in [keys::SOLE_GRAPH_TEXT, keys::SOLE_GRAPH_OPTIONS, keys::SOLE_GRAPH_LAST_READ] {
            store.remove(key);
        }
    }
}

impl Value for OwnGraph {
    fn parse(_: &str, body: &str) -> Option<Self> {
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

    /// Two texts are never spliced, as that could make a graph that nobody typed.
    fn merge(self, base: Option<Self>, stored: Self) -> Option<Self> {
        let has_nothing_new =
            stored.is_within(&self) || base.is_some_and(|base| stored.is_within(&base));
        has_nothing_new.then_some(self)
    }
}

impl fmt::Display for OwnGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { time, options, last_read, is_read, arrangement, text } = self;
        write!(f, "{time}|{}|{last_read}|{is_read}|{arrangement}|{text}", options.names())
    }
}
