//! The face that stands for the player.

use yew::prelude::*;

use crate::draw::Frame;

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

/// The face as a part of a drawing, filling a frame of it.
pub fn view_face_in(Frame { corner, extent }: Frame, mood: &'static str) -> Html {
    let [x, y, width, height] = [corner.x, corner.y, extent.x, extent.y].map(|it| it.to_string());
    html! {
        <svg class={classes!("face", mood)} {x} {y} {width} {height}>{Html::from_html_unchecked(FACE.into())}</svg>
    }
}
