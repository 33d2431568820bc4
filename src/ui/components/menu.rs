//! A menu. As a modal dialog, it gets Escape and focus from the browser, and a tap outside it
//! reaches nothing beneath.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::Button;
use super::icons::{self, Symbol};

#[derive(Clone, PartialEq)]
struct CloseMenu(Callback<()>);

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub label: AttrValue,
    #[prop_or(icons::MENU)]
    pub icon: Symbol,
    #[prop_or(AttrValue::Static("Close"))]
    pub close_label: AttrValue,
    /// The items, which are rendered afresh each time that the menu opens.
    pub children: Html,
}

#[component]
pub fn Menu(MenuProps { label, icon, close_label, children }: &MenuProps) -> Html {
    let dialog = use_node_ref();
    let is_open = use_state_eq(|| false);
    use_effect_with((dialog.clone(), *is_open), |(dialog, is_open)| {
        match dialog.cast::<HtmlDialogElement>() {
            Some(dialog) if *is_open => _ = dialog.show_modal(),
            Some(dialog) => dialog.close(),
            None => {}
        }
    });
    let set_open = use_callback(is_open.setter(), |wanted, is_open| is_open.set(wanted));
    let close = use_callback(set_open.clone(), |(), set_open| set_open.emit(false));
    // The contents cover the whole dialog, so a tap whose target is the dialog hit the backdrop.
    let close_if_outside =
        use_callback((dialog.clone(), close.clone()), |tap: MouseEvent, (dialog, close)| {
            if tap.target() == dialog.get().map(Into::into) {
                close.emit(());
            }
        });
    html! {
        <ContextProvider<CloseMenu> context={CloseMenu(close.clone())}>
            <Button {label} icon={*icon} onclick={set_open.reform(|_| true)} />
            <dialog ref={dialog} class="menu" aria-label={label} onclick={close_if_outside} onclose={close.reform(drop)}>
                if *is_open {
                    <div>
                        {children.clone()}
                        <MenuItem label={close_label} />
                    </div>
                }
            </dialog>
        </ContextProvider<CloseMenu>>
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
    let CloseMenu(close) = use_context().expect("it is in a menu");
    let onclick = onclick.reform(move |click| {
        close.emit(());
        click
    });
    html! { <Button {label} {onclick} disabled={*disabled} /> }
}
