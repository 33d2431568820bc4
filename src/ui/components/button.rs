//! Buttons, and the links and file choosers that look like them.

use gloo::file::File;
use yew::prelude::*;
use yew_router::AnyRoute;
use yew_router::prelude::*;

use super::icons::{Icon, Symbol};
use crate::app::link::{PageLink, PuzzleLesson};
use crate::ui::browser::{address, files};

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub icon: Option<Symbol>,
    /// The label is still there for screen readers and as a tooltip.
    #[prop_or_default]
    pub icon_only: bool,
    #[prop_or_default]
    pub primary: bool,
    /// A disabled button stays focusable, so that the focus does not jump when it becomes disabled.
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Each press changes the label, so the guard against double taps must not hold it up.
    #[prop_or_default]
    pub cycles: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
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

#[derive(PartialEq, Properties)]
pub struct ButtonLinkProps {
    pub label: AttrValue,
    /// A whole address, as `app::link` writes it.
    pub to: String,
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub icon: Option<Symbol>,
}

#[component]
pub fn ButtonLink(ButtonLinkProps { label, to, primary, icon }: &ButtonLinkProps) -> Html {
    let classes = classes!("button", primary.then_some("primary"));
    html! {
        <Link<AnyRoute> {classes} to={address::route(to)}>
            if let Some(glyph) = *icon {
                <Icon {glyph} />
            }
            {label}
        </Link<AnyRoute>>
    }
}

#[derive(PartialEq, Properties)]
pub struct LessonButtonProps {
    pub lesson: PuzzleLesson,
    /// Whether the puzzle is still being played, so that the label must warn of its answer.
    #[prop_or_default]
    pub warns: bool,
}

/// A link to the lesson that shows how a puzzle is built.
#[component]
pub fn LessonButton(LessonButtonProps { lesson, warns }: &LessonButtonProps) -> Html {
    let label = match lesson.builds_this_puzzle {
        true if *warns => "How this was built (shows the answer)",
        true => "How this was built",
        false => "How Prim builds a maze",
    };
    html! { <ButtonLink {label} to={lesson.spec.address()} /> }
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub label: AttrValue,
    pub on_file: Callback<File>,
}

/// A button that opens one of the user's files.
#[component]
pub fn FileButton(FileButtonProps { label, on_file }: &FileButtonProps) -> Html {
    let onchange =
        on_file.filter_reform(|choice: Event| files::take_chosen(&choice.target_unchecked_into()));
    html! {
        <label class="button">
            {label}
            <input class="for-readers" type="file" onchange={move |choice| _ = onchange.emit(choice)} />
        </label>
    }
}
