//! Pictures that are no figure: a large grid on a canvas, and the lesson in small for Home.

use yew::prelude::*;

use super::props::LearnHandle;
use crate::lesson::example_diagram;
use crate::ui::browser::{canvas, tasks};
use crate::ui::components::GraphDiagram;

#[derive(PartialEq, Properties)]
pub struct FloodProps {
    pub learn: LearnHandle,
    pub is_rival: bool,
}

#[component]
pub fn Flood(FloodProps { learn, is_rival }: &FloodProps) -> Html {
    let node = use_node_ref();
    use_effect_with((learn.borrow().lesson.exercise().clone(), *is_rival), {
        let learn = learn.clone();
        let node = node.clone();
        move |&(_, is_rival)| {
            // Each picture is painted in a turn of its own, since it may have four million pixels.
            let painting = tasks::spawn(async move {
                tasks::pause().await;
                let lesson = &learn.borrow().lesson;
                if let (Some(canvas), Some((extent, pixels))) =
                    (node.cast(), lesson.flood(lesson.side(is_rival)))
                {
                    canvas::put_pixels(&canvas, extent, &pixels);
                }
            });
            move || drop(painting)
        }
    });
    html! { <canvas ref={node} class="flood" role="img" aria-label="The tree so far" /> }
}

#[component]
pub fn LearnThumbnail() -> Html {
    html! { <GraphDiagram diagram={example_diagram()} label="The graph, with the tree so far" /> }
}
