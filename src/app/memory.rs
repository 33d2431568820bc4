//! A store that is only in memory: a copy to merge into, or a device's store in a test.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::Store;

#[derive(Default)]
pub(crate) struct Memory(pub RefCell<BTreeMap<String, String>>);

impl Store for Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}
