//! Text that the browser knows more about than the page can afford to.

use js_sys::JsString;

/// With each accent joined to its letter, as it is in a graph's names.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}
