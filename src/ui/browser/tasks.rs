//! Long work on the page's own thread, in slices, so that the tab keeps answering.

use std::pin::{Pin, pin};

use futures::FutureExt;
use futures::future::RemoteHandle;
use gloo::timers::future::TimeoutFuture;
use js_sys::Date;

use crate::gradual::{Pace, Progress};

const SLICE_MILLISECONDS: f64 = 40.0;

/// Work under way. Dropping this stops it at its next pause.
pub type Task = RemoteHandle<()>;

pub fn spawn(work: impl Future<Output = ()> + 'static) -> Task {
    // Boxing lets every task share one copy of the code that polls it.
    let (work, task) = work.boxed_local().remote_handle();
    wasm_bindgen_futures::spawn_local(work);
    task
}

/// Gives the browser a turn.
pub async fn pause() {
    TimeoutFuture::new(0).await;
}

/// Does the work, and gives the browser a turn after each slice of it.
pub async fn in_slices<T>(work: impl AsyncFnOnce(&Pace) -> T, on_progress: impl Fn(Progress)) -> T {
    let pace = Pace::default();
    let mut work = pin!(work(&pace));
    loop {
        if let Some(output) = work_for(SLICE_MILLISECONDS, work.as_mut()) {
            return output;
        }
        on_progress(pace.progress.get());
        pause().await;
    }
}

/// Goes on until the work is done, or until its first pause after the time is up.
pub fn work_for<Work: Future>(milliseconds: f64, mut work: Pin<&mut Work>) -> Option<Work::Output> {
    let deadline = Date::now() + milliseconds;
    loop {
        let output = work.as_mut().now_or_never();
        if output.is_some() || Date::now() > deadline {
            return output;
        }
    }
}
