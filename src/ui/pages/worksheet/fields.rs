//! What the worksheet's groups of settings share.

use yew::prelude::*;

use crate::app::forms::{FieldText, WorksheetEdit, WorksheetForm};
use crate::ui::components::{Select, TextField};

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub form: WorksheetForm,
    pub on_edit: Callback<WorksheetEdit>,
}

#[derive(PartialEq, Properties)]
pub struct TypedFieldProps {
    pub label: AttrValue,
    pub typed: FieldText,
    pub on_text: Callback<String>,
}

#[component]
pub fn TypedField(TypedFieldProps { label, typed, on_text }: &TypedFieldProps) -> Html {
    html! { <TextField {label} text={typed.text.clone()} problem={typed.problem.clone()} {on_text} /> }
}

#[derive(PartialEq, Properties)]
pub struct NumberSelectProps {
    pub label: AttrValue,
    pub options: &'static [usize],
    pub chosen: usize,
    pub on_choice: Callback<usize>,
}

#[component]
pub fn NumberSelect(
    NumberSelectProps { label, options, chosen, on_choice }: &NumberSelectProps,
) -> Html {
    let names = options.iter().map(|number| AttrValue::from(number.to_string()));
    let on_choice = use_callback(on_choice.clone(), |name: String, on_choice| {
        if let Ok(number) = name.parse() {
            on_choice.emit(number);
        }
    });
    html! {
        <Select
            {label}
            options={names.map(|name| (name.clone(), name)).collect::<Vec<_>>()}
            chosen={chosen.to_string()}
            {on_choice}
        />
    }
}
