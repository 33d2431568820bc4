//! The button that makes a PDF, and what becomes of it.

use gloo::file::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Button, icons};
use crate::app::jobs::{Job, Outcome, WorkerFailed};
use crate::app::press::{Order, Pressing, Progress};
use crate::ui::browser::tasks::{self, Task};
use crate::ui::browser::worker::Worker;
use crate::ui::browser::{self, files, focus, share};
use crate::ui::hooks::use_effect_on_change;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub order: Order,
    /// Other buttons for the same row.
    #[prop_or_default]
    pub children: Html,
}

enum State {
    Idle,
    Working(Progress),
    /// With what the user should know of it.
    Saved(File, String),
    Refused(String),
}

#[component]
pub fn PdfDownload(Props { order, children }: &Props) -> Html {
    let state = use_state(|| State::Idle);
    let task = use_mut_ref(|| None::<Task>);
    let cancel = use_callback((), {
        let state = state.setter();
        let task = task.clone();
        move |(), ()| {
            task.take();
            state.set(State::Idle);
        }
    });
    use_effect_on_change(order.clone(), {
        let cancel = cancel.clone();
        move |_| cancel.emit(())
    });
    let is_working = matches!(*state, State::Working(_));
    use_effect_on_change(is_working, |&is_working| {
        if !is_working {
            focus::reveal(".news button");
        }
    });
    let start = use_callback((order.clone(), is_working), {
        let state = state.setter();
        move |_, (order, is_working)| {
            if !is_working {
                task.replace(Some(tasks::spawn(download(order.clone(), state.clone()))));
            }
        }
    });

    let news = match &*state {
        State::Idle => Html::default(),
        State::Working(Progress { done, total }) => html! {
            <div class="news">
                <progress aria-label="Making the PDF" value={done.to_string()} max={total.to_string()} />
                <Button label="Cancel" onclick={cancel.reform(|_| ())} />
            </div>
        },
        State::Saved(file, remark) => {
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
        State::Refused(why) => html! {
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
            <div aria-live="polite">{news}</div>
        </div>
    }
}

async fn download(order: Order, state: UseStateSetter<State>) {
    let failure = "The PDF could not be made. Check the connection and try again, or use Print.";
    state.set(State::Working(Progress { done: 0, total: 1 }));
    state.set(press(order, &state).await.unwrap_or_else(|_| State::Refused(failure.to_owned())));
}

/// A worker of its own, so that its memory goes when the file is made or given up.
async fn press(order: Order, state: &UseStateSetter<State>) -> Result<State, WorkerFailed> {
    let mut worker = Worker::load().await?;
    let mut job = Job::StartPdf(order);
    loop {
        let Outcome::Pressed(pressing) = worker.run(job).await? else { return Err(WorkerFailed) };
        match pressing {
            Ok(Pressing::UnderWay(progress)) => state.set(State::Working(progress)),
            Ok(Pressing::Done { name, remark, bytes }) => {
                let file = File::new_with_options(&name, &*bytes, Some("application/pdf"), None);
                files::download((*file).clone().into(), &name).ok_or(WorkerFailed)?;
                return Ok(State::Saved(file, remark.unwrap_or_default()));
            }
            Err(why) => {
                let advice = "Change the words, or use Print, which can save a PDF too.";
                return Ok(State::Refused(format!("{why} {advice}")));
            }
        }
        job = Job::ContinuePdf;
    }
}
