//! Passes a page's notices to the top of the window.

use yew::prelude::*;

use super::UseSharedHandle;
use crate::app::Notice;

/// What the frame provides. `None` takes the notice down.
pub type Notify = Callback<Option<Notice>>;

/// A notice goes when the component that it is about does.
#[hook]
pub fn use_notices<T: 'static>(state: &UseSharedHandle<T>, take: fn(&mut T) -> Option<Notice>) {
    let notify = use_context::<Notify>().expect("there is a notice provider");
    use_effect_with(notify.clone(), |notify| {
        let notify = notify.clone();
        move || notify.emit(None)
    });
    let state = state.clone();
    use_effect(move || {
        if let Some(notice) = state.take(take) {
            notify.emit(Some(notice));
        }
    });
}
