//! A switch that is remembered between visits.

use yew::prelude::*;

use crate::app::saves::Preference;
use crate::ui::browser::device;

/// Whether it is on, and a callback that sets it.
#[hook]
pub fn use_preference(preference: Preference) -> (bool, Callback<bool>) {
    let is_on = use_state_eq(|| preference.is_on(&*device().store));
    let set = use_callback(is_on.setter(), move |wanted, is_on| {
        preference.set(&*device().store, wanted);
        is_on.set(wanted);
    });
    (*is_on, set)
}
