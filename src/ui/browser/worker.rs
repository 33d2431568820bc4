//! The worker that runs jobs, and fetching it.

use std::cell::RefCell;
use std::pin::pin;
use std::rc::Rc;

use futures::channel::oneshot;
use futures::future::{Either, LocalBoxFuture, Shared, select, try_join};
use futures::{FutureExt, SinkExt, StreamExt};
use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::net::http::Request;
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ErrorEvent;
use yew_agent::Codec;
use yew_agent::prelude::*;
use yew_agent::reactor::ReactorBridge;

use super::tasks;
use crate::app::jobs::{AnyJob, Job, JobError, JobResult, unpack_result};
use crate::gradual::{Pace, Progress};

/// No page waits on the worker's thread, so it stops only often enough to move a progress bar.
const SLICE_MILLISECONDS: f64 = 200.0;

#[derive(Deserialize, Serialize)]
enum Report {
    Progress { done: usize, total: usize },
    Done(#[serde(with = "serde_bytes")] Vec<u8>),
}

/// Runs one job. Each job has a bridge of its own, and dropping that bridge cancels it.
#[reactor]
async fn JobRunner(mut scope: ReactorScope<AnyJob, Report>) {
    let Some(job) = scope.next().await else { return };
    let pace = Pace::default();
    let mut work = pin!(job.run(&pace));
    loop {
        if let Some(result) = tasks::work_for(SLICE_MILLISECONDS, work.as_mut()) {
            _ = scope.send(Report::Done(result)).await;
            // The reactor must outlast its last report, which another task passes on.
            scope.next().await;
            return;
        }
        let Progress { done, total, .. } = pace.progress.get();
        _ = scope.send(Report::Progress { done, total }).await;
        tasks::pause().await;
        let is_cancelled = scope.next().now_or_never().is_some();
        if is_cancelled {
            return;
        }
    }
}

/// The default codec explains its errors, which would add to every first visit.
struct Postcard;

impl Codec for Postcard {
    fn encode<Message: Serialize>(message: Message) -> JsValue {
        let bytes = postcard::to_allocvec(&message).expect("a message is plain data");
        Uint8Array::from(&bytes[..]).into()
    }

    fn decode<Message: DeserializeOwned>(bytes: JsValue) -> Message {
        postcard::from_bytes(&Uint8Array::from(bytes).to_vec()).expect("this build wrote it")
    }
}

/// Makes this thread the web app's worker.
pub fn start_worker() {
    JobRunner::registrar().encoding::<Postcard>().register();
}

/// A page's worker. It is fetched for the first job, and ends when this is dropped.
#[derive(Default)]
pub struct Worker(RefCell<Option<Starting>>);

/// Jobs that come while the files are on their way all wait for the same ones.
type Starting = Shared<LocalBoxFuture<'static, Option<Rc<Thread>>>>;

struct Thread {
    bridge: ReactorBridge<JobRunner>,
    _files: [ObjectUrl; 2],
}

impl Worker {
    pub async fn run<J: Job>(&self, job: J) -> JobResult<J> {
        self.run_with_progress(job, &|_, _| ()).await
    }

    /// `on_progress` hears how many steps are done, and how many there are.
    pub async fn run_with_progress<J: Job>(
        &self,
        job: J,
        on_progress: &dyn Fn(usize, usize),
    ) -> JobResult<J> {
        let Some(result) = self.exchange(job.into_any(), on_progress).await else {
            // The next job tries a new worker.
            self.0.take();
            return Err(JobError::WorkerFailed);
        };
        unpack_result::<J>(&result)
    }

    async fn exchange(&self, job: AnyJob, on_progress: &dyn Fn(usize, usize)) -> Option<Vec<u8>> {
        let start = || Thread::start().boxed_local().shared();
        let starting = self.0.borrow_mut().get_or_insert_with(start).clone();
        let mut bridge = starting.await?.bridge.fork();
        bridge.send_input(job);
        let mut crash = pin!(crash());
        loop {
            let Either::Left((report, _)) = select(bridge.next(), crash.as_mut()).await else {
                return None;
            };
            match report? {
                Report::Progress { done, total } => on_progress(done, total),
                Report::Done(result) => return Some(result),
            }
        }
    }
}

impl Thread {
    /// The page fetches the files itself, because `yew-agent` would wait for ever on a missing one.
    async fn start() -> Option<Rc<Self>> {
        let (script, wasm) = try_join(fetch("data-script"), fetch("data-wasm")).await.ok()?;
        let wasm = object_url(&wasm, "application/wasm");
        let start =
            format!("\n;wasm_bindgen({{ module_or_path: '{}' }}).catch(reportError);", &*wasm);
        let script = object_url(&[&script, start.as_bytes()].concat(), "text/javascript");
        let bridge = JobRunner::spawner().encoding::<Postcard>().with_loader(true).spawn(&script);
        Some(Rc::new(Self { bridge, _files: [script, wasm] }))
    }
}

struct NotFetched;

/// The page names its own build's files, by their contents, so it can meet no other build's.
async fn fetch(attribute: &str) -> Result<Vec<u8>, NotFetched> {
    let files = gloo::utils::document().get_element_by_id("worker-files");
    let name = files.and_then(|files| files.get_attribute(attribute)).expect("index.html names it");
    match Request::get(&name).send().await {
        Ok(response) if response.ok() => response.binary().await.map_err(|_| NotFetched),
        _ => Err(NotFetched),
    }
}

fn object_url(bytes: &[u8], media_type: &str) -> ObjectUrl {
    Blob::new_with_options(bytes, Some(media_type)).into()
}

/// Ends when the worker throws. Its errors reach the window, under its script's address.
async fn crash() {
    let (sender, receiver) = oneshot::channel();
    let mut sender = Some(sender);
    let _listener = EventListener::new(&gloo::utils::window(), "error", move |event| {
        let is_workers = |error: &ErrorEvent| error.filename().starts_with("blob:");
        if event.dyn_ref().is_some_and(is_workers)
            && let Some(sender) = sender.take()
        {
            _ = sender.send(());
        }
    });
    _ = receiver.await;
}
