//! The browser's local storage and its clock.

use std::rc::Rc;
use std::sync::Once;

use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

use super::address;
use crate::app::{Clock, Device, Store, saves};
use crate::date::Date;

pub fn device() -> Device {
    let store = LocalStorage { prefix: saves::site_prefix(&address::base()) };
    Device { store: Rc::new(store), clock: Rc::new(SystemClock) }
}

struct LocalStorage {
    prefix: String,
}

impl LocalStorage {
    fn full_key(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }
}

/// Returns `None` where storage is blocked. `gloo::storage` would throw there, and stores JSON.
fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

/// Asks the browser not to evict the saves. Only a secure page has `navigator.storage` to ask with.
fn ask_for_persistence() {
    let navigator = gloo::utils::window().navigator();
    if Reflect::get(&navigator, &"storage".into()).is_ok_and(|manager| manager.is_truthy())
        && let Ok(answer) = navigator.storage().persist()
    {
        wasm_bindgen_futures::spawn_local(async { _ = JsFuture::from(answer).await });
    }
}

impl Store for LocalStorage {
    fn read(&self, key: &str) -> Option<String> {
        storage()?.get_item(&self.full_key(key)).ok()?
    }

    fn write(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(&self.full_key(key), value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            _ = storage.remove_item(&self.full_key(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let all = (0..).map_while(|index| storage.key(index).ok()?);
        all.filter_map(|key| key.strip_prefix(&self.prefix).map(str::to_owned)).collect()
    }

    fn ask_to_persist(&self) {
        static ASKED: Once = Once::new();
        ASKED.call_once(ask_for_persistence);
    }
}

struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> Date {
        let now = js_sys::Date::new_0();
        Date::new(now.get_full_year(), now.get_month() + 1, now.get_date())
            .expect("the year has four digits")
    }
}
