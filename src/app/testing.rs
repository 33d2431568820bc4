//! A device for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Clock, Device, Store};
use crate::date::Date;

#[derive(Default)]
pub struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    most_keys: Option<usize>,
}

impl Memory {
    pub fn holding(json: &str) -> Self {
        Self { values: serde_json::from_str(json).unwrap(), most_keys: None }
    }

    pub fn with_room_for(keys: usize) -> Self {
        Self { most_keys: Some(keys), ..Self::default() }
    }

    /// On Christmas Day 2026.
    pub fn into_device(self) -> Device {
        Device { store: Rc::new(self), clock: Rc::new(Ticking::default()) }
    }
}

impl Store for Memory {
    fn read(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, value: &str) -> bool {
        let mut values = self.values.borrow_mut();
        let fits =
            values.contains_key(key) || self.most_keys.is_none_or(|most| values.len() < most);
        if fits {
            values.insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}

/// A millisecond passes each time it is asked.
#[derive(Default)]
struct Ticking(Cell<u64>);

impl Clock for Ticking {
    fn now(&self) -> u64 {
        self.0.replace(self.0.get() + 1)
    }

    fn today(&self) -> Date {
        "2026-12-25".parse().unwrap()
    }
}

pub fn device() -> Device {
    Memory::default().into_device()
}
