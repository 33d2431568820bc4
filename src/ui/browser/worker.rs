//! The worker that runs jobs, and fetching it.

use std::cell::RefCell;
use std::pin::pin;

use futures::channel::oneshot;
use futures::future::{Either, select, try_join};
use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::net::http::Request;
use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ErrorEvent;
use yew_agent::Codec;
use yew_agent::oneshot::OneshotBridge;
use yew_agent::prelude::*;

use crate::app::jobs::{Job, Reply, WorkerFailed};
use crate::app::press::Press;

thread_local! {
    static PRESS: RefCell<Option<Press>> = const { RefCell::new(None) };
}

#[oneshot]
fn JobRunner(job: Job) -> Reply {
    PRESS.with_borrow_mut(|press| job.run(press))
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

pub struct Worker {
    bridge: OneshotBridge<JobRunner>,
    _files: [ObjectUrl; 2],
}

impl Worker {
    /// The page fetches the files itself, because `yew-agent` would wait for ever on a missing one.
    pub async fn load() -> Result<Self, WorkerFailed> {
        let (script, wasm) = try_join(fetch("data-script"), fetch("data-wasm")).await?;
        let wasm = object_url(&wasm, "application/wasm");
        let start =
            format!("\n;wasm_bindgen({{ module_or_path: '{}' }}).catch(reportError);", &*wasm);
        let script = object_url(&[&script, start.as_bytes()].concat(), "text/javascript");
        let bridge = JobRunner::spawner().encoding::<Postcard>().with_loader(true).spawn(&script);
        Ok(Self { bridge, _files: [script, wasm] })
    }

    pub async fn run(&mut self, job: Job) -> Result<Reply, WorkerFailed> {
        match select(pin!(self.bridge.run(job)), pin!(crash())).await {
            Either::Left((reply, _)) => Ok(reply),
            Either::Right(_) => Err(WorkerFailed),
        }
    }
}

/// The page names its own build's files, by their contents, so it can meet no other build's.
async fn fetch(attribute: &str) -> Result<Vec<u8>, WorkerFailed> {
    let files = gloo::utils::document().get_element_by_id("worker-files");
    let name = files.and_then(|files| files.get_attribute(attribute)).expect("index.html names it");
    match Request::get(&name).send().await {
        Ok(response) if response.ok() => response.binary().await.map_err(|_| WorkerFailed),
        _ => Err(WorkerFailed),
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
        if let Some(sender) = sender.take_if(|_| event.dyn_ref().is_some_and(is_workers)) {
            _ = sender.send(());
        }
    });
    _ = receiver.await;
}
