//! Effects that run when a value changes, and not on the first render.

use yew::prelude::*;

use crate::ui::browser::focus;

/// Like `use_effect_with`, but skips the first render.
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
