//! Listening beyond a component's own elements.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::ui::browser::keyboard;
use crate::ui::browser::second_tap::Watch;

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
