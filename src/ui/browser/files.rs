//! Files going out: downloads and printing.

use gloo::timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlElement};

use super::bitmap::BlobUrl;
use super::pace::Pace;

pub async fn text_blob(
    pieces: &mut dyn Iterator<Item = String>,
    media_type: &str,
    pace: &mut Pace,
) -> Option<Blob> {
    let parts = Array::new();
    for piece in pieces {
        parts.push(&piece.into());
        pace.breathe().await?;
    }
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&parts, &options).ok()
}

pub fn download(blob: &Blob, name: &str) -> Option<()> {
    let url = BlobUrl::new(blob)?;
    let link = gloo::utils::document().create_element("a").ok()?;
    link.set_attribute("href", &url.0).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_ref::<HtmlElement>().click();
    // Some browsers read the data only once the user has said where to save it.
    Timeout::new(120_000, move || drop(url)).forget();
    Some(())
}

pub fn print() {
    _ = gloo::utils::window().print();
}
