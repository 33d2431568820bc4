//! The buttons under a room or a vault.

use yew::prelude::*;

use crate::play::quest::Move;
use crate::ui::components::{Button, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
    pub can_rewind: bool,
    pub on_move: Callback<Move>,
    /// More buttons.
    pub children: Html,
}

#[component]
pub fn Tools(props: &Props) -> Html {
    let play = |next: Move| props.on_move.reform(move |_| next);
    html! {
        <div class="dungeon-tools">
            <Button
                label="Undo"
                icon={icons::UNDO}
                disabled={!props.can_undo}
                onclick={play(Move::Undo)}
            />
            if props.can_rewind {
                <Button label="Rewind" icon={icons::REWIND} primary=true onclick={play(Move::Rewind)} />
            } else {
                <Button label="Hint" icon={icons::HINT} onclick={play(Move::Hint)} />
            }
            {props.children.clone()}
        </div>
    }
}
