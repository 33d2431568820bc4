//! The page is two programs, so that a first visit fetches only one: the games, and the workbench
//! for Print and Learn. One is mounted at a time. `assets/programs.js` fetches and starts them.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::browser::address;
use super::frame::{App, Props, switch};
use super::hooks::use_task;

thread_local! {
    static MOUNTED: Cell<Option<AppHandle<App>>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// Gives a function that mounts the other program, or says why it could not be fetched.
    #[wasm_bindgen(js_name = fetchOtherProgram)]
    async fn fetch_other_program() -> JsValue;
}

/// Shows Home and the games in the page's `#app` element.
pub fn mount_games(takes_over: bool) {
    show(Props { switch: switch::<true, false>.into(), takes_over });
}

/// Shows Print and Learn in the page's `#app` element.
pub fn mount_workbench(takes_over: bool) {
    show(Props { switch: switch::<false, true>.into(), takes_over });
}

/// Shows every page, for a site that is built as one program.
pub fn mount() {
    show(Props { switch: switch::<true, true>.into(), takes_over: false });
}

fn show(props: Props) {
    address::catch_up_after_reload();
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    MOUNTED.set(Some(yew::Renderer::<App>::with_root_and_props(root, props).render()));
}

/// Stands in for a page until its own program takes over. Leaving before then calls that off.
#[component]
pub fn InOtherProgram() -> Html {
    use_task((), async |()| {
        let take_over: Function = fetch_other_program().await.unchecked_into();
        if let Some(app) = MOUNTED.take() {
            app.destroy();
        }
        _ = take_over.call0(&JsValue::NULL);
    });
    html! { <p class="working delayed" role="status">{"Opening…"}</p> }
}
