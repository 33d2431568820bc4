//! Moving the keyboard's focus.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, HtmlInputElement};

/// To the first element that matches, without scrolling to it.
pub fn move_to(selector: &str) {
    if let Some(element) = find(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.focus_with_options(&options);
    }
}

/// Whether no element has it, as when the one that did has left the page.
pub fn is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// The same as `move_to`, but the page scrolls to it if need be.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Moves to a field, so that typing replaces what it holds.
pub fn select_text(selector: &str) {
    reveal(selector);
    if let Some(field) = find(selector) {
        field.unchecked_into::<HtmlInputElement>().select();
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}
