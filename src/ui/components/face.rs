//! The face that stands for the player.

use yew::prelude::*;

const FACE: &str = include_str!("../art/face.svg");

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The classes must include a mood: `curious`, `wincing` or `beaming`.
    pub class: Classes,
    #[prop_or_default]
    pub style: Option<AttrValue>,
}

#[component]
pub fn PlayerFace(Props { class, style }: &Props) -> Html {
    html! {
        <span class={classes!("face", class.clone())} {style}>
            {Html::from_html_unchecked(FACE.into())}
        </span>
    }
}
