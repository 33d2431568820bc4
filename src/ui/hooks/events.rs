//! Listening beyond a component's own elements.
//! MERGED: Effects that leave the first render alone.
//! MERGED: Whether an element is on the screen, or nearly.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};
use yew::prelude::*;

use crate::ui::browser::second_tap::Watch;
use crate::ui::browser::{focus, keyboard};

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

/// Sends what the page's keys mean. A key that means something does not also scroll.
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
    let watch = use_mut_ref(|| None::<Watch>);
    // The other program may take over in the middle of a double tap. The watch ends by itself.
    use_effect_with((), {
        let watch = watch.clone();
        |()| move || std::mem::forget(watch.take())
    });
    let on_lift = move |event: Event| {
        let lift = event.unchecked_ref();
        if !watch.borrow().as_ref().is_some_and(|watch| watch.has_caught(lift)) {
            watch.take();
            watch.replace(Watch::begin(lift));
        }
    };
    use_window_event("pointerup", on_lift.into());
}

#[hook]
pub fn use_effect_on_change<T: PartialEq + 'static>(value: T, effect: impl FnOnce(&T) + 'static) {
    let has_rendered = use_mut_ref(|| false);
    use_effect_with(value, move |value| {
        if has_rendered.replace(true) {
            effect(value);
        }
    });
}

/// Puts the focus on `selector` if a change of `state` has removed the element that had it.
#[hook]
pub fn use_focus_rescue<T: PartialEq + 'static>(state: T, selector: &'static str) {
    use_effect_on_change(state, move |_| {
        if focus::is_lost() {
            focus::move_to(selector);
        }
    });
}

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
