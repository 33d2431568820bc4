//! Picking one of a few options.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Button;
use crate::choice::Choice;
use crate::ui::hooks::use_id;

#[derive(PartialEq, Properties)]
pub struct ChipsProps<C: Choice> {
    pub chosen: Option<C>,
    pub on_choice: Callback<C>,
    /// Buttons for what is not in the list.
    #[prop_or_default]
    pub children: Html,
}

/// A row of buttons, of which at most one is pressed.
#[component]
pub fn Chips<C: Choice>(ChipsProps { chosen, on_choice, children }: &ChipsProps<C>) -> Html {
    html! {
        <div class="chips">
            for &option in C::ALL {
                <Button
                    label={option.label()}
                    pressed={*chosen == Some(option)}
                    onclick={on_choice.reform(move |_| option)}
                />
            }
            {children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceSelectProps<C: Choice> {
    pub label: AttrValue,
    pub chosen: C,
    pub on_choice: Callback<C>,
}

#[component]
pub fn ChoiceSelect<C: Choice>(props: &ChoiceSelectProps<C>) -> Html {
    let options = C::ALL.iter().map(|option| (option.name().into(), option.label().into()));
    let on_choice = use_callback(props.on_choice.clone(), |name: String, on_choice| {
        if let Ok(option) = C::from_name(&name) {
            on_choice.emit(option);
        }
    });
    html! {
        <Select
            label={&props.label}
            options={options.collect::<Vec<_>>()}
            chosen={props.chosen.name()}
            {on_choice}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    /// Each option's value and its text.
    pub options: Vec<(AttrValue, AttrValue)>,
    pub chosen: AttrValue,
    pub on_choice: Callback<String>,
}

#[component]
pub fn Select(SelectProps { label, options, chosen, on_choice }: &SelectProps) -> Html {
    let id = use_id();
    let onchange =
        on_choice.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());

    // Once the user has changed a select, it ignores `selected`, so its value is set by hand.
    let select = use_node_ref();
    use_effect({
        let select = select.clone();
        let chosen = chosen.clone();
        move || {
            if let Some(select) = select.cast::<HtmlSelectElement>() {
                select.set_value(&chosen);
            }
        }
    });
    html! {
        <div class="field">
            <label for={&id}>{label}</label>
            <select ref={select} {id} {onchange}>
                for (value, text) in options {
                    <option {value} selected={value == chosen}>{text}</option>
                }
            </select>
        </div>
    }
}
