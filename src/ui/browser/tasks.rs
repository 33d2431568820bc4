//! Long work on the page's own thread, in slices, so that the tab keeps answering.

use std::pin::pin;

use futures::FutureExt;
use futures::future::RemoteHandle;
use gloo::timers::future::TimeoutFuture;
use js_sys::Date;

const SLICE_MILLISECONDS: f64 = 40.0;

/// Work under way. Dropping this stops it at its next pause.
pub type Task = RemoteHandle<()>;

pub fn spawn(work: impl Future<Output = ()> + 'static) -> Task {
    let (work, task) = work.remote_handle();
    wasm_bindgen_futures::spawn_local(work);
    task
}

/// Gives the browser a turn.
pub async fn pause() {
    TimeoutFuture::new(0).await;
}

/// Does work that has a `Pace`, and gives the browser a turn whenever one is due.
pub async fn in_slices<Work: Future>(work: Work, after_turn: impl Fn()) -> Work::Output {
    let mut work = pin!(work);
    let mut slices = TimeSlices::default();
    loop {
        if let Some(output) = work.as_mut().now_or_never() {
            return output;
        }
        if slices.pause_if_due().await {
            after_turn();
        }
    }
}

pub struct TimeSlices {
    slice_began: f64,
}

impl Default for TimeSlices {
    fn default() -> Self {
        Self { slice_began: Date::now() }
    }
}

impl TimeSlices {
    pub fn is_pause_due(&self) -> bool {
        Date::now() - self.slice_began > SLICE_MILLISECONDS
    }

    /// Says whether it paused.
    pub async fn pause_if_due(&mut self) -> bool {
        let is_due = self.is_pause_due();
        if is_due {
            pause().await;
            self.slice_began = Date::now();
        }
        is_due
    }
}
