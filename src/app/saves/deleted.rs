//! What the user has deleted, held so that it can be put back.

use super::slot::{Import, Unsaved};
use crate::app::{MemoryStore, Store};

/// The things that have been deleted. They are held in memory and not in the store, so that
/// deleting makes room at once.
#[derive(Default)]
pub(crate) struct DeletedWork(Vec<Deleted>);

struct Deleted {
    title: String,
    key: String,
    values: MemoryStore,
    import: Import,
}

impl DeletedWork {
    /// Moves the values under these keys out of the store. Undo will `import` the first key.
    pub(super) fn take(
        &mut self,
        store: &dyn Store,
        title: String,
        keys: &[String],
        import: Import,
    ) {
        let values = MemoryStore::default();
        for key in keys {
            if let Some(text) = store.read(key) {
                values.write(key, &text);
                store.remove(key);
            }
        }
        self.0.push(Deleted { title, key: keys[0].clone(), values, import });
    }

    /// The title of each deleted thing, the oldest first.
    pub fn titles(&self) -> Vec<String> {
        self.0.iter().map(|deleted| deleted.title.clone()).collect()
    }

    /// Merges a deleted thing with whatever has been saved since, and returns the key that it had.
    /// If there is no room, it stays here.
    pub fn undo(&mut self, store: &dyn Store, index: usize) -> Result<String, Unsaved> {
        let Deleted { key, values, import, .. } = self.0.get(index).ok_or(Unsaved::Conflict)?;
        import(store, values, key)?;
        Ok(self.0.remove(index).key)
    }
}
