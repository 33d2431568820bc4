//! Whether an element is on the screen, or nearly.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};
use yew::prelude::*;

#[hook]
pub fn use_is_in_view(node: &NodeRef) -> bool {
    let is_in_view = use_state_eq(|| false);
    use_effect_with((node.clone(), is_in_view.setter()), |(node, is_in_view)| {
        let is_in_view = is_in_view.clone();
        let on_change = Closure::<dyn Fn(Array)>::new(move |changes: Array| {
            let latest: IntersectionObserverEntry = changes.at(-1).unchecked_into();
            is_in_view.set(latest.is_intersecting());
        });
        let options = IntersectionObserverInit::new();
        options.set_root_margin("100% 0px");
        let observer =
            IntersectionObserver::new_with_options(on_change.as_ref().unchecked_ref(), &options)
                .expect("the options are sound");
        observer.observe(&node.cast::<Element>().expect("it has been rendered"));
        move || {
            observer.disconnect();
            drop(on_change);
        }
    });
    *is_in_view
}
