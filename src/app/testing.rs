//! Devices for tests. On each, it is Christmas Day 2026.

use std::cell::Cell;
use std::rc::Rc;

use super::{Clock, Device, MemoryStore, Store};
use crate::date::Date;

pub fn device() -> Device {
    with_store(MemoryStore::default())
}

/// `json` is an object of keys and their values.
pub fn device_holding(json: &str) -> Device {
    with_store(MemoryStore(serde_json::from_str(json).unwrap()))
}

/// Another browser, on the same clock.
pub fn device_beside(other: &Device) -> Device {
    Device { clock: other.clock.clone(), ..device() }
}

pub fn device_with_room_for(most_keys: usize) -> Device {
    with_store(LimitedStore { memory: MemoryStore::default(), most_keys })
}

fn with_store(store: impl Store + 'static) -> Device {
    Device { store: Rc::new(store), clock: Rc::new(TickingClock::default()) }
}

/// A store that has room for only so many keys.
struct LimitedStore {
    memory: MemoryStore,
    most_keys: usize,
}

impl Store for LimitedStore {
    fn read(&self, key: &str) -> Option<String> {
        self.memory.read(key)
    }

    fn write(&self, key: &str, value: &str) -> bool {
        let fits = self.read(key).is_some() || self.keys().len() < self.most_keys;
        fits && self.memory.write(key, value)
    }

    fn remove(&self, key: &str) {
        self.memory.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }
}

/// A clock on which a millisecond passes each time that it is read.
#[derive(Default)]
struct TickingClock(Cell<u64>);

impl Clock for TickingClock {
    fn now(&self) -> u64 {
        self.0.replace(self.0.get() + 1)
    }

    fn today(&self) -> Date {
        "2026-12-25".parse().unwrap()
    }
}
