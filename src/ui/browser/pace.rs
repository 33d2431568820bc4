//! Long work in slices, so that the tab keeps answering.

use std::pin::Pin;
use std::rc::{Rc, Weak};

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;

const SLICE_MILLISECONDS: f64 = 40.0;

/// Work under way. Dropping this stops the work at its next breath.
pub struct Task {
    _wanted: Rc<()>,
}

pub struct Pace {
    wanted: Weak<()>,
    slice_began: f64,
}

pub type Work = Pin<Box<dyn Future<Output = Option<()>>>>;

impl Task {
    pub fn start(work: impl FnOnce(Pace) -> Work) -> Self {
        let wanted = Rc::new(());
        // A slice that is already over lets the page paint before the work begins.
        spawn(work(Pace { wanted: Rc::downgrade(&wanted), slice_began: 0.0 }));
        Self { _wanted: wanted }
    }
}

pub fn spawn(work: Work) {
    wasm_bindgen_futures::spawn_local(async { _ = work.await });
}

impl Pace {
    /// Gives the browser a turn if the slice is used up. `None` means stop.
    pub async fn breathe(&mut self) -> Option<()> {
        if Date::now() - self.slice_began > SLICE_MILLISECONDS {
            TimeoutFuture::new(0).await;
            self.slice_began = Date::now();
        }
        self.wanted.upgrade().map(drop)
    }
}
