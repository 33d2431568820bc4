//! The address bar: links under the site's base, and moving between them.
//!
//! Of yew-router this uses the base and the history's listener. Its components and its
//! `push` would add 16 KB to the download, and its matching would turn every mistake in a link
//! into "not found".

use std::cell::RefCell;

use gloo::history::HistoryListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, MouseEvent};
use yew::{Callback, TargetCast};
use yew_router::history::{BrowserHistory, History};

use crate::route::{self, BadLink, Reading, Route};

/// Safari throws after 100 history calls in 30 seconds.
const QUIET_MILLISECONDS: u32 = 320;

thread_local! {
    static PENDING: RefCell<Option<(Route, Timeout)>> = const { RefCell::new(None) };
}

/// Where the site is deployed, without a final slash.
pub fn base() -> String {
    yew_router::utils::base_url().unwrap_or_default()
}

pub fn read() -> Result<Reading, BadLink> {
    let location = window().location();
    let [path, query, fragment] =
        [location.pathname(), location.search(), location.hash()].map(Result::unwrap_or_default);
    route::read(
        path.strip_prefix(base().as_str()).unwrap_or(&path),
        &(query + &fragment),
        super::random_seed(),
    )
}

/// Calls back on a followed link, Back or Forward.
pub fn listen(on_arrival: Callback<()>) -> HistoryListener {
    BrowserHistory::new().listen(move || {
        // It was meant for the page just left.
        PENDING.take();
        on_arrival.emit(());
    })
}

pub fn in_base(path: &str) -> String {
    base() + path
}

pub fn href(route: &Route) -> String {
    in_base(&route.address())
}

/// The link to give to someone else.
pub fn absolute(route: &Route) -> String {
    window().location().origin().unwrap_or_default() + &href(route)
}

pub fn go(route: &Route) {
    push(href(route));
}

fn push(href: String) {
    if let Some((route, _)) = PENDING.take() {
        replace(&route);
    }
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(&href));
        _ = Event::new("popstate").map(|arrival| window().dispatch_event(&arrival));
    }
}

/// Rewrites the address and the title for the page on show, which carries on undisturbed.
pub fn replace(route: &Route) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&href(route)));
    }
    super::set_title(&route.title());
}

/// [`replace`], once the changes have paused.
pub fn replace_soon(route: Route) {
    let later = route.clone();
    PENDING.set(Some((route, Timeout::new(QUIET_MILLISECONDS, move || replace(&later)))));
}

/// Follows a plain click on a link within the site without loading the app again.
pub fn follow_link(click: MouseEvent) {
    let is_plain = !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key());
    let link = click.target_unchecked_into::<Element>().closest("a[href^='/']").ok().flatten();
    if is_plain && let Some(href) = link.and_then(|link| link.get_attribute("href")) {
        click.prevent_default();
        push(href);
    }
}
