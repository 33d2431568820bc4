//! The button that saves everything that is stored as one file.

use gloo::file::Blob;
use yew::prelude::*;

use super::{Button, icons};
use crate::app::backup;
use crate::app::jobs::ExportSaves;
use crate::ui::browser::worker::Worker;
use crate::ui::browser::{device, files};
use crate::ui::hooks::use_latest;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Receives a sentence that says what was saved, or why nothing was.
    pub on_done: Callback<Result<String, String>>,
}

#[component]
pub fn ExportButton(Props { on_done }: &Props) -> Html {
    let on_done = on_done.clone();
    let onclick = use_latest(move |_| {
        let on_done = on_done.clone();
        async move { on_done.emit(export().await) }
    });
    html! { <Button label="Export" icon={icons::DOWNLOAD} {onclick} /> }
}

async fn export() -> Result<String, String> {
    let job = ExportSaves(backup::contents(&*device().store));
    let text = Worker::default().run(job).await.map_err(|_| backup::NO_WORKER)?;
    let name = backup::file_name(&device());
    let blob = Blob::new_with_options(&*text, Some("application/json"));
    files::download(blob.into(), &name).ok_or("This browser could not make the file.")?;
    Ok(format!("Saved {name}."))
}
