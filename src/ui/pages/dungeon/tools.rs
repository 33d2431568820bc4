//! The buttons under the room.

use std::rc::Rc;

use yew::prelude::*;

use crate::play::quest::{Move, Quest};
use crate::ui::components::{Button, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub quest: Rc<Quest>,
    pub can_undo: bool,
    pub can_rewind: bool,
    pub shows_list: bool,
    pub on_swap: Callback<MouseEvent>,
    pub on_move: Callback<Move>,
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
            <div class="swap">
                if !props.quest.is_over() {
                    <Button
                        label={if props.shows_list { "Show map" } else { "List doors" }}
                        icon={icons::LIST}
                        onclick={&props.on_swap}
                    />
                }
            </div>
        </div>
    }
}
