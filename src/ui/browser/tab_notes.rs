//! Notes that last as long as the tab, through reloads. Where storage is blocked, none is kept.

use web_sys::Storage;

use crate::app::saves;

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&full_key(key)).ok()?
}

/// `None` removes the note.
pub fn write(key: &str, note: Option<&str>) {
    let Some(storage) = storage() else { return };
    _ = match note {
        Some(note) => storage.set_item(&full_key(key), note),
        None => storage.remove_item(&full_key(key)),
    };
}

fn storage() -> Option<Storage> {
    gloo::utils::window().session_storage().ok()?
}

fn full_key(key: &str) -> String {
    saves::site_prefix(&yew_router::utils::base_url().unwrap_or_default()) + key
}
