//! What each part of the page is given.

use yew::prelude::*;

use crate::app::learn::{Action, Learn, Work};
use crate::ui::hooks::UseSharedHandle;

pub type LearnHandle = UseSharedHandle<Learn>;

#[derive(PartialEq, Properties)]
pub struct LearnProps {
    pub learn: LearnHandle,
}

impl LearnHandle {
    pub fn on_action(&self) -> Callback<Action> {
        self.callback(Learn::act)
    }

    pub fn on_work(&self) -> Callback<Work> {
        self.on_action().reform(Action::Work)
    }
}
