//! Exporting everything that is stored as one file, and importing such a file.

use gloo::file::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::app::backup;
use crate::app::jobs::{Job, Outcome, WorkerFailed};
use crate::ui::browser::{device, files};
use crate::ui::components::{ExportButton, FileButton, Folded};
use crate::ui::hooks::use_worker;

const PURPOSE: &str = "Your games, results, graphs and classes are only in this browser, and Safari \
                       erases them after a week without a visit. Export a file to keep them, or to \
                       move them to another device. Importing adds to what is here.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_import: Callback<()>,
}

#[component]
pub fn Backup(Props { on_import }: &Props) -> Html {
    let news = use_state(|| None::<Result<String, String>>);
    let send = use_worker(Callback::from({
        let news = news.setter();
        let on_import = on_import.clone();
        move |outcome| {
            news.set(Some(finish(outcome)));
            on_import.emit(());
        }
    }));
    let on_export = use_callback(news.setter(), |done, news| news.set(Some(done)));
    let import = use_callback((send, news.setter()), |file: File, (send, news)| {
        let send = send.clone();
        let news = news.clone();
        news.set(None);
        spawn_local(async move {
            match files::read(&file, backup::check_length).await {
                Ok(file) => {
                    send.emit(Job::Import { stored: backup::contents(&*device().store), file })
                }
                Err(refusal) => news.set(Some(Err(refusal.message))),
            }
        });
    });
    html! {
        <div class="backup">
            <Folded label="Export or import your saves">
                <p class="muted">{PURPOSE}</p>
                <div class="row centred">
                    <ExportButton on_done={on_export} />
                    <FileButton label="Import" on_file={import} />
                </div>
                <div aria-live="polite">
                    if let Some(Ok(done)) = &*news {
                        <p>{done}</p>
                    } else if let Some(Err(why)) = &*news {
                        <p class="problem" role="alert">{format!("{why} Nothing was changed.")}</p>
                    }
                </div>
            </Folded>
        </div>
    }
}

/// Says what was done, or why it was not.
fn finish(outcome: Result<Outcome, WorkerFailed>) -> Result<String, String> {
    match outcome {
        Ok(Outcome::Imported(additions)) => {
            additions?.apply(&*device().store).map_err(|why| why.message)
        }
        _ => Err(backup::NO_WORKER.to_owned()),
    }
}
