//! The button that saves everything that is stored as one file.

use gloo::file::Blob;
use yew::prelude::*;

use super::{Button, icons};
use crate::app::backup;
use crate::app::jobs::{Job, Outcome};
use crate::ui::browser::{device, files};
use crate::ui::hooks::use_worker;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Hears what was saved, or why nothing was.
    pub on_done: Callback<Result<String, String>>,
}

#[component]
pub fn ExportButton(Props { on_done }: &Props) -> Html {
    let send = use_worker(on_done.reform(|outcome| match outcome {
        Ok(Outcome::Exported(text)) => download(&text),
        _ => Err(backup::NO_WORKER.to_owned()),
    }));
    let onclick = send.reform(|_| Job::Export(backup::contents(&*device().store)));
    html! { <Button label="Export" icon={icons::DOWNLOAD} {onclick} /> }
}

fn download(text: &str) -> Result<String, String> {
    let name = backup::file_name(&device());
    let blob = Blob::new_with_options(text, Some("application/json"));
    files::download(blob.into(), &name).ok_or("This browser could not make the file.")?;
    Ok(format!("Saved {name}."))
}
