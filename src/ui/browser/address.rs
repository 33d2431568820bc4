//! The address bar. Addresses here are under the site's base, and start with `/`.

use gloo::utils::{document, history, window};
use yew_router::history::Location;

/// Where the site is deployed, without a final slash.
pub fn base() -> String {
    yew_router::utils::base_url().unwrap_or_default()
}

pub fn of(location: &Location) -> String {
    let path = location.path().strip_prefix(&base()).unwrap_or(location.path());
    format!("{path}{}{}", location.query_str(), location.hash())
}

/// The link to give to someone else.
pub fn absolute(address: &str) -> String {
    format!("{}{}{address}", window().location().origin().unwrap_or_default(), base())
}

/// Changes the address of the page on show. The router is not told, as nobody has gone anywhere.
pub fn rewrite(address: &str) {
    let state = history().state().unwrap_or_default();
    _ = history().replace_state_with_url(&state, "", Some(&(base() + address)));
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Primrose"));
}
