//! Options that are chosen from their pictures.

use yew::prelude::*;

use super::aria_flag;
use crate::choice::Choice;
use crate::maze::Marks;
use crate::maze::outline::BuiltInOutline;

#[derive(PartialEq, Properties)]
pub struct OutlineChoicesProps {
    pub chosen: Option<BuiltInOutline>,
    pub on_choice: Callback<BuiltInOutline>,
    /// The outlines that are not built in, which come first.
    pub children: Html,
}

#[component]
pub fn OutlineChoices(
    OutlineChoicesProps { chosen, on_choice, children }: &OutlineChoicesProps,
) -> Html {
    html! {
        <div class="gallery" role="group" aria-label="Outline">
            {children.clone()}
            for &figure in BuiltInOutline::ALL {
                <ArtButton label={figure.label()} pressed={*chosen == Some(figure)} onclick={on_choice.reform(move |_| figure)}>
                    <svg class="figure" viewBox="-3 -3 106 106" aria-hidden="true"><path d={figure.art()} /></svg>
                </ArtButton>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MarkChoicesProps {
    pub chosen: Marks,
    pub on_choice: Callback<Marks>,
}

#[component]
pub fn MarkChoices(MarkChoicesProps { chosen, on_choice }: &MarkChoicesProps) -> Html {
    html! {
        <div class="pairs" role="group" aria-label="Start and finish pictures">
            for &marks in Marks::ALL {
                <ArtButton label={marks.label()} pressed={*chosen == marks} onclick={on_choice.reform(move |_| marks)}>
                    if let Some(pair) = marks.art() {
                        for art in pair {
                            <svg viewBox="-3 -3 106 106" aria-hidden="true">
                                <path d={art.lines} fill="none" />
                                <path d={art.solids} />
                            </svg>
                        }
                    } else {
                        {"● ★"}
                    }
                </ArtButton>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ArtButtonProps {
    label: AttrValue,
    pressed: bool,
    onclick: Callback<MouseEvent>,
    children: Html,
}

#[component]
fn ArtButton(ArtButtonProps { label, pressed, onclick, children }: &ArtButtonProps) -> Html {
    html! {
        <button type="button" title={label} aria-label={label} aria-pressed={aria_flag(*pressed)} {onclick}>
            {children.clone()}
        </button>
    }
}
