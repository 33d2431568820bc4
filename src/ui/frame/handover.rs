//! One program at a time has the page. `assets/programs.js` is the other half of this.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::ui::hooks::use_task;

thread_local! {
    static UNMOUNT: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// Gives a function that mounts the other program, or says why it could not be fetched.
    #[wasm_bindgen(js_name = fetchOtherProgram)]
    async fn fetch_other_program() -> JsValue;
}

/// Says how this program leaves the page.
pub fn before_handover(unmount: impl FnOnce() + 'static) {
    UNMOUNT.set(Some(Box::new(unmount)));
}

/// Stands in for a page until its own program takes over. Leaving before then calls that off.
#[component]
pub fn InOtherProgram() -> Html {
    use_task((), async |()| {
        let take_over: Function = fetch_other_program().await.unchecked_into();
        if let Some(unmount) = UNMOUNT.take() {
            unmount();
        }
        _ = take_over.call0(&JsValue::NULL);
    });
    html! { <p class="working delayed" role="status">{"Opening…"}</p> }
}
