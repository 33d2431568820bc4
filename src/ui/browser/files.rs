//! Files coming in and going out, and printing.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlElement, HtmlInputElement};

use super::bitmap::BlobUrl;
use super::pace::Pace;
use crate::Invalid;
use crate::graph::read::{check_length, decode};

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

/// The text of the file chosen in an input, or `None` if none was.
pub async fn read_chosen(choice: &Event) -> Option<Result<String, Invalid>> {
    let input: HtmlInputElement = choice.target()?.unchecked_into();
    let file = input.files()?.get(0)?;
    // Otherwise choosing the same file again, after mending it, would do nothing.
    input.set_value("");
    if let Err(too_large) = check_length(file.size() as u64) {
        return Some(Err(too_large));
    }
    Some(match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => decode(&Uint8Array::new(&buffer).to_vec()),
        Err(_) => Err(Invalid("The browser could not read that file.".to_owned())),
    })
}

pub fn print() {
    _ = gloo::utils::window().print();
}
