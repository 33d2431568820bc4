//! The only place that calls browser APIs which can fail.

pub mod address;
pub mod canvas;
mod device;
pub mod files;
pub mod focus;
pub mod keyboard;
pub mod pointer;
pub mod printout;
pub mod second_tap;
pub mod share;
pub mod silhouettes;
pub mod sound;
pub mod tab_notes;
pub mod tasks;
pub mod worker;

use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::NodeRef;

use crate::Seed;
use crate::print::Language;
pub use device::device;

/// A seed of six digits, which is short enough to read out.
pub fn random_seed() -> Seed {
    Seed::from(100_000 + (js_sys::Math::random() * 900_000.0) as u32)
}

/// Joins each accent to its letter, as in a graph's names. The browser does it, because the page
/// cannot afford to fetch Unicode's tables.
pub fn compose_accents(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// Whether there is room for controls beside the picture. The style sheets switch at this width.
pub fn is_wide() -> bool {
    gloo::utils::document_element().client_width() >= 768
}

pub fn scroll_down(pixels: i32) {
    gloo::utils::window().scroll_by_with_x_and_y(0.0, pixels.into());
}

pub fn scroll_to(selector: &str) {
    if let Ok(Some(element)) = gloo::utils::document().query_selector(selector) {
        element.scroll_into_view();
    }
}

/// Brings something into view in a box that scrolls, and leaves the page where it is.
pub fn scroll_within(container: &NodeRef, selector: &str) {
    if let Some(container) = container.cast::<HtmlElement>()
        && let Ok(Some(element)) = container.query_selector(selector)
    {
        let top = element.unchecked_into::<HtmlElement>().offset_top();
        let top_in_view = top - container.scroll_top();
        if !(0..container.client_height() - 20).contains(&top_in_view) {
            container.set_scroll_top(top - container.client_height() / 2);
        }
    }
}

/// The language that the user would have a new worksheet in.
pub fn language() -> Language {
    let tags = gloo::utils::window().navigator().languages();
    Language::preferred(tags.iter().filter_map(|tag| tag.as_string()))
}

pub fn print() {
    _ = gloo::utils::window().print();
}
