//! One program at a time has the page. `assets/programs.js` is the other half of this.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::ui::components::{Button, ProblemPage};
use crate::ui::hooks::use_task;

const NOT_FETCHED: &str =
    "The connection may have dropped, or the site may have just been updated.";

#[wasm_bindgen]
extern "C" {
    /// Gives the `mount` of the program that has the page at this path.
    #[wasm_bindgen(catch, js_name = fetchProgramOf)]
    async fn fetch_program_of(path: &str) -> Result<JsValue, JsValue>;
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub path: AttrValue,
    /// This program must clear the page for the other.
    pub on_leave: Callback<()>,
}

/// Stands in for a page until its own program takes over. Leaving before then calls that off.
#[component]
pub fn InOtherProgram(Props { path, on_leave }: &Props) -> Html {
    let on_leave = on_leave.clone();
    let outcome = use_task(path.clone(), async move |path| {
        let mount: Function = fetch_program_of(&path).await?.unchecked_into();
        on_leave.emit(());
        mount.call1(&JsValue::NULL, &JsValue::TRUE)
    });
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
