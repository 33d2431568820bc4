//! Options that are chosen from their pictures.

use yew::prelude::*;

use super::{Folded, aria_flag};
use crate::choice::Choice;
use crate::maze::Marks;
use crate::maze::outline::BuiltInOutline;
use crate::maze::render::Character;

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
    pub chosen: Option<Marks>,
    pub on_choice: Callback<Marks>,
    /// Another choice, which comes first.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn MarkChoices(MarkChoicesProps { chosen, on_choice, children }: &MarkChoicesProps) -> Html {
    html! {
        <Folded label="Characters">
            <div class="pairs" role="group" aria-label="Start and finish pictures">
                {children.clone()}
                for &marks in Marks::ALL {
                    <ArtButton label={marks.label()} pressed={*chosen == Some(marks)} onclick={on_choice.reform(move |_| marks)}>
                        if let Some(pair) = marks.characters() {
                            <span class="pair" aria-hidden="true">
                                for Character(file) in pair {
                                    {Html::from_html_unchecked(AttrValue::Static(file))}
                                }
                            </span>
                        } else {
                            {"● ★"}
                        }
                    </ArtButton>
                }
            </div>
        </Folded>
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
