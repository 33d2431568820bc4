//! The buttons under a room or a vault.

use yew::prelude::*;

use crate::play::quest::QuestMove;
use crate::ui::components::{Button, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
    pub can_rewind: bool,
    /// The game has an ending on show, which has the page's primary button.
    #[prop_or_default]
    pub is_over: bool,
    pub on_move: Callback<QuestMove>,
    /// More buttons.
    pub children: Html,
}

#[component]
pub fn QuestTools(props: &Props) -> Html {
    let play = |next: QuestMove| props.on_move.reform(move |_| next);
    html! {
        <div class="dungeon-tools">
            <Button
                label="Undo"
                icon={icons::UNDO}
                disabled={!props.can_undo}
                onclick={play(QuestMove::Undo)}
            />
            if props.can_rewind {
                <Button label="Rewind" icon={icons::REWIND} primary={!props.is_over} onclick={play(QuestMove::Rewind)} />
            } else {
                <Button label="Hint" icon={icons::HINT} onclick={play(QuestMove::Hint)} />
            }
            {props.children.clone()}
        </div>
    }
}
