//! The fields for a maze's ends, loops and walls.

use yew::prelude::*;

use super::{Button, Folded, Slider, Toggle};
use crate::app::forms::StageEdit;
use crate::maze::{Ends, Stages, Style};

const HIDDEN_PICTURES_RULES: &str = "A hidden picture is grown by Prim on squares, and has one route \
    that starts and finishes at the top. So its shape, algorithm, ends and loops are set for you.";
const END_RULES: [(Ends, &str); 3] = [
    (Ends::Farthest, "Farthest exit"),
    (Ends::Opposite, "Opposite sides"),
    (Ends::Longest, "Longest route"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stages: Stages,
    pub look: Style,
    pub on_edit: Callback<StageEdit>,
    /// Starts picking the ends. It is given only on a page that has a picture to pick them on.
    #[prop_or_default]
    pub on_pick: Option<Callback<MouseEvent>>,
}

#[component]
pub fn StageFields(Props { stages, look, on_edit, on_pick }: &Props) -> Html {
    let is_picked = matches!(stages.ends, Ends::Picked(_));
    let choose = |ends| on_edit.reform(move |_| StageEdit::Ends(ends));
    html! {
        <Folded label="Start, finish and loops">
            if stages.is_hidden {
                <p class="muted">{HIDDEN_PICTURES_RULES}</p>
            } else {
                <div class="chips halves" role="group" aria-label="Ends">
                    if stages.reading().is_some() {
                        <Button label="Through the letters" pressed={!is_picked} onclick={choose(Ends::default())} />
                    } else {
                        for (ends, label) in END_RULES {
                            <Button {label} pressed={stages.ends == ends} onclick={choose(ends)} />
                        }
                    }
                    if let Some(onclick) = on_pick {
                        <Button label="Pick two cells" pressed={is_picked} {onclick} />
                    }
                </div>
                <Slider
                    label="Loops"
                    value={stages.loops.0}
                    max=100
                    reading={format!("{}%", stages.loops)}
                    on_slide={on_edit.reform(StageEdit::Loops)}
                />
            }
            <Slider
                label="Wall thickness"
                value={look.wall}
                min={*Style::WALLS.start()}
                max={*Style::WALLS.end()}
                reading={format!("{}%", look.wall)}
                on_slide={on_edit.reform(StageEdit::Wall)}
            />
        </Folded>
    }
}

#[derive(PartialEq, Properties)]
pub struct RevealToggleProps {
    pub is_on: bool,
    pub on_toggle: Callback<bool>,
}

#[component]
pub fn RevealToggle(RevealToggleProps { is_on, on_toggle }: &RevealToggleProps) -> Html {
    html! { <Toggle label="Hide the picture until it is solved" checked={*is_on} {on_toggle} /> }
}
