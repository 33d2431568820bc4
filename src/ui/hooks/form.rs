//! Holds one of the forms of `app`.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::forms::Form;

struct Edited<F>(F);

impl<F: Form> Reducible for Edited<F> {
    type Action = F::Edit;

    fn reduce(self: Rc<Self>, edit: F::Edit) -> Rc<Self> {
        let mut form = self.0.clone();
        form.edit(edit);
        Rc::new(Self(form))
    }
}

#[hook]
pub fn use_form<F: Form>(init: impl FnOnce() -> F) -> (F, Callback<F::Edit>) {
    let form = use_reducer(|| Edited(init()));
    (form.0.clone(), form.dispatcher().into())
}
