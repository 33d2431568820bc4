//! A run as a picture: a diagram, or for a large grid, a canvas.

use yew::prelude::*;

use super::props::LearnHandle;
use crate::app::learn::Work;
use crate::draw::Path;
use crate::graph::diagram::Diagram;
use crate::graph::{Edge, Vertex};
use crate::lesson::{Exercise, Lesson, Method};
use crate::ui::browser::{canvas, pointer};
use crate::ui::components::GraphDiagram;

#[derive(PartialEq, Properties)]
pub struct RunProps {
    pub learn: LearnHandle,
    pub method: Method,
    #[prop_or_default]
    pub node: NodeRef,
    #[prop_or_default]
    pub on_edge: Option<Callback<Edge>>,
}

#[component]
pub fn RunPicture(RunProps { learn, method, node, on_edge }: &RunProps) -> Html {
    let lesson = &learn.borrow().lesson;
    let run = lesson.run(*method);
    html! {
        if let Some(diagram) = lesson.diagram(run) {
            <Tree {diagram} walls={lesson.walls(run, lesson.step())} {node} on_edge={on_edge.clone()} />
        } else if lesson.exercise().subject.grid_size().is_some() {
            <Flood {learn} method={*method} />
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
    #[prop_or_default]
    pub on_edge: Option<Callback<Edge>>,
}

#[component]
pub fn Tree(TreeProps { diagram, walls, node, on_edge }: &TreeProps) -> Html {
    html! {
        <GraphDiagram
            diagram={diagram.clone()}
            label="The graph, with the tree so far"
            {node}
            on_edge={on_edge.clone()}
        >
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

#[derive(PartialEq, Properties)]
pub struct DraggableProps {
    pub learn: LearnHandle,
    pub diagram: NodeRef,
    pub children: Html,
}

/// Lets the vertices of the diagram inside it be dragged.
#[component]
pub fn Draggable(DraggableProps { learn, diagram, children }: &DraggableProps) -> Html {
    let held = use_mut_ref(|| None::<Vertex>);
    let onpointerdown = {
        let (learn, diagram, held) = (learn.clone(), diagram.clone(), held.clone());
        move |press: PointerEvent| {
            pointer::capture(&press);
            let spot = pointer::in_drawing(&diagram, &press);
            held.replace(spot.and_then(|spot| learn.borrow().lesson.movable_vertex_at(spot)));
        }
    };
    let onpointermove = {
        let (on_work, diagram, held) = (learn.on_work(), diagram.clone(), held.clone());
        move |drag: PointerEvent| {
            if let Some(vertex) = *held.borrow()
                && let Some(to) = pointer::in_drawing(&diagram, &drag)
            {
                on_work.emit(Work::Drag(vertex, to));
            }
        }
    };
    let release = Callback::from(move |_| _ = held.take());
    html! {
        <div
            class={learn.borrow().lesson.has_movable_vertices().then_some("movable")}
            {onpointerdown}
            {onpointermove}
            onpointerup={&release}
            onpointercancel={&release}
        >
            {children.clone()}
        </div>
    }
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
