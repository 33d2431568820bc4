//! Buttons.

use yew::prelude::*;

use super::icons::{Glyph, Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub icon: Option<Glyph>,
    /// The label is still there for screen readers and as a tooltip.
    #[prop_or_default]
    pub icon_only: bool,
    #[prop_or_default]
    pub primary: bool,
    /// It stays focusable, so that the focus does not jump when it is used up.
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Each press changes its label, and quick presses are all meant.
    #[prop_or_default]
    pub cycles: bool,
}

#[component]
pub fn Button(props: &Props) -> Html {
    html! {
        <button
            type="button"
            class={classes!(props.primary.then_some("primary"), props.icon_only.then_some("icon-only"))}
            title={props.icon_only.then(|| props.label.clone())}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(aria_flag)}
            data-cycles={props.cycles.then_some("")}
            onclick={&props.onclick}
        >
            if let Some(glyph) = props.icon {
                <Icon {glyph} />
            }
            <span>{&props.label}</span>
        </button>
    }
}

pub fn aria_flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}
