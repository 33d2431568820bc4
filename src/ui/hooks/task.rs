//! Results that take a while.

use std::cell::OnceCell;
use std::rc::Rc;

use futures::FutureExt;
use yew::prelude::*;

use crate::gradual::{Headway, Pace};
use crate::ui::browser::tasks;

/// `None` until the work is done; work that never pauses is done at once. Unlike Yew's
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

/// Does the work in slices, so that the page keeps answering. Until it is done, gives its headway.
#[hook]
pub fn use_gradual<Input, Output>(
    input: Input,
    work: impl AsyncFnOnce(Input, &Pace) -> Output + 'static,
) -> Result<Output, Headway>
where
    Input: Clone + PartialEq + 'static,
    Output: Clone + 'static,
{
    let pace = use_memo((), |()| Pace::default());
    let render = use_force_update();
    let watched = pace.clone();
    let output = use_task(input, async move |input| {
        tasks::in_slices(work(input, &pace), || render.force_update()).await
    });
    output.ok_or(watched.headway.get())
}
