//! One program at a time has the page. `assets/programs.js` is the other half of this.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::ui::components::{Button, ProblemPage};
use crate::ui::hooks::use_task;

const NOT_FETCHED: &str =
    "The connection may have dropped, or the site may have just been updated.";

thread_local! {
    static UNMOUNT: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// Gives a function that mounts the other program.
    #[wasm_bindgen(catch, js_name = fetchOtherProgram)]
    async fn fetch_other_program() -> Result<JsValue, JsValue>;
}

/// Says how this program leaves the page.
pub fn before_handover(unmount: impl FnOnce() + 'static) {
    UNMOUNT.set(Some(Box::new(unmount)));
}

/// Stands in for a page until its own program takes over. Leaving before then calls that off.
#[component]
pub fn InOtherProgram() -> Html {
    let outcome = use_task((), async |()| hand_over().await);
    if let Some(Err(_)) = outcome {
        let problems = vec![NOT_FETCHED.to_owned()];
        let reload = |_| _ = gloo::utils::window().location().reload();
        return html! {
            <ProblemPage title="This page could not load" {problems}>
                <Button label="Reload" primary=true onclick={reload} />
            </ProblemPage>
        };
    }
    html! { <p class="working delayed" role="status">{"Opening…"}</p> }
}

async fn hand_over() -> Result<JsValue, JsValue> {
    let take_over: Function = fetch_other_program().await?.unchecked_into();
    if let Some(unmount) = UNMOUNT.take() {
        unmount();
    }
    take_over.call0(&JsValue::NULL)
}
