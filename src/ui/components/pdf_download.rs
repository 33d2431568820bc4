//! The button that makes a PDF, with its progress and its result.

use gloo::file::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Button, icons};
use crate::app::jobs::JobError;
use crate::app::pdf::{PdfFile, PdfJob};
use crate::ui::browser::tasks::{self, Task};
use crate::ui::browser::worker::Worker;
use crate::ui::browser::{self, files, focus, share};
use crate::ui::hooks::use_effect_on_change;

const NOT_MADE: &str =
    "The PDF could not be made. Check the connection and try again, or use Print.";
const AFTER_A_REFUSAL: &str = "Change the words, or use Print, which can save a PDF too.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub job: PdfJob,
    /// Other buttons for the same row.
    #[prop_or_default]
    pub children: Html,
}

enum PdfState {
    Idle,
    Working {
        done: usize,
        total: usize,
    },
    /// The file, and a remark about it for the user.
    Saved(File, String),
    Refused(String),
}

#[component]
pub fn PdfDownload(Props { job, children }: &Props) -> Html {
    let state = use_state(|| PdfState::Idle);
    let task = use_mut_ref(|| None::<Task>);
    let cancel = use_callback((), {
        let state = state.setter();
        let task = task.clone();
        move |(), ()| {
            task.take();
            state.set(PdfState::Idle);
        }
    });
    use_effect_on_change(job.clone(), {
        let cancel = cancel.clone();
        move |_| cancel.emit(())
    });
    let is_working = matches!(*state, PdfState::Working { .. });
    use_effect_on_change(is_working, |&is_working| {
        if !is_working {
            focus::reveal(".news button");
        }
    });
    let start = use_callback((job.clone(), is_working), {
        let state = state.setter();
        move |_, (job, is_working)| {
            if !is_working {
                task.replace(Some(tasks::spawn(download(job.clone(), state.clone()))));
            }
        }
    });

    let message = match &*state {
        PdfState::Idle => Html::default(),
        PdfState::Working { done, total } => html! {
            <div class="news">
                <progress aria-label="Making the PDF" value={done.to_string()} max={total.to_string()} />
                <Button label="Cancel" onclick={cancel.reform(|_| ())} />
            </div>
        },
        PdfState::Saved(file, remark) => {
            let sent = file.clone();
            let send = move |_| spawn_local(share::share_file(sent.clone()));
            html! {
                <div class="news">
                    <p class="muted">{format!("Saved {}. {remark}", file.name())}</p>
                    if share::can_share_file(file) {
                        <Button label="Send the PDF" icon={icons::SHARE} onclick={send} />
                    }
                </div>
            }
        }
        PdfState::Refused(why) => html! {
            <div class="news">
                <p class="problem" role="alert">{why}</p>
                <Button label="Print instead" icon={icons::PRINT} onclick={|_| browser::print()} />
            </div>
        },
    };
    html! {
        <div class="pdf">
            <div class="chips">
                <Button label="Download PDF" icon={icons::DOWNLOAD} disabled={is_working} onclick={start} />
                {children.clone()}
            </div>
            <div aria-live="polite">{message}</div>
        </div>
    }
}

async fn download(job: PdfJob, state: UseStateSetter<PdfState>) {
    let on_progress = |done, total| state.set(PdfState::Working { done, total });
    on_progress(0, 1);
    // The job has a worker of its own, so that its memory goes when the file is made or given up.
    let result = Worker::default().run_with_progress(job, &on_progress).await;
    state.set(match result {
        Ok(file) => save(file),
        Err(JobError::Refused(why)) => PdfState::Refused(format!("{why} {AFTER_A_REFUSAL}")),
        Err(JobError::WorkerFailed) => PdfState::Refused(NOT_MADE.to_owned()),
    });
}

fn save(PdfFile { name, remark, bytes }: PdfFile) -> PdfState {
    let file = File::new_with_options(&name, &*bytes, Some("application/pdf"), None);
    match files::download((*file).clone().into(), &name) {
        Some(()) => PdfState::Saved(file, remark.unwrap_or_default()),
        None => PdfState::Refused(NOT_MADE.to_owned()),
    }
}
