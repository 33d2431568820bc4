//! State that is changed in place. A reducer would copy it, and a large game's is megabytes.
//! MERGED: Holds one of the forms of `app`.
//! MERGED: Gives any game its saving, resuming and replay.
//! MERGED: Passes a page's notices to the top of the window.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use yew::html::ImplicitClone;
use yew::prelude::*;

use super::use_window_event;
use crate::app::Notice;
use crate::app::forms::FormState;
use crate::app::link::{AnyLink, GameLink, PageLink};
use crate::app::session::Session;
use crate::play::Game;
use crate::ui::browser::device;

/// As a property, it differs from the last render's if the state has been updated since.
pub struct UseSharedHandle<T> {
    state: Rc<RefCell<T>>,
    updates: Rc<Cell<usize>>,
    updates_at_render: usize,
    render: UseForceUpdateHandle,
}

#[hook]
pub fn use_shared<T: 'static>(init: impl FnOnce() -> T) -> UseSharedHandle<T> {
    let state = use_mut_ref(init);
    let updates = use_memo((), |()| Cell::new(0));
    let render = use_force_update();
    UseSharedHandle { state, updates_at_render: updates.get(), updates, render }
}

impl<T: 'static> UseSharedHandle<T> {
    pub fn borrow(&self) -> Ref<'_, T> {
        self.state.borrow()
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.state.borrow_mut());
        self.updates.set(self.updates.get() + 1);
        self.render.force_update();
    }

    pub fn callback<Input>(&self, change: impl Fn(&mut T, Input) + 'static) -> Callback<Input> {
        let handle = self.clone();
        Callback::from(move |input| handle.update(|state| change(state, input)))
    }

    /// Takes out something that is not drawn, such as a notice, so nothing renders again.
    pub fn take<Taken>(&self, take: impl FnOnce(&mut T) -> Taken) -> Taken {
        take(&mut self.state.borrow_mut())
    }
}

impl<T> Clone for UseSharedHandle<T> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            updates: self.updates.clone(),
            updates_at_render: self.updates_at_render,
            render: self.render.clone(),
        }
    }
}

impl<T> ImplicitClone for UseSharedHandle<T> {}

impl<T> PartialEq for UseSharedHandle<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.updates_at_render == other.updates_at_render
    }
}

struct Edited<F>(F);

impl<F: FormState> Reducible for Edited<F> {
    type Action = F::Edit;

    fn reduce(self: Rc<Self>, edit: F::Edit) -> Rc<Self> {
        let mut form = self.0.clone();
        form.edit(edit);
        Rc::new(Self(form))
    }
}

#[hook]
pub fn use_form<F: FormState>(init: impl FnOnce() -> F) -> (F, Callback<F::Edit>) {
    let form = use_reducer(|| Edited(init()));
    (form.0.clone(), form.dispatcher().into())
}

pub type UseGameHandle<G> = UseSharedHandle<Session<G>>;

/// The link is read once: key the component by it if it can change.
#[hook]
pub fn use_game<G: Game>(
    link: &GameLink<AnyLink>,
    new_game: impl FnOnce() -> G,
) -> UseGameHandle<G> {
    let session = use_shared(|| {
        Session::open(new_game(), link.puzzle.address(), link.replay.as_deref(), device())
    });
    use_window_event("storage", session.callback(|session, _| session.catch_up()));
    use_notices(&session, Session::take_notice);
    session
}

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
