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

#[component]
pub fn PrintButton() -> Html {
    html! { <Button label="Print" icon={icons::PRINT} primary=true onclick={|_| browser::print()} /> }
}
