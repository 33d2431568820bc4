//! What has been discovered. A visited room can be pressed, to walk there.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::draw::Point;
use crate::graph::layout::Layout;
use crate::play::quest::{Quest, QuestMove};
use crate::ui::browser;
use crate::ui::components::{Button, GraphDiagram, icons};

/// With more, the costs cannot be read when the whole map is shrunk to a phone's width.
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
pub fn Map(Props { quest, layout, mistake, on_move }: &Props) -> Html {
    let can_zoom = layout.places.len() > MOST_ROOMS_WHOLE;
    let lens = use_node_ref();
    let is_zoomed = use_state(|| can_zoom && !browser::is_wide());
    // A map that was hidden has lost its place, so this follows every render.
    use_effect({
        let lens = lens.clone();
        let here = layout.places[quest.room()];
        let extent = layout.extent;
        let is_zoomed = *is_zoomed;
        move || {
            if is_zoomed {
                centre(&lens, here, extent);
            }
        }
    });
    let on_zoom = use_callback(is_zoomed.clone(), |_, is_zoomed| is_zoomed.set(!**is_zoomed));

    let button = |room| (room, format!("Walk to {}", quest.doors().name(room)).into());
    html! {
        <div class="dungeon-map">
            <div ref={lens} class={classes!("lens", is_zoomed.then_some("zoomed"))}>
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
fn centre(lens: &NodeRef, place: Point, extent: Point) {
    if let Some(lens) = lens.cast::<Element>() {
        lens.set_scroll_left(place.x * lens.scroll_width() / extent.x - lens.client_width() / 2);
        lens.set_scroll_top(place.y * lens.scroll_height() / extent.y - lens.client_height() / 2);
    }
}
