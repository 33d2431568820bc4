//! The address bar. Addresses here are under the site's base, and start with `/`.

use gloo::utils::{document, history, window};
use wasm_bindgen::JsCast;
use web_sys::{NavigationType, PerformanceNavigationTiming, Storage};
use yew_router::AnyRoute;
use yew_router::history::Location;

use crate::app::link::short_request;
use crate::app::saves;

/// Where the site is deployed, without a final slash.
pub fn base() -> String {
    yew_router::utils::base_url().unwrap_or_default()
}

/// The address of the router's location.
pub fn of(location: &Location) -> String {
    let path = location.path().strip_prefix(&base()).unwrap_or(location.path());
    format!("{path}{}{}", location.query_str(), location.hash())
}

/// The site's origin and base, which go in front of an address to make a link.
pub fn site() -> String {
    window().location().origin().unwrap_or_default() + &base()
}

/// The link to give to someone else.
pub fn absolute(address: &str) -> String {
    let site = site();
    format!("{site}{}", short_request(&site, address))
}

/// Wraps an address for the router, which would spell the query differently if it wrote it.
pub fn route(address: &str) -> AnyRoute {
    AnyRoute::new(short_request(&site(), address))
}

/// Changes the address of the page on show. The router is not told, as nobody has gone anywhere.
pub fn rewrite(address: &str) {
    let state = history().state().unwrap_or_default();
    _ = history().replace_state_with_url(&state, "", Some(&absolute(address)));
}

/// Remembers the address after an edit, because a reload may come before the address bar has it.
pub fn note_edit(address: Option<&str>) {
    let Some((storage, key)) = note_storage() else { return };
    _ = match address {
        Some(address) => storage.set_item(&key, address),
        None => storage.remove_item(&key),
    };
}

/// Restores the address of the last edit after a reload. Call this before the router reads it.
pub fn catch_up_after_reload() {
    let edited = note_storage().and_then(|(storage, key)| storage.get_item(&key).ok()?);
    if let Some(address) = edited
        && was_reloaded()
    {
        rewrite(&address);
    }
    note_edit(None);
}

fn note_storage() -> Option<(Storage, String)> {
    let key = saves::site_prefix(&base()) + saves::EDITED_ADDRESS;
    Some((window().session_storage().ok()??, key))
}

pub fn was_reloaded() -> bool {
    let Some(performance) = window().performance() else { return false };
    let load = performance.get_entries_by_type("navigation").get(0);
    load.dyn_into::<PerformanceNavigationTiming>()
        .is_ok_and(|load| load.type_() == NavigationType::Reload)
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Primrose"));
}
