//! Withholds Print, Share and the downloads while a field is refused, because they would give out
//! something other than what was asked for.

use yew::prelude::*;

use super::{Button, icons};
use crate::ui::browser;

#[derive(PartialEq, Properties)]
pub struct OutputsProps {
    /// Why something that was typed is refused. The page still shows the last valid settings. It is
    /// said here too, as the field may be out of sight.
    pub problem: Option<String>,
    pub children: Html,
}

#[component]
pub fn Outputs(OutputsProps { problem, children }: &OutputsProps) -> Html {
    html! {
        if let Some(problem) = problem {
            <div class="withheld stack">
                <Button label="Print" icon={icons::PRINT} disabled=true />
                <p class="muted">{format!("To print and share, mend this first. {problem}")}</p>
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
