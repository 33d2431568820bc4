//! Buttons, links and menus.

use yew::prelude::*;

use super::icons::{self, Icon};
use super::text::group;
use crate::input::Choice;
use crate::route::Route;
use crate::ui::browser::{self, address};

const MENU_ID: &str = "menu";

pub struct Button {
    label: AttrValue,
    onclick: Callback<MouseEvent>,
    icon: Icon,
    class: &'static str,
    enabled: bool,
    pressed: Option<bool>,
    toggles_menu: bool,
}

pub fn button(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Button {
    let (icon, label) = (icons::NONE, label.into());
    Button { label, onclick, icon, class: "", enabled: true, pressed: None, toggles_menu: false }
}

impl Button {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon, ..self }
    }

    /// The label is still there for screen readers and as a tooltip.
    pub fn icon_only(self, icon: Icon) -> Self {
        Self { icon, class: "icon-only", ..self }
    }

    pub fn primary(self) -> Self {
        Self { class: "primary", ..self }
    }

    /// A disabled button stays focusable, so that the focus does not jump when it is used up.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Opens the page's menu, or closes it from inside.
    pub fn toggles_menu(self) -> Self {
        Self { toggles_menu: true, ..self }
    }

    pub fn view(self) -> Html {
        html! {
            <button type="button" class={self.class} onclick={self.onclick}
                title={(self.class == "icon-only").then(|| self.label.clone())}
                aria-disabled={(!self.enabled).then_some("true")}
                aria-pressed={self.pressed.map(flag)}
                popovertarget={self.toggles_menu.then_some(MENU_ID)}>
                {self.icon.view()}<span>{self.label}</span>
            </button>
        }
    }
}

/// A boolean as ARIA spells it.
pub fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// A row of buttons, of which at most one is pressed.
pub fn choice_chips<C: Choice>(chosen: Option<C>, on_choice: &Callback<C>) -> Html {
    let chip = |&option: &C| {
        button(option.label(), on_choice.reform(move |_| option))
            .pressed(Some(option) == chosen)
            .view()
    };
    group("chips", C::ALL.iter().map(chip).collect())
}

pub fn link(label: &str, route: &Route) -> Html {
    anchor("button", label, &route.address())
}

/// To the lesson on a puzzle's own seed.
pub fn lesson_link(puzzle: &Route) -> Html {
    let Some((exercise, is_same)) = puzzle.lesson() else { return Html::default() };
    link(
        if is_same { "How this was built" } else { "How Prim builds a maze" },
        &Route::Learn(exercise),
    )
}

pub fn primary_link(label: &str, route: &Route) -> Html {
    anchor("button primary", label, &route.address())
}

/// For a short link, which gets a fresh seed each time it is followed.
pub fn anchor(class: &'static str, label: &str, path: &str) -> Html {
    html! { <a {class} href={address::in_base(path)}>{label}</a> }
}

/// A page's one menu. As a popover, it gets Escape, clicks outside and focus from the browser.
pub fn menu(label: &'static str, items: Vec<Html>) -> Html {
    // A tap outside closes it too, but also presses whatever is there.
    let close = button("Close", Callback::noop()).toggles_menu().view();
    html! {
        <>
            {button(label, Callback::noop()).icon(icons::MENU).toggles_menu().view()}
            <div id={MENU_ID} class="menu" popover="auto">{items}{close}</div>
        </>
    }
}

/// A form that leads to `route`. While there is none, submitting goes to the field at fault.
pub fn form(fields: Vec<Html>, label: String, route: Option<Route>) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        match &route {
            Some(route) => address::go(route),
            None => browser::focus("form:focus-within [aria-invalid]"),
        }
    };
    html! { <form class="stack" {onsubmit}>{fields}<button class="primary">{label}</button></form> }
}

pub fn print_button() -> Html {
    button("Print", Callback::from(|_| browser::files::print())).icon(icons::PRINT).primary().view()
}

/// Fields that start folded away on a phone, where the picture needs the room.
pub fn options(label: &'static str, fields: Vec<Html>) -> Html {
    thread_local! {
        // Asked once, or turning the phone would fold the fields under the user's fingers.
        static STARTS_OPEN: bool = browser::is_wide();
    }
    folded(label, STARTS_OPEN.with(|&open| open), fields)
}

pub fn folded(label: &'static str, open: bool, parts: Vec<Html>) -> Html {
    html! { <details {open}><summary>{label}</summary>{group("stack", parts)}</details> }
}
