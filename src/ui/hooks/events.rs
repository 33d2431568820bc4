//! Hooks that listen beyond a component's own elements: to the window, its keys and its scrolling.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};
use yew::prelude::*;

use crate::ui::browser::keyboard;
use crate::ui::browser::second_tap::TapGuard;

/// Hears an event before any element does. It listens from the first render, as an effect could
/// come late enough to miss a key.
#[hook]
pub fn use_window_event(name: &'static str, on_event: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_event);
    use_memo(name, |&name| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
            let on_event = latest.borrow().clone();
            on_event.emit(event.clone());
        })
    });
}

/// Emits the meaning of each key that is for the page. A key with a meaning does not scroll.
#[hook]
pub fn use_keys<Meaning: 'static>(
    meaning_of: impl Fn(&KeyboardEvent) -> Option<Meaning> + 'static,
    on_key: Callback<Meaning>,
) {
    let on_event = move |event: Event| {
        let key = event.dyn_ref().filter(|key| keyboard::is_for_page(key));
        if let Some(meaning) = key.and_then(&meaning_of) {
            event.prevent_default();
            on_key.emit(meaning);
        }
    };
    use_window_event("keydown", on_event.into());
}

/// Keeps each control from taking the second half of the double tap that made it appear.
#[hook]
pub fn use_second_tap_guard() {
    let guard = use_mut_ref(|| None::<TapGuard>);
    // The other program may take over in the middle of a double tap, so the guard must outlive this
    // component. Its own timer ends it.
    use_effect_with((), {
        let guard = guard.clone();
        |()| move || std::mem::forget(guard.take())
    });
    let on_lift = move |event: Event| {
        let lift = event.unchecked_ref();
        if !guard.borrow().as_ref().is_some_and(|guard| guard.has_caught(lift)) {
            guard.take();
            guard.replace(TapGuard::begin(lift));
        }
    };
    use_window_event("pointerup", on_lift.into());
}

/// Whether an element is on the screen, or within a screen's height of it.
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
