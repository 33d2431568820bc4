//! A run as a picture: a diagram, a canvas for a large grid, or dots for many points.

use yew::prelude::*;

use super::props::LearnHandle;
use crate::draw::Path;
use crate::graph::diagram::Diagram;
use crate::lesson::{Exercise, Lesson, Method, Scatter};
use crate::ui::browser::canvas;
use crate::ui::components::GraphDiagram;

#[derive(PartialEq, Properties)]
pub struct RunProps {
    pub learn: LearnHandle,
    pub method: Method,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn RunPicture(RunProps { learn, method, node }: &RunProps) -> Html {
    let lesson = &learn.borrow().lesson;
    let run = lesson.run(*method);
    html! {
        if let Some(diagram) = lesson.diagram(run) {
            <Tree {diagram} walls={lesson.walls(run, lesson.step())} {node} />
        } else if lesson.exercise().subject.grid_size().is_some() {
            <Flood {learn} method={*method} />
        } else if let Some(Scatter { extent, dots, tree, newest }) = lesson.scatter(run) {
            <svg class="diagram scatter" viewBox={format!("0 0 {} {}", extent.x, extent.y)} role="img" aria-label="The points, with the tree so far">
                <path class="branches" d={tree.to_string()} />
                <path class="dots" d={dots.to_string()} />
                <path class="newest" d={newest.to_string()} />
            </svg>
        } else {
            <p class="card centred">
                {format!("This graph is too large to draw. Its whole tree weighs {}.", lesson.graph.total(&run.steps))}
            </p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TreeProps {
    pub diagram: Diagram,
    #[prop_or_default]
    pub walls: Option<Path>,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn Tree(TreeProps { diagram, walls, node }: &TreeProps) -> Html {
    html! {
        <GraphDiagram diagram={diagram.clone()} label="The graph, with the tree so far" {node}>
            if let Some(walls) = walls {
                <path class="grid-walls" d={walls.to_string()} />
            }
        </GraphDiagram>
    }
}

#[component]
fn Flood(RunProps { learn, method, .. }: &RunProps) -> Html {
    let node = use_node_ref();
    use_effect_with((learn.borrow().lesson.exercise().clone(), *method), {
        let (learn, node) = (learn.clone(), node.clone());
        move |&(_, method)| {
            let lesson = &learn.borrow().lesson;
            if let (Some(canvas), Some((extent, pixels))) =
                (node.cast(), lesson.flood(lesson.run(method)))
            {
                canvas::put_pixels(&canvas, extent, &pixels);
            }
        }
    });
    html! { <canvas ref={node} class="flood" role="img" aria-label="The tree so far" /> }
}

#[component]
pub fn LearnThumbnail() -> Html {
    let (lesson, _) = Lesson::new(Exercise { step: 5, ..Exercise::default() });
    html! {
        if let Some(diagram) = lesson.diagram(&lesson.prim) {
            <Tree {diagram} />
        }
    }
}
