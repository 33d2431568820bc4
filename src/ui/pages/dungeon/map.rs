//! The map of the dungeon so far. Pressing a visited room walks there.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::draw::Point;
use crate::graph::layout::Layout;
use crate::play::quest::{Quest, QuestMove};
use crate::ui::browser;
use crate::ui::components::{Button, GraphDiagram, icons};

/// With more rooms, the costs cannot be read when the whole map is shrunk to a phone's width.
const MOST_ROOMS_WHOLE: usize = 15;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub quest: Rc<Quest>,
    pub layout: Rc<Layout>,
    /// The number of the fatal purchase to mark.
    pub mistake: Option<usize>,
    pub on_move: Callback<QuestMove>,
}

#[component]
pub fn DungeonMap(Props { quest, layout, mistake, on_move }: &Props) -> Html {
    let can_zoom = layout.places.len() > MOST_ROOMS_WHOLE;
    let scroller = use_node_ref();
    let is_zoomed = use_state(|| can_zoom && !browser::is_wide());
    // A map that was hidden has lost its scroll position, so it is centred after every render.
    use_effect({
        let scroller = scroller.clone();
        let here = layout.places[quest.room()];
        let extent = layout.extent;
        let is_zoomed = *is_zoomed;
        move || {
            if is_zoomed {
                centre(&scroller, here, extent);
            }
        }
    });
    let on_zoom = use_callback(is_zoomed.clone(), |_, is_zoomed| is_zoomed.set(!**is_zoomed));

    let button = |room| (room, format!("Walk to {}", quest.doors().name(room)).into());
    html! {
        <div class="dungeon-map">
            <div ref={scroller} class={classes!("lens", is_zoomed.then_some("zoomed"))}>
                <GraphDiagram
                    diagram={quest.map(layout, mistake.map(|number| &quest.purchases()[number]))}
                    label="Map of the dungeon so far"
                    buttons={quest.visited().into_iter().map(button).collect::<Vec<_>>()}
                    on_vertex={on_move.reform(QuestMove::WalkTo)}
                />
            </div>
            if can_zoom {
                <Button
                    label={if *is_zoomed { "Zoom out" } else { "Zoom in" }}
                    icon={if *is_zoomed { icons::MINUS } else { icons::PLUS }}
                    icon_only=true
                    cycles=true
                    onclick={on_zoom}
                />
            }
        </div>
    }
}

/// Scrolls `place` to the middle, where the whole drawing is as large as `extent`.
fn centre(scroller: &NodeRef, place: Point, extent: Point) {
    if let Some(scroller) = scroller.cast::<Element>() {
        scroller.set_scroll_left(
            place.x * scroller.scroll_width() / extent.x - scroller.client_width() / 2,
        );
        scroller.set_scroll_top(
            place.y * scroller.scroll_height() / extent.y - scroller.client_height() / 2,
        );
    }
}
