//! What has been discovered. A visited room can be pressed, to walk there.

use std::rc::Rc;

use yew::prelude::*;

use crate::graph::layout::Layout;
use crate::play::quest::{Move, Quest};
use crate::ui::components::GraphDiagram;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub quest: Rc<Quest>,
    pub layout: Rc<Layout>,
    /// The number of the fatal purchase to mark.
    pub mistake: Option<usize>,
    pub on_move: Callback<Move>,
}

#[component]
pub fn Map(Props { quest, layout, mistake, on_move }: &Props) -> Html {
    let button = |room| (room, format!("Walk to {}", quest.doors().name(room)).into());
    html! {
        <GraphDiagram
            diagram={quest.map(layout, mistake.map(|number| &quest.purchases()[number]))}
            label="Map of the dungeon so far"
            buttons={quest.visited().into_iter().map(button).collect::<Vec<_>>()}
            on_vertex={on_move.reform(Move::WalkTo)}
        />
    }
}
