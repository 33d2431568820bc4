//! All that the app needs of the machine that it runs on: a store and a clock.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::date::Date;

#[derive(Clone)]
pub(crate) struct Device {
    pub store: Rc<dyn Store>,
    pub clock: Rc<dyn Clock>,
}

/// Text under keys, any of which may be missing or damaged. Writing may fail.
pub(crate) trait Store {
    fn read(&self, key: &str) -> Option<String>;

    /// Returns whether the value was stored.
    fn write(&self, key: &str, value: &str) -> bool;

    fn remove(&self, key: &str);

    fn keys(&self) -> Vec<String>;

    /// Asks the browser never to erase the store by itself. Firefox puts that question to the user,
    /// so it is asked only for a graph or a class.
    fn ask_to_persist(&self) {}
}

pub(crate) trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// The date on the player's own calendar.
    fn today(&self) -> Date;
}

/// A store that is only in memory: a copy to merge into, or a device's store in a test.
#[derive(Default)]
pub(crate) struct MemoryStore(pub RefCell<BTreeMap<String, String>>);

impl Store for MemoryStore {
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
