//! A menu. As a popover, it gets Escape, clicks outside and focus from the browser.

use yew::prelude::*;

use super::{Button, icons};
use crate::ui::hooks::use_id;

#[derive(Clone, PartialEq)]
struct MenuId(AttrValue);

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub label: AttrValue,
    pub children: Html,
}

#[component]
pub fn Menu(MenuProps { label, children }: &MenuProps) -> Html {
    let id = use_id();
    html! {
        <ContextProvider<MenuId> context={MenuId(id.clone())}>
            <Button {label} icon={icons::MENU} popovertarget={&id} />
            <div {id} class="menu" popover="auto">
                {children.clone()}
                <MenuItem label="Close" />
            </div>
        </ContextProvider<MenuId>>
    }
}

#[derive(PartialEq, Properties)]
pub struct MenuItemProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub disabled: bool,
}

/// A button that also closes its menu.
#[component]
pub fn MenuItem(MenuItemProps { label, onclick, disabled }: &MenuItemProps) -> Html {
    let MenuId(menu) = use_context().expect("it is in a menu");
    html! { <Button {label} {onclick} disabled={*disabled} popovertarget={menu} /> }
}
