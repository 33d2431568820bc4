//! Handing a link to someone: Web Share, else the clipboard, else text to select. A file can go
//! only by Web Share.

use gloo::file::File;
use js_sys::{Array, Reflect};
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

#[derive(Clone, PartialEq)]
pub enum ShareResult {
    /// The share sheet did its work, or the user closed it.
    Done,
    Copied,
    /// Nothing worked, so the user must copy this.
    ByHand(String),
}

pub async fn share(line: &str, link: &str) -> ShareResult {
    let navigator = gloo::utils::window().navigator();
    if navigator_has("share") {
        let data = ShareData::new();
        data.set_text(line);
        data.set_url(link);
        let Err(error) = JsFuture::from(navigator.share_with_data(&data)).await else {
            return ShareResult::Done;
        };
        if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") {
            return ShareResult::Done;
        }
    }
    let text = if line.is_empty() { link.to_owned() } else { format!("{line}\n{link}") };
    copy(text).await
}

pub async fn copy(text: String) -> ShareResult {
    let navigator = gloo::utils::window().navigator();
    if navigator_has("clipboard")
        && JsFuture::from(navigator.clipboard().write_text(&text)).await.is_ok()
    {
        return ShareResult::Copied;
    }
    ShareResult::ByHand(text)
}

pub fn can_share_file(file: &File) -> bool {
    navigator_has("canShare")
        && gloo::utils::window().navigator().can_share_with_data(&data_of(file))
}

/// The file is saved already, so nothing is lost if the sheet is closed or refused.
pub async fn share_file(file: File) {
    _ = JsFuture::from(gloo::utils::window().navigator().share_with_data(&data_of(&file))).await;
}

fn data_of(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(file)));
    data
}

fn navigator_has(name: &str) -> bool {
    let navigator = gloo::utils::window().navigator();
    Reflect::get(&navigator, &name.into()).is_ok_and(|member| member.is_truthy())
}
