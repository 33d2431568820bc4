//! Withholds Print, Share and the downloads while a field is refused, because they would give out
//! something other than what was asked for.

use yew::prelude::*;

use super::{Button, icons};
use crate::ui::browser;

#[derive(PartialEq, Properties)]
pub struct OutputsProps {
    /// Something that was typed is refused, so the page still shows the last valid settings.
    pub is_refused: bool,
    pub children: Html,
}

#[component]
pub fn Outputs(OutputsProps { is_refused, children }: &OutputsProps) -> Html {
    html! {
        if *is_refused {
            <div class="withheld stack">
                <Button label="Print" icon={icons::PRINT} disabled=true />
                <p class="muted">{"Mend what is marked in red, and you can print and share."}</p>
            </div>
        } else {
            {children.clone()}
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct PrintButtonProps {
    #[prop_or(true)]
    pub primary: bool,
}

#[component]
pub fn PrintButton(&PrintButtonProps { primary }: &PrintButtonProps) -> Html {
    html! { <Button label="Print" icon={icons::PRINT} {primary} onclick={|_| browser::print()} /> }
}
