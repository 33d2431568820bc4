//! Exporting everything that is stored as one file, and importing such a file.

use gloo::file::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::app::backup;
use crate::app::jobs::{ImportSaves, JobError};
use crate::ui::browser::worker::Worker;
use crate::ui::browser::{device, files};
use crate::ui::components::{ExportButton, FileButton, Folded};

const PURPOSE: &str = "Your games, results, graphs and classes are only in this browser, and Safari \
                       erases them after a week without a visit. Export a file to keep them, or to \
                       move them to another device. Importing adds to what is here.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_import: Callback<()>,
}

#[component]
pub fn Backup(Props { on_import }: &Props) -> Html {
    let message = use_state(|| None::<Result<String, String>>);
    let on_export = use_callback(message.setter(), |done, message| message.set(Some(done)));
    let on_file =
        use_callback((message.setter(), on_import.clone()), |file, (message, on_import)| {
            let message = message.clone();
            let on_import = on_import.clone();
            message.set(None);
            spawn_local(async move {
                message.set(Some(import(file).await));
                on_import.emit(());
            });
        });
    html! {
        <div class="backup">
            <Folded label="Export or import your saves">
                <p class="muted">{PURPOSE}</p>
                <div class="row centred">
                    <ExportButton on_done={on_export} />
                    <FileButton label="Import" {on_file} />
                </div>
                <div aria-live="polite">
                    if let Some(Ok(done)) = &*message {
                        <p>{done}</p>
                    } else if let Some(Err(why)) = &*message {
                        <p class="problem" role="alert">{format!("{why} Nothing was changed.")}</p>
                    }
                </div>
            </Folded>
        </div>
    }
}

/// Says what was done, or why it was not.
async fn import(file: File) -> Result<String, String> {
    let file = files::read(&file, backup::check_length).await.map_err(|why| why.message)?;
    let job = ImportSaves { stored: backup::contents(&*device().store), file };
    match Worker::default().run(job).await {
        Ok(additions) => additions.apply(&*device().store).map_err(|why| why.message),
        Err(JobError::Refused(why)) => Err(why.message),
        Err(JobError::WorkerFailed) => Err(backup::NO_WORKER.to_owned()),
    }
}
