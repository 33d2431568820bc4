//! Links that look like buttons.

use yew::prelude::*;
use yew_router::AnyRoute;
use yew_router::prelude::*;

use super::icons::{Glyph, Icon};
use crate::app::link::{LessonLink, PageLink};
use crate::ui::browser::address;

#[derive(PartialEq, Properties)]
pub struct ButtonLinkProps {
    pub label: AttrValue,
    /// A whole address, as `app::link` writes it.
    pub to: String,
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub icon: Option<Glyph>,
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
    pub lesson: LessonLink,
}

#[component]
pub fn LessonButton(LessonButtonProps { lesson }: &LessonButtonProps) -> Html {
    let label =
        if lesson.builds_this_puzzle { "How this was built" } else { "How Prim builds a maze" };
    html! { <ButtonLink {label} to={lesson.exercise.address()} /> }
}
