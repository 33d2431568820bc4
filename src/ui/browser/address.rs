//! The address bar. Addresses here are under the site's base, and start with `/`.

use gloo::utils::{document, history, window};
use wasm_bindgen::JsCast;
use web_sys::{NavigationType, PerformanceNavigationTiming};
use yew_router::AnyRoute;
use yew_router::history::Location;

use super::tab_notes;
use crate::app::link::{shared_link, short_request, usual_spelling};
use crate::app::saves::EDITED_ADDRESS;

/// Where the site is deployed, without a final slash.
pub fn base() -> String {
    yew_router::utils::base_url().unwrap_or_default()
}

/// The address of the router's location.
pub fn of(location: &Location) -> String {
    let path = location.path().strip_prefix(&base()).unwrap_or(location.path());
    let address = format!("{path}{}{}", location.query_str(), location.hash());
    // In a sandboxed frame, WebKit does not let `settle` change the path.
    usual_spelling(&address).unwrap_or(address)
}

/// The site's origin and base, which go in front of an address to make a link.
pub fn site() -> String {
    window().location().origin().unwrap_or_default() + &base()
}

/// The link to give to someone else.
pub fn shared(address: &str) -> String {
    shared_link(&site(), address)
}

/// Wraps an address for the router, which would spell the query differently if it wrote it.
pub fn route(address: &str) -> AnyRoute {
    AnyRoute::new(short_request(&site(), address))
}

/// Changes the address of the page on show. The router is not told, as nobody has gone anywhere.
pub fn rewrite(address: &str) {
    let state = history().state().unwrap_or_default();
    let site = site();
    let link = format!("{site}{}", short_request(&site, address));
    _ = history().replace_state_with_url(&state, "", Some(&link));
}

/// Remembers the address after an edit, because a reload may come before the address bar has it.
pub fn note_edit(address: Option<&str>) {
    tab_notes::write(EDITED_ADDRESS, address);
}

/// Puts the right address in the bar: that of the last edit after a reload, or else the usual
/// spelling of a shared link. Call this before the router reads it.
pub fn settle() {
    let edited = if was_reloaded() { tab_notes::read(EDITED_ADDRESS) } else { None };
    let link = window().location().href().unwrap_or_default();
    let usual = link.strip_prefix(&site()).and_then(usual_spelling);
    if let Some(address) = edited.or(usual) {
        rewrite(&address);
    }
    note_edit(None);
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
