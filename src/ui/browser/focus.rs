//! Moving the keyboard's focus.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement};
use yew::NodeRef;

/// Focuses the first element that matches, without scrolling to it.
pub fn move_to(selector: &str) {
    if let Some(element) = find(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.focus_with_options(&options);
    }
}

/// Whether no element has the focus, as when the one that had it has left the page.
pub fn is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

pub fn is_within(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Focuses the first element that matches, and scrolls to it if need be.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Focuses the first refused field in a form, and unfolds whatever hides it.
pub fn reveal_fault_in(form: &NodeRef) -> Option<()> {
    let field = form.cast::<Element>()?.query_selector("[aria-invalid]").ok()??;
    if let Ok(Some(fold)) = field.closest("details") {
        _ = fold.set_attribute("open", "");
    }
    field.unchecked_into::<HtmlElement>().focus().ok()
}

/// Focuses a field and selects its text, so that typing replaces it.
pub fn select_text(selector: &str) {
    reveal(selector);
    if let Some(field) = find(selector) {
        field.unchecked_into::<HtmlInputElement>().select();
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}
