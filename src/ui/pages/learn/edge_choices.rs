//! Every edge as a button, for keyboards and small screens. Tapping a weight does the same.

use std::rc::Rc;

use yew::prelude::*;

use crate::graph::{Edge, Network, Step};
use crate::ui::components::Button;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub graph: Rc<Network>,
    pub taken: Vec<Step>,
    pub on_pick: Callback<Edge>,
}

#[component]
pub fn EdgeChoices(Props { graph, taken, on_pick }: &Props) -> Html {
    html! {
        <div>
            <p class="caption centred">{"Which edge next? Tap its weight, or pick it here."}</p>
            <div class="chips edge-choices">
                for edge in 0..graph.edges().len() {
                    <Button
                        label={graph.priced(graph.step_along(edge))}
                        disabled={taken.iter().any(|step| step.edge == edge)}
                        onclick={on_pick.reform(move |_| edge)}
                    />
                }
            </div>
        </div>
    }
}
