//! The only place that calls browser APIs which can fail.

pub mod address;
pub mod bitmap;
pub mod events;
pub mod files;
pub mod pace;
pub mod share;
pub mod storage;

use gloo::utils::document;
use wasm_bindgen::JsCast;

use crate::Seed;
use crate::daily::Date;

/// Six digits: short enough to read out.
pub fn random_seed() -> Seed {
    Seed::from(100_000 + (js_sys::Math::random() * 900_000.0) as u32)
}

/// Whether there is room for controls beside the picture. The style sheets switch at this width.
pub fn is_wide() -> bool {
    gloo::utils::document_element().client_width() >= 768
}

/// The date on the player's own calendar.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date {
        year: now.get_full_year() as usize,
        month: now.get_month() as usize + 1,
        day: now.get_date() as usize,
    }
}

/// Shows a message above every page until it is dismissed.
pub fn notify(message: &str) {
    if let Some(notice) = document().get_element_by_id("notice") {
        notice.first_child().inspect(|words| words.set_text_content(Some(message)));
        _ = notice.remove_attribute("hidden");
    }
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Primrose"));
}

/// Moves the focus to the first element that matches, without scrolling to it.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.unchecked_ref::<web_sys::HtmlElement>().focus_with_options(&options);
    }
}

/// Puts the focus somewhere useful if the element that had it has just left the page.
pub fn rescue_focus(selector: &str) {
    if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
        focus(selector);
    }
}
