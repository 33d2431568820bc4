//! The long work of a lesson: the worker's jobs, and the steps on a large graph.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::jobs::{Job, JobResult, ReadGraph};
use crate::app::learn::{Action, Learn, LearnJobs};
use crate::gradual::{Pace, Progress};
use crate::lesson::{NO_STEPS_YET, work_out};
use crate::ui::browser::tasks;
use crate::ui::browser::worker::Worker;
use crate::ui::hooks::{UseSharedHandle, use_latest, use_task};

/// After each render, hands the worker whatever the lesson has for it.
#[hook]
pub fn use_jobs(learn: &UseSharedHandle<Learn>) {
    let worker = use_memo((), |()| Worker::default());
    let on_action = learn.callback(Learn::act);
    let decode_file = use_job(worker.clone(), on_action.reform(Action::Decoded));
    let check_answer = use_job(worker.clone(), on_action.reform(Action::Checked));
    let read_graph = use_latest(move |job| read_and_unpack(job, worker.clone(), on_action.clone()));
    let learn = learn.clone();
    use_effect(move || {
        let LearnJobs { decode, read, check } = learn.take(Learn::take_jobs);
        if let Some(job) = decode {
            decode_file.emit(job);
        }
        if let Some(job) = read {
            read_graph.emit(job);
        }
        if let Some(job) = check {
            check_answer.emit(job);
        }
    });
}

#[hook]
fn use_job<J: Job>(worker: Rc<Worker>, on_result: Callback<JobResult<J>>) -> Callback<J> {
    use_latest(move |job| {
        let worker = worker.clone();
        let on_result = on_result.clone();
        async move { on_result.emit(worker.run(job).await) }
    })
}

async fn read_and_unpack(job: ReadGraph, worker: Rc<Worker>, on_action: Callback<Action>) {
    let result = match worker.run(job).await {
        Ok(graph) => {
            // Receiving a large graph takes a while, so the browser gets a turn first.
            tasks::pause().await;
            Ok(tasks::in_slices(async |pace: &Pace| graph.unpack(pace).await, |_| ()).await)
        }
        Err(error) => Err(error),
    };
    on_action.emit(Action::Read(result));
}

/// Works out the steps that a large graph lacks. Until it has them all, gives the progress.
#[hook]
pub fn use_steps(learn: &UseSharedHandle<Learn>) -> Option<Progress> {
    let missing = learn.borrow().lesson.missing_runs();
    let progress = use_state(|| NO_STEPS_YET);
    let on_progress = progress.setter();
    let on_runs = learn.callback(|learn, runs| learn.lesson.take_runs(runs));
    use_task(missing.clone(), async move |missing| {
        if missing.is_empty() {
            return;
        }
        // Making a large graph has just taken a while, so the browser gets a turn first.
        tasks::pause().await;
        let work = async |pace: &Pace| work_out(missing, pace).await;
        on_runs.emit(tasks::in_slices(work, |progress| on_progress.set(progress)).await);
        on_progress.set(NO_STEPS_YET);
    });
    if missing.is_empty() { None } else { Some(*progress) }
}
