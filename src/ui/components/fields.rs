//! Labelled inputs. A field whose text is refused keeps that text, and says why beside it.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Button, icons};
use crate::Invalid;
use crate::ui::browser::random_seed;
use crate::ui::hooks::use_id;

#[derive(Clone, PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub text: AttrValue,
    pub problem: Option<Invalid>,
    pub on_text: Callback<String>,
    /// Which keyboard a phone shows.
    #[prop_or(AttrValue::Static("text"))]
    pub inputmode: AttrValue,
    #[prop_or_default]
    pub most_letters: Option<usize>,
    /// Goes beside the input.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let id = use_id();
    let problem_id = use_id();
    let is_refused = props.problem.is_some();
    html! {
        <div class="field">
            <label for={&id}>{&props.label}</label>
            <div class="with-button">
                <input
                    {id}
                    type="text"
                    inputmode={&props.inputmode}
                    value={&props.text}
                    maxlength={props.most_letters.map(|most| most.to_string())}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-invalid={is_refused.then_some("true")}
                    aria-describedby={is_refused.then(|| problem_id.clone())}
                    oninput={props.on_text.reform(|event: InputEvent| input_of(&event).value())}
                />
                {props.children.clone()}
            </div>
            if let Some(problem) = &props.problem {
                <p id={problem_id} class="problem" role="alert">{problem.to_string()}</p>
            }
        </div>
    }
}

/// A text field of many lines.
#[component]
pub fn TextBox(props: &TextFieldProps) -> Html {
    let id = use_id();
    let problem_id = use_id();
    let is_refused = props.problem.is_some();
    let typed = |event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    html! {
        <div class="field">
            <label for={&id}>{&props.label}</label>
            <textarea
                {id}
                rows="6"
                value={&props.text}
                spellcheck="false"
                aria-invalid={is_refused.then_some("true")}
                aria-describedby={is_refused.then(|| problem_id.clone())}
                oninput={props.on_text.reform(typed)}
            />
            if let Some(problem) = &props.problem {
                <p id={problem_id} class="problem" role="alert">{problem.to_string()}</p>
            }
        </div>
    }
}

/// A text field with a button that fills in a random seed.
#[component]
pub fn SeedField(props: &TextFieldProps) -> Html {
    let roll = props.on_text.reform(|_| random_seed().to_string());
    html! {
        <TextField ..props.clone()>
            <Button label="Another at random" icon={icons::DICE} icon_only=true onclick={roll} />
        </TextField>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_toggle: Callback<bool>,
}

#[component]
pub fn Toggle(ToggleProps { label, checked, on_toggle }: &ToggleProps) -> Html {
    let onchange = on_toggle.reform(|event: Event| input_of(&event).checked());
    html! {
        <label class="toggle">
            <input type="checkbox" checked={*checked} {onchange} />
            {label}
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SliderProps {
    pub label: AttrValue,
    pub value: usize,
    #[prop_or_default]
    pub min: usize,
    pub max: usize,
    /// The value as it is shown beside the track.
    pub reading: AttrValue,
    pub on_slide: Callback<usize>,
}

#[component]
pub fn Slider(props: &SliderProps) -> Html {
    let id = use_id();
    html! {
        <div class="field">
            <label for={&id}>{&props.label}</label>
            <div class="with-button">
                <input
                    {id}
                    type="range"
                    min={props.min.to_string()}
                    max={props.max.to_string()}
                    value={props.value.to_string()}
                    oninput={props.on_slide.reform(|event: InputEvent| input_of(&event).value_as_number() as usize)}
                />
                <span class="reading" aria-hidden="true">{&props.reading}</span>
            </div>
        </div>
    }
}

fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}
