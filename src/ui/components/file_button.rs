//! A button that opens one of the user's files.

use gloo::file::File;
use yew::prelude::*;

use crate::ui::browser::files;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub on_file: Callback<File>,
}

#[component]
pub fn FileButton(Props { label, on_file }: &Props) -> Html {
    let onchange =
        on_file.filter_reform(|choice: Event| files::take_chosen(&choice.target_unchecked_into()));
    html! {
        <label class="button">
            {label}
            <input class="for-readers" type="file" onchange={move |choice| _ = onchange.emit(choice)} />
        </label>
    }
}
