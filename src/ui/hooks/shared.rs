//! State that is changed in place. A reducer would copy it, and a large game's is megabytes.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use yew::html::ImplicitClone;
use yew::prelude::*;

/// A handle to state from [`use_shared`]. Handles from two renders are unequal if the state was
/// updated between them, so a component that is given one as a property renders again.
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

    /// Changes the state, and renders the component again.
    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.state.borrow_mut());
        self.updates.set(self.updates.get() + 1);
        self.render.force_update();
    }

    /// Makes a callback that updates the state with its input.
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
