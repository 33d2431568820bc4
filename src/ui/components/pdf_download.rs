//! The button that makes a PDF and the files that go with it, with their progress and their result.

use gloo::file::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Button, Menu, MenuItem, icons};
use crate::app::jobs::JobError;
use crate::app::print_job::{PrintFile, PrintJob};
use crate::ui::browser::tasks::{self, Task};
use crate::ui::browser::worker::Worker;
use crate::ui::browser::{self, files, focus, share};
use crate::ui::hooks::use_effect_on_change;

const NOT_MADE: &str =
    "The file could not be made. Check the connection and try again, or use Print.";
const AFTER_A_REFUSAL: &str = "Change the words, or use Print, which can save a PDF too.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub job: PrintJob,
    /// Whether this is what the page is for.
    #[prop_or_default]
    pub primary: bool,
    /// The other files that a menu offers, each with its label.
    #[prop_or_default]
    pub others: Vec<(&'static str, PrintJob)>,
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
    /// The job, its file, and a remark about it for the user.
    Saved(PrintJob, File, String),
    /// Why there is no file, and whether Print would give the same.
    Refused(String, bool),
}

#[component]
pub fn PdfDownload(Props { job, primary, others, children }: &Props) -> Html {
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
    let start = use_callback(is_working, {
        let state = state.setter();
        move |job, is_working| {
            if !is_working {
                task.replace(Some(tasks::spawn(download(job, state.clone()))));
            }
        }
    });
    let starting = |job: &PrintJob| {
        let job = job.clone();
        start.reform(move |_: MouseEvent| job.clone())
    };

    let message = match &*state {
        PdfState::Idle => Html::default(),
        PdfState::Working { done, total } => html! {
            <div class="news">
                <progress aria-label="Making the file" value={done.to_string()} max={total.to_string()} />
                <Button label="Cancel" onclick={cancel.reform(|_| ())} />
            </div>
        },
        PdfState::Saved(done, file, remark) => {
            let sent = file.clone();
            let send = move |_| spawn_local(share::share_file(sent.clone()));
            // A book is no use to a printer without its cover, so that is offered next.
            let cover = others.iter().find(|(_, job)| matches!(job, PrintJob::Cover { .. }));
            html! {
                <div class="news">
                    <p class="muted">{format!("Saved {}. {remark}", file.name())}</p>
                    if share::can_share_file(file) {
                        <Button label={if matches!(done, PrintJob::Archive { .. }) { "Send the ZIP" } else { "Send the PDF" }} icon={icons::SHARE} onclick={send} />
                    }
                    if let Some((label, cover)) = cover && done == job {
                        <Button label={*label} onclick={starting(cover)} />
                    }
                </div>
            }
        }
        PdfState::Refused(why, can_print) => html! {
            <div class="news">
                <p class="problem" role="alert">{why}</p>
                if *can_print {
                    <Button label="Print instead" icon={icons::PRINT} onclick={|_| browser::print()} />
                }
            </div>
        },
    };
    html! {
        <div class="pdf">
            <div class={if *primary { "tools" } else { "chips" }}>
                <Button label="Download PDF" icon={icons::DOWNLOAD} primary={*primary} disabled={is_working} onclick={starting(job)} />
                {children.clone()}
                if !others.is_empty() {
                    <Menu label="More">
                        for (label, job) in others {
                            <MenuItem label={*label} disabled={is_working} onclick={starting(job)} />
                        }
                    </Menu>
                }
            </div>
            <div aria-live="polite">{message}</div>
        </div>
    }
}

async fn download(job: PrintJob, state: UseStateSetter<PdfState>) {
    let on_progress = |done, total| state.set(PdfState::Working { done, total });
    on_progress(0, 1);
    // The job has a worker of its own, so that its memory goes when the file is made or given up.
    let result = Worker::default().run_with_progress(job.clone(), &on_progress).await;
    state.set(match result {
        Ok(file) => save(job, file),
        Err(JobError::Refused(why)) if matches!(job, PrintJob::Cover { .. }) => {
            PdfState::Refused(why.to_string(), false)
        }
        Err(JobError::Refused(why)) => PdfState::Refused(format!("{why} {AFTER_A_REFUSAL}"), true),
        Err(JobError::WorkerFailed) => PdfState::Refused(NOT_MADE.to_owned(), true),
    });
}

fn save(job: PrintJob, PrintFile { name, remark, bytes }: PrintFile) -> PdfState {
    let kind =
        if matches!(job, PrintJob::Archive { .. }) { "application/zip" } else { "application/pdf" };
    let file = File::new_with_options(&name, &*bytes, Some(kind), None);
    match files::download((*file).clone().into(), &name) {
        Some(()) => PdfState::Saved(job, file, remark.unwrap_or_default()),
        None => PdfState::Refused(NOT_MADE.to_owned(), true),
    }
}
