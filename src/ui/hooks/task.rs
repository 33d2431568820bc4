//! Results that take a while.

use std::cell::OnceCell;
use std::rc::Rc;

use futures::FutureExt;
use yew::prelude::*;

use crate::maze::{Growth, Maze, MazePlan};
use crate::ui::browser::tasks::{self, TimeSlices};

/// So few take less than a frame, and need no notice that work is under way.
const CELLS_AT_ONCE: usize = 25_000;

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

/// Grows a maze without freezing the page.
#[hook]
pub fn use_maze(plan: &MazePlan) -> Option<Rc<Maze>> {
    use_task(plan.clone(), async |plan| {
        if plan.spec().size.grid().cell_count() <= CELLS_AT_ONCE {
            return Rc::new(plan.grow());
        }
        tasks::pause().await;
        let mut slices = TimeSlices::default();
        let mut growth = Growth::new(&plan);
        while growth.advance(CELLS_AT_ONCE) {
            slices.pause_if_due().await;
        }
        Rc::new(growth.finish())
    })
}
