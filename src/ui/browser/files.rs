//! Reading the user's files, and giving them files to download.

use gloo::file::futures::read_as_bytes;
use gloo::file::{File, ObjectUrl};
use gloo::timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, DragEvent, Event, HtmlElement, HtmlInputElement,
};

use super::tasks::in_slices;
use crate::gradual::Pace;
use crate::{ErrorKind, Invalid};

/// Some browsers read a download's data only once the user has said where to save it.
const DOWNLOAD_KEPT_MILLISECONDS: u32 = 120_000;

/// Hands the pieces to the browser one by one, because wasm would never free their joined text.
pub async fn text_blob(pieces: impl Iterator<Item = String>, media_type: &str) -> Option<Blob> {
    let parts = Array::new();
    let write = async |pace: &Pace| {
        for (done, piece) in pieces.enumerate() {
            parts.push(&piece.into());
            pace.pause("Writing the file", done, done).await;
        }
    };
    in_slices(write, |_| ()).await;
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&parts, &options).ok()
}

pub fn download(blob: Blob, name: &str) -> Option<()> {
    let url = ObjectUrl::from(blob);
    let link: HtmlElement = gloo::utils::document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Timeout::new(DOWNLOAD_KEPT_MILLISECONDS, move || drop(url)).forget();
    Some(())
}

pub fn download_csv(text: &str, name: &str) {
    download(gloo::file::Blob::new_with_options(text, Some("text/csv")).into(), name);
}

pub fn take_chosen(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0)?;
    // Otherwise choosing the same file again, after mending it, would do nothing.
    input.set_value("");
    Some(file.into())
}

/// The first file of a paste or a drop.
pub fn pasted_or_dropped(event: &Event) -> Option<File> {
    let pasted = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
    let data = pasted.or_else(|| event.dyn_ref().and_then(DragEvent::data_transfer))?;
    Some(data.files()?.get(0)?.into())
}

/// A file that `check_length` refuses is not read at all.
pub async fn read(
    file: &File,
    check_length: fn(u64) -> Result<(), Invalid>,
) -> Result<Vec<u8>, Invalid> {
    check_length(file.size())?;
    let bytes = read_as_bytes(file).await;
    bytes.map_err(|_| ErrorKind::Malformed.because("The browser could not read that file."))
}
