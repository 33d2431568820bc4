//! Labelled inputs. A refused one keeps what was typed, and says why beside it.

use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::button;
use super::icons;
use crate::input::{Choice, Invalid};
use crate::ui::browser::random_seed;

pub struct Field<'a> {
    pub label: &'static str,
    pub text: &'a str,
    pub problem: &'a Option<Invalid>,
    pub on_text: Callback<String>,
}

impl Field<'_> {
    pub fn number(self) -> Html {
        self.view("numeric", Html::default())
    }

    pub fn words(self) -> Html {
        self.view("text", Html::default())
    }

    pub fn seed(self) -> Html {
        let roll = self.on_text.reform(|_| random_seed().to_string());
        self.view("text", button("Another at random", roll).icon_only(icons::DICE).view())
    }

    fn view(self, keyboard: &'static str, beside: Html) -> Html {
        let problem_id = format!("{}-problem", id_of(self.label));
        let input = html! {
            <>
                <div class="with-button">
                    <input id={id_of(self.label)} type="text" inputmode={keyboard} value={self.text.to_owned()}
                        autocomplete="off" autocapitalize="off" spellcheck="false"
                        aria-invalid={self.problem.as_ref().map(|_| "true")}
                        aria-describedby={self.problem.as_ref().map(|_| problem_id.clone())}
                        oninput={typed(&self.on_text)} />
                    {beside}
                </div>
                if let Some(problem) = self.problem {
                    <p id={problem_id} class="problem" role="alert">{problem.to_string()}</p>
                }
            </>
        };
        labelled(self.label, input)
    }
}

pub fn toggle(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="toggle"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

pub fn select<C: Choice>(label: &'static str, chosen: C, on_choice: Callback<C>) -> Html {
    let options = C::ALL
        .iter()
        .map(|&option| (option.name().into(), option.label().into(), option == chosen));
    select_among(
        label,
        options.collect(),
        &on_choice.reform(move |name: String| C::from_name(&name).unwrap_or(chosen)),
    )
}

/// Each option is its value, its text and whether it is the one chosen.
pub fn select_among(
    label: &'static str,
    options: Vec<(AttrValue, AttrValue, bool)>,
    on_value: &Callback<String>,
) -> Html {
    let options = options.into_iter().map(|(value, text, selected)| {
        // Once used, a select ignores the attribute, so a change of state makes a new element.
        let key = [value.as_str(), if selected { "+" } else { "" }].concat();
        html! { <option {key} {value} {selected}>{text}</option> }
    });
    labelled(
        label,
        html! { <select id={id_of(label)} oninput={typed(on_value)}>{options.collect::<Html>()}</select> },
    )
}

pub fn slider(
    label: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
    reading: &str,
    on_text: &Callback<String>,
) -> Html {
    let [value, min, max] = [value, *range.start(), *range.end()].map(|number| number.to_string());
    let slider = html! {
        <div class="with-button">
            <input id={id_of(label)} type="range" {min} {max} {value} oninput={typed(on_text)} />
            <span class="reading" aria-hidden="true">{reading}</span>
        </div>
    };
    labelled(label, slider)
}

/// Inputs, selects and text areas all have a `value`.
pub fn typed(on_text: &Callback<String>) -> Callback<InputEvent> {
    on_text.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
}

fn labelled(label: &'static str, control: Html) -> Html {
    html! { <div class="field"><label for={id_of(label)}>{label}</label>{control}</div> }
}

fn id_of(label: &str) -> String {
    label.split(' ').collect()
}
