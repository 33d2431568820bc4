//! What the worksheet's groups of settings share.

use yew::prelude::*;

use crate::app::forms::{FieldText, WorksheetEdit, WorksheetForm};
use crate::choice::Choice;
use crate::print::Wording;
use crate::ui::components::{Select, TextBox, TextField, Toggle};

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub form: WorksheetForm,
    pub on_edit: Callback<WorksheetEdit>,
}

impl SettingsProps {
    pub fn view_words(&self, wording: Wording) -> Html {
        let label = wording.label();
        let FieldText { text, problem } = self.form.words[wording].clone();
        let on_text = self.on_edit.reform(move |text| WorksheetEdit::Words(wording, text));
        html! {
            if wording == Wording::Blurb {
                <TextBox {label} {text} {problem} {on_text} />
            } else {
                <TextField {label} {text} {problem} {on_text} />
            }
        }
    }

    pub fn view_toggle(
        &self,
        label: &'static str,
        checked: bool,
        edit: impl Fn(bool) -> WorksheetEdit + 'static,
    ) -> Html {
        html! { <Toggle {label} {checked} on_toggle={self.on_edit.reform(edit)} /> }
    }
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
