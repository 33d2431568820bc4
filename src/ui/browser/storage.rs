//! The browser's local storage, under keys that belong to this deployment alone.

use web_sys::Storage;

use super::address;

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

/// All of an owner's Pages sites share one origin, and so one storage.
fn prefix() -> String {
    format!("primrose:{}/:", address::base())
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&(prefix() + key)).ok()?
}

/// Says whether it was kept.
pub fn write(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&(prefix() + key), value).is_ok())
}

/// A preference that is off until it is switched on.
#[derive(Clone, Copy)]
pub struct Switch(&'static str);

pub const NO_MAP: Switch = Switch("prefer:no-map");
pub const VERDICTS_AT_END: Switch = Switch("prefer:verdicts-at-end");
pub const KNOWS_DUNGEON: Switch = Switch("prefer:no-introduction");

impl Switch {
    pub fn is_on(self) -> bool {
        read(self.0).is_some_and(|value| value == "on")
    }

    pub fn set(self, on: bool) {
        write(self.0, if on { "on" } else { "off" });
    }
}
