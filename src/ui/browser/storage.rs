//! The browser's local storage, under keys that belong to this deployment alone.

use web_sys::Storage;

use super::address;
use crate::saves::Store;

pub struct Local;

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

/// All of an owner's Pages sites share one origin, and so one storage.
fn prefixed(key: &str) -> String {
    ["primrose:", &address::base(), "/:", key].concat()
}

impl Store for Local {
    fn read(&self, key: &str) -> Option<String> {
        storage()?.get_item(&prefixed(key)).ok()?
    }

    fn write(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(&prefixed(key), value).is_ok())
    }

    fn remove(&self, key: &str) {
        _ = storage().map(|storage| storage.remove_item(&prefixed(key)));
    }

    fn keys(&self) -> Vec<String> {
        let (storage, prefix) = (storage(), prefixed(""));
        let all = (0..).map_while(|index| storage.as_ref()?.key(index).ok()?);
        all.filter_map(|key| key.strip_prefix(prefix.as_str()).map(str::to_owned)).collect()
    }
}

/// A preference that is off until it is switched on.
#[derive(Clone, Copy)]
pub struct Switch(&'static str);

pub const NO_MAP: Switch = Switch("prefer:no-map");
pub const VERDICTS_AT_END: Switch = Switch("prefer:verdicts-at-end");
pub const KNOWS_DUNGEON: Switch = Switch("prefer:no-introduction");

impl Switch {
    pub fn is_on(self) -> bool {
        Local.read(self.0).is_some_and(|value| value == "on")
    }

    pub fn set(self, on: bool) {
        Local.write(self.0, if on { "on" } else { "off" });
    }
}
