//! A page's line to the worker, which is fetched for the first job and ends with the page.

use futures::StreamExt;
use futures::channel::mpsc;
use yew::prelude::*;

use crate::app::jobs::{Job, Outcome, WorkerFailed};
use crate::gradual::Pace;
use crate::ui::browser::tasks;
use crate::ui::browser::worker::Worker;

/// Every job gets one outcome, in order.
#[hook]
pub fn use_worker(on_outcome: Callback<Result<Outcome, WorkerFailed>>) -> Callback<Job> {
    let line = use_memo((), |()| {
        let (sender, mut jobs) = mpsc::unbounded();
        let task = tasks::spawn(async move {
            let mut worker = None;
            while let Some(job) = jobs.next().await {
                on_outcome.emit(run(&mut worker, job).await);
            }
        });
        (Callback::from(move |job| _ = sender.unbounded_send(job)), task)
    });
    let (send, _task) = &*line;
    send.clone()
}

/// A worker that fails is not kept, so the next job tries a new one.
async fn run(kept: &mut Option<Worker>, job: Job) -> Result<Outcome, WorkerFailed> {
    let mut worker = match kept.take() {
        Some(worker) => worker,
        None => Worker::load().await?,
    };
    let reply = worker.run(job).await?;
    *kept = Some(worker);
    // Receiving a large reply is work enough for one turn.
    tasks::pause().await;
    Ok(tasks::in_slices(reply.unpack(&Pace::default()), || ()).await)
}
