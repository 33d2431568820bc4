//! A figure on the screen, and its key.

use yew::prelude::*;

use super::distances::{Distances, view_tags};
use super::touch::Touchable;
use crate::app::learn::Stroke;
use crate::draw::Point;
use crate::graph::diagram::EdgeLook;
use crate::graph::layout::Badge;
use crate::graph::{Edge, Vertex};
use crate::lesson::{Figure, Scatter};
use crate::ui::components::Key;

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
pub struct Props {
    pub figure: Figure,
    #[prop_or_default]
    pub on_pick: Option<Callback<Edge>>,
    #[prop_or_default]
    pub on_drag: Option<Callback<(Vertex, Point)>>,
}

#[component]
pub fn FigureView(Props { figure, on_pick, on_drag }: &Props) -> Html {
    match figure.clone() {
        Figure::Graph(diagram, walls) => {
            let touched = diagram.clone();
            let on_pick = on_pick.clone();
            let dragged = on_drag.clone();
            let on_stroke = move |stroke| match (stroke, &on_pick, &dragged) {
                (Stroke::Drag(vertex, to), _, Some(on_drag)) => on_drag.emit((vertex, to)),
                (Stroke::Tap(spot), Some(on_pick), _) => {
                    if let Some(Badge::Weight(edge)) = touched.badge_at(spot) {
                        on_pick.emit(edge);
                    }
                }
                _ => {}
            };
            html! {
                <Touchable {diagram} label="The graph, with the tree so far" is_movable={on_drag.is_some()} {on_stroke}>
                    if let Some(walls) = walls {
                        <path class="grid-walls" d={walls.to_string()} />
                    }
                </Touchable>
            }
        }
        Figure::Table(table) => html! { <Distances {table} on_pick={on_pick.clone()} /> },
        Figure::Dots(Scatter { extent, dots, tree, newest }) => html! {
            <svg class="diagram scatter" viewBox={format!("0 0 {} {}", extent.x, extent.y)} role="img" aria-label="The points, with the tree so far">
                <path class="branches" d={tree.to_string()} />
                <path class="dots" d={dots.to_string()} />
                <path class="newest" d={newest.to_string()} />
            </svg>
        },
    }
}

/// Only of the lines that a graph has at this step.
pub fn view_key(figure: &Figure) -> Html {
    let diagram = match figure {
        Figure::Graph(diagram, _) => diagram,
        Figure::Table(table) => return view_tags(table),
        Figure::Dots(_) => return Html::default(),
    };
    let meanings = MEANINGS.into_iter().filter(|&(look, _)| diagram.edges.contains(&Some(look)));
    let entries: Vec<_> = meanings.map(|(look, meaning)| (look.into(), meaning)).collect();
    html! {
        if entries.len() > 1 {
            <Key {entries} />
        }
    }
}
