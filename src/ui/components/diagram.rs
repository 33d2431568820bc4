//! A graph drawn in layers: edges, then weights, then vertices. Pages choose each part's class.

use yew::prelude::*;

use super::text::path;
use crate::geometry::Point;
use crate::graph::layout::{
    LABEL_RADIUS, Layout, VERTEX_RADIUS, half_width, label_half_width, short_name,
};
use crate::graph::{Edge, Graph, Network, Vertex};

/// A part with no class is not drawn.
pub struct Diagram<'a> {
    graph: &'a Network,
    layout: &'a Layout,
    label: &'a str,
    edge_class: ClassOf<'a>,
    vertex_class: ClassOf<'a>,
    pub on_edge: Option<Callback<Edge>>,
    /// Makes buttons of the vertices for which it gives a name.
    pub on_vertex: Option<(Callback<Vertex>, VertexAction<'a>)>,
    pub underlay: Html,
    pub node: NodeRef,
}

type ClassOf<'a> = &'a dyn Fn(usize) -> Option<&'static str>;
type VertexAction<'a> = &'a dyn Fn(Vertex) -> Option<String>;

impl<'a> Diagram<'a> {
    pub fn new(
        graph: &'a Network,
        layout: &'a Layout,
        label: &'a str,
        edge_class: ClassOf<'a>,
        vertex_class: ClassOf<'a>,
    ) -> Self {
        Self {
            graph,
            layout,
            label,
            edge_class,
            vertex_class,
            on_edge: None,
            on_vertex: None,
            underlay: Html::default(),
            node: NodeRef::default(),
        }
    }

    pub fn view(&self) -> Html {
        let edges =
            (0..self.graph.edges().len()).filter_map(|edge| Some((edge, (self.edge_class)(edge)?)));
        let lines =
            edges.clone().map(|(edge, class)| path(class, self.layout.curves[edge].path.clone()));
        let weights = edges.map(|(edge, class)| self.weight(edge, class));
        let vertices = (0..self.graph.vertex_count()).map(|vertex| self.vertex(vertex));
        let Point { x, y } = self.layout.extent;
        let role = if self.on_vertex.is_some() { "group" } else { "img" };
        html! {
            <svg ref={&self.node} class="diagram" viewBox={format!("0 0 {x} {y}")} {role} aria-label={self.label.to_owned()}>
                {self.underlay.clone()}
                <g class="edges">{for lines}</g>
                <g class="weights" aria-hidden="true">{for weights}</g>
                <g class="vertices">{for vertices}</g>
            </svg>
        }
    }

    fn weight(&self, edge: Edge, class: &'static str) -> Html {
        let onclick = self.on_edge.as_ref().map(|on_edge| on_edge.reform(move |_| edge));
        let text = self.graph.weight(edge).to_string();
        let badge = badge(text, label_half_width(self.graph, edge), LABEL_RADIUS);
        html! { <g {class} transform={moved_to(self.layout.curves[edge].label)} {onclick}>{badge}</g> }
    }

    fn vertex(&self, vertex: Vertex) -> Html {
        let class = (self.vertex_class)(vertex);
        let action =
            self.on_vertex.as_ref().and_then(|(on_vertex, name)| Some((on_vertex, name(vertex)?)));
        let (on_vertex, name) = action.unzip();
        let onclick = on_vertex.map(|on_vertex| on_vertex.reform(move |_| vertex));
        let onkeydown = on_vertex.cloned().map(|on_vertex| {
            Callback::from(move |key: KeyboardEvent| {
                if matches!(key.key().as_str(), "Enter" | " ") {
                    key.prevent_default();
                    on_vertex.emit(vertex);
                }
            })
        });
        let badge = class.map(|_| {
            badge(short_name(self.graph, vertex), half_width(self.graph, vertex), VERTEX_RADIUS)
        });
        html! {
            <g {class} style={hue(vertex)} transform={moved_to(self.layout.places[vertex])}
                role={on_vertex.map(|_| "button")} tabindex={on_vertex.map(|_| "0")} aria-label={name}
                {onclick} {onkeydown}>
                {badge}
            </g>
        }
    }
}

/// Text on a disc, or on a pill if it is wide, inside a larger area that takes taps.
fn badge(text: String, half_width: i32, radius: i32) -> Html {
    let straight = half_width - radius;
    let outline =
        format!("M-{straight} -{radius}a1 1 0 0 0 0 {0}H{straight}a1 1 0 0 0 0 -{0}z", 2 * radius);
    html! { <><circle r={(radius + 26).to_string()} />{path("", outline)}<text dy=".35em">{text}</text></> }
}

fn moved_to(Point { x, y }: Point) -> String {
    format!("translate({x} {y})")
}

/// A vertex's own colour. The golden angle keeps all 25 apart, and neighbours far apart.
pub fn hue(vertex: Vertex) -> String {
    format!("--hue:{}", (200 + vertex * 1375 / 10) % 360)
}
