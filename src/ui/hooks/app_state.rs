//! Hooks that give a component the state that `app` keeps: forms, games, notices and preferences.

use std::rc::Rc;

use yew::prelude::*;

use super::{UseSharedHandle, use_shared, use_window_event};
use crate::app::Notice;
use crate::app::forms::FormState;
use crate::app::link::{AnyLink, GameLink, PageLink};
use crate::app::saves::Preference;
use crate::app::session::Session;
use crate::play::Game;
use crate::ui::browser::{device, sound};

/// Lets a form be the state of a reducer.
struct ReducibleForm<F>(F);

impl<F: FormState> Reducible for ReducibleForm<F> {
    type Action = F::Edit;

    fn reduce(self: Rc<Self>, edit: F::Edit) -> Rc<Self> {
        let mut form = self.0.clone();
        form.edit(edit);
        Rc::new(Self(form))
    }
}

/// Holds a form. Returns its current state, and a callback that edits it.
#[hook]
pub fn use_form<F: FormState>(init: impl FnOnce() -> F) -> (F, Callback<F::Edit>) {
    let form = use_reducer(|| ReducibleForm(init()));
    (form.0.clone(), form.dispatcher().into())
}

pub type UseGameHandle<G> = UseSharedHandle<Session<G>>;

/// Gives any game its saving, resuming, races, replays and sounds. The link is read only once, so key the component
/// by it if it can change.
#[hook]
pub fn use_game<G: Game>(
    link: &GameLink<AnyLink>,
    new_game: impl FnOnce() -> G,
) -> UseGameHandle<G> {
    let session = use_shared(|| {
        Session::open(new_game(), link.puzzle.address(), link.recording.as_ref(), device())
    });
    use_window_event("storage", session.callback(|session, _| session.catch_up()));
    use_notices(&session, Session::take_notice);
    use_effect({
        let session = session.clone();
        move || {
            if let Some(cue) = session.take(Session::take_cue)
                && !Preference::Muted.is_on(&*device().store)
            {
                sound::play(cue);
            }
        }
    });
    session
}

/// The context through which the frame shows a notice. `None` takes the notice down.
pub type Notify = Callback<Option<Notice>>;

/// Passes the notices of `state` to the top of the window. They go when this component does.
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

/// Returns whether a switch is on, and a callback that sets it. It is remembered between visits.
#[hook]
pub fn use_preference(preference: Preference) -> (bool, Callback<bool>) {
    let is_on = use_state_eq(|| preference.is_on(&*device().store));
    let set = use_callback(is_on.setter(), move |wanted, is_on| {
        preference.set(&*device().store, wanted);
        is_on.set(wanted);
    });
    (*is_on, set)
}

/// The context through which a page tells the header that it belongs under Print.
#[derive(Clone, PartialEq)]
pub struct ShowPrintSection(pub UseStateSetter<bool>);

/// For a page whose section depends on its state, which its route does not tell.
#[hook]
pub fn use_print_section(is_under_print: bool) {
    let ShowPrintSection(section) = use_context().expect("there is a frame");
    use_effect_with(is_under_print, move |&is_under_print| {
        section.set(is_under_print);
        move || section.set(false)
    });
}
