//! Print, Share and their kin, which must never hand on something other than what was asked for.

use yew::prelude::*;

use super::{Button, icons};
use crate::ui::browser;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Something that was typed is refused, so what is on show is older.
    pub is_refused: bool,
    pub children: Html,
}

#[component]
pub fn Outputs(Props { is_refused, children }: &Props) -> Html {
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
pub struct PrintProps {
    #[prop_or(true)]
    pub primary: bool,
}

#[component]
pub fn PrintButton(&PrintProps { primary }: &PrintProps) -> Html {
    html! { <Button label="Print" icon={icons::PRINT} {primary} onclick={|_| browser::print()} /> }
}
