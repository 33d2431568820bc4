//! Results that take a while.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use futures::FutureExt;
use yew::prelude::*;

use crate::gradual::{Pace, Progress};
use crate::ui::browser::tasks;

/// Returns `None` until the work is done. Work that never pauses is done at once. Unlike Yew's
/// `use_future_with`, this stops the work when `input` changes or the component goes.
#[hook]
pub fn use_task<Input, Work>(
    input: Input,
    start: impl FnOnce(Input) -> Work,
) -> Option<Work::Output>
where
    Input: Clone + PartialEq + 'static,
    Work: Future<Output: Clone> + 'static,
{
    let render = use_force_update();
    let started = use_memo(input, |input| {
        let mut work = Box::pin(start(input.clone()));
        if let Some(output) = work.as_mut().now_or_never() {
            return (Rc::new(OnceCell::from(output)), None);
        }
        let output = Rc::new(OnceCell::new());
        let later = output.clone();
        let task = tasks::spawn(async move {
            _ = later.set(work.await);
            render.force_update();
        });
        (output, Some(task))
    });
    let (output, _task) = &*started;
    output.get().cloned()
}

/// Does the work in slices, so that the page keeps answering. Until it is done, gives its progress.
#[hook]
pub fn use_gradual<Input, Output>(
    input: Input,
    work: impl AsyncFnOnce(Input, &Pace) -> Output + 'static,
) -> Result<Output, Progress>
where
    Input: Clone + PartialEq + 'static,
    Output: Clone + 'static,
{
    // The first slice runs during this render, which must already show its progress.
    let progress = use_memo((), |()| Cell::new(Progress::default()));
    let render = use_force_update();
    let on_progress = {
        let progress = progress.clone();
        move |latest| {
            progress.set(latest);
            render.force_update();
        }
    };
    let output = use_task(input, async move |input| {
        let work = async move |pace: &Pace| work(input, pace).await;
        tasks::in_slices(work, on_progress).await
    });
    output.ok_or(progress.get())
}

/// Returns a callback that starts a task and stops the previous one, so no stale result arrives.
#[hook]
pub fn use_latest<Input, Work>(start: impl Fn(Input) -> Work + 'static) -> Callback<Input>
where
    Input: 'static,
    Work: Future<Output = ()> + 'static,
{
    let task = use_mut_ref(|| None);
    Callback::from(move |input| *task.borrow_mut() = Some(tasks::spawn(start(input))))
}
