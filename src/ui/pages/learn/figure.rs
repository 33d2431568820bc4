//! A figure on the screen, and its legend.

use yew::prelude::*;

use super::distances::{DistanceTableView, view_tags};
use super::touch::TouchableDiagram;
use crate::app::learn::DrawingEdit;
use crate::draw::Point;
use crate::graph::diagram::EdgeLook;
use crate::graph::layout::TapTarget;
use crate::graph::{Edge, Vertex};
use crate::lesson::{Figure, Flood, Scatter};
use crate::ui::browser::{canvas, tasks};
use crate::ui::components::{Legend, edge_sample};

const MEANINGS: [(EdgeLook, &str); 8] = [
    (EdgeLook::Tree, "In the tree"),
    (EdgeLook::Chosen, "Just chosen"),
    (EdgeLook::Candidate, "Candidate"),
    (EdgeLook::Wrong, "Not allowed"),
    (EdgeLook::Better, "Cheaper"),
    (EdgeLook::Cycle, "The cycle"),
    (EdgeLook::Rejected, "Rejected"),
    (EdgeLook::Plain, "Other"),
];

#[derive(PartialEq, Properties)]
pub struct FigureViewProps {
    pub figure: Figure,
    #[prop_or_default]
    pub on_pick: Option<Callback<Edge>>,
    #[prop_or_default]
    pub on_drag: Option<Callback<(Vertex, Point)>>,
}

#[component]
pub fn FigureView(FigureViewProps { figure, on_pick, on_drag }: &FigureViewProps) -> Html {
    match figure.clone() {
        Figure::Graph(diagram, walls) => {
            let on_edit = {
                let diagram = diagram.clone();
                let on_pick = on_pick.clone();
                let on_drag = on_drag.clone();
                move |edit| match (edit, &on_pick, &on_drag) {
                    (DrawingEdit::Drag(vertex, to), _, Some(on_drag)) => on_drag.emit((vertex, to)),
                    (DrawingEdit::Tap(spot), Some(on_pick), _) => {
                        if let Some(TapTarget::Weight(edge)) = diagram.target_at(spot) {
                            on_pick.emit(edge);
                        }
                    }
                    _ => {}
                }
            };
            html! {
                <TouchableDiagram {diagram} label="The graph, with the tree so far" is_movable={on_drag.is_some()} {on_edit}>
                    if let Some(walls) = walls {
                        <path class="grid-walls" d={walls.to_string()} />
                    }
                </TouchableDiagram>
            }
        }
        Figure::Table(table) => html! { <DistanceTableView {table} on_pick={on_pick.clone()} /> },
        Figure::Dots(Scatter { extent, dots, tree, newest }) => html! {
            <svg class="diagram scatter" viewBox={format!("0 0 {} {}", extent.x, extent.y)} role="img" aria-label="The points, with the tree so far">
                <path class="branches" d={tree.to_string()} />
                <path class="dots" d={dots.to_string()} />
                <path class="newest" d={newest.to_string()} />
            </svg>
        },
    }
}

/// Explains a table's tags, or the kinds of line that a graph has at this step.
pub fn view_legend(figure: &Figure) -> Html {
    let diagram = match figure {
        Figure::Graph(diagram, _) => diagram,
        Figure::Table(table) => return view_tags(table),
        Figure::Dots(_) => return Html::default(),
    };
    let meanings = MEANINGS.into_iter().filter(|&(look, _)| diagram.edges.contains(&Some(look)));
    let entries: Vec<_> = meanings.map(|(look, meaning)| (edge_sample(look), meaning)).collect();
    html! {
        if entries.len() > 1 {
            <Legend {entries} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FloodCanvasProps {
    pub flood: Flood,
}

/// Paints the tree on a grid that is too large for a figure.
#[component]
pub fn FloodCanvas(FloodCanvasProps { flood }: &FloodCanvasProps) -> Html {
    let node = use_node_ref();
    use_effect_with(flood.clone(), {
        let node = node.clone();
        move |flood| {
            let flood = flood.clone();
            // Each picture is painted in a turn of its own, since it may have four million pixels.
            let painting = tasks::spawn(async move {
                tasks::pause().await;
                if let Some(canvas) = node.cast() {
                    let (extent, pixels) = flood.pixels();
                    canvas::put_pixels(&canvas, extent, &pixels);
                }
            });
            move || drop(painting)
        }
    });
    html! { <canvas ref={node} class="flood" role="img" aria-label="The tree so far" /> }
}
