//! Long work on a page's state, a slice at a time, so that the page shows how far it has got.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::UseSharedHandle;
use crate::ui::browser::tasks::TimeSlices;

/// After each render, does some more for as long as the state `has_work`.
#[hook]
pub fn use_slices<T: 'static>(
    state: &UseSharedHandle<T>,
    has_work: fn(&T) -> bool,
    advance: fn(&mut T),
) {
    let state = state.clone();
    use_effect(move || {
        let slice = move |state: &mut T| {
            let time = TimeSlices::default();
            while has_work(state) && !time.is_pause_due() {
                advance(state);
            }
        };
        let is_wanted = has_work(&state.borrow());
        let timer = is_wanted.then(|| Timeout::new(0, move || state.update(slice)));
        move || drop(timer)
    });
}
