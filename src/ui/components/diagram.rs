//! A graph drawn in layers (edges, then weights, then vertices), and the legend for its lines.

use yew::prelude::*;

use crate::draw::Point;
use crate::graph::diagram::{Diagram, EdgeLine, EdgeLook};
use crate::graph::layout::{
    LABEL_RADIUS, TAP_MARGIN, VERTEX_RADIUS, half_width, label_half_width, short_name, short_weight,
};
use crate::graph::{Edge, Vertex};

#[derive(PartialEq, Properties)]
pub struct GraphDiagramProps {
    pub diagram: Diagram,
    pub label: AttrValue,
    /// The vertices that are buttons, with their names.
    #[prop_or_default]
    pub buttons: Vec<(Vertex, AttrValue)>,
    #[prop_or_default]
    pub on_vertex: Callback<Vertex>,
    #[prop_or_default]
    pub node: NodeRef,
    /// Drawn under the edges.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GraphDiagram(props: &GraphDiagramProps) -> Html {
    let Diagram { layout, edges, vertices, .. } = &props.diagram;
    let frame = props.diagram.frame();
    let drawn_edges = edges.iter().enumerate().filter_map(|(edge, look)| Some((edge, (*look)?)));
    html! {
        <svg
            ref={&props.node}
            class="diagram"
            viewBox={frame.view_box()}
            style={format!("--aspect:{}/{}", frame.extent.x, frame.extent.y)}
            role={if props.buttons.is_empty() { "img" } else { "group" }}
            aria-label={&props.label}
        >
            {props.children.clone()}
            <g class="edges">
                {for drawn_edges.clone().map(|(edge, look)| view_edge(edge, look, layout.curves[edge].path.to_string()))}
            </g>
            <g class="weights" aria-hidden="true">
                {for drawn_edges.map(|(edge, look)| view_weight(props, edge, look))}
            </g>
            <g class="vertices">
                {for (0..vertices.len()).map(|vertex| view_vertex(props, vertex))}
            </g>
        </svg>
    }
}

fn view_edge(key: usize, look: EdgeLook, d: String) -> Html {
    let EdgeLine { width, dashes, .. } = look.line();
    html! {
        <path
            {key}
            class={<&str>::from(look)}
            style={ink_of(look)}
            stroke-width={width.to_string()}
            stroke-dasharray={dashes.map(|[dash, gap]| format!("{dash} {gap}"))}
            {d}
        />
    }
}

fn view_weight(props: &GraphDiagramProps, edge: Edge, look: EdgeLook) -> Html {
    let Diagram { graph, layout, .. } = &props.diagram;
    html! {
        <g key={edge} class={<&str>::from(look)} style={ink_of(look)} transform={moved_to(layout.curves[edge].label)}>
            <DiagramBadge
                text={short_weight(graph, edge)}
                half_width={label_half_width(graph, edge)}
                radius={LABEL_RADIUS}
            />
        </g>
    }
}

fn view_vertex(props: &GraphDiagramProps, vertex: Vertex) -> Html {
    let Diagram { graph, layout, vertices, .. } = &props.diagram;
    let name =
        props.buttons.iter().find(|(button, _)| *button == vertex).map(|(_, name)| name.clone());
    let on_vertex = name.is_some().then_some(&props.on_vertex);
    let onkeydown = on_vertex.cloned().map(|on_vertex| {
        move |key: KeyboardEvent| {
            if matches!(key.key().as_str(), "Enter" | " ") {
                key.prevent_default();
                on_vertex.emit(vertex);
            }
        }
    });
    html! {
        <g
            class={vertices[vertex].map(<&str>::from)}
            style={hue(vertex)}
            transform={moved_to(layout.places[vertex])}
            role={on_vertex.map(|_| "button")}
            tabindex={on_vertex.map(|_| "0")}
            aria-label={name}
            onclick={on_vertex.map(|on_vertex| on_vertex.reform(move |_| vertex))}
            {onkeydown}
        >
            if vertices[vertex].is_some() {
                <DiagramBadge
                    text={short_name(graph, vertex)}
                    half_width={half_width(graph, vertex)}
                    radius={VERTEX_RADIUS}
                />
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct DiagramBadgeProps {
    text: AttrValue,
    half_width: i32,
    radius: i32,
}

/// Text on a disc, or on a pill if it is wide, inside a larger area that takes taps.
#[component]
fn DiagramBadge(DiagramBadgeProps { text, half_width, radius }: &DiagramBadgeProps) -> Html {
    let straight = half_width - radius;
    let height = 2 * radius;
    let outline =
        format!("M-{straight} -{radius}a1 1 0 0 0 0 {height}H{straight}a1 1 0 0 0 0 -{height}z");
    html! {
        <>
            <circle r={(radius + TAP_MARGIN).to_string()} />
            <path d={outline} />
            <text dy=".35em">{text}</text>
        </>
    }
}

fn ink_of(look: EdgeLook) -> String {
    format!("--line-ink:var(--{})", <&str>::from(look.line().ink))
}

fn moved_to(Point { x, y }: Point) -> String {
    format!("translate({x} {y})")
}

/// The style that gives a vertex its own colour. Stepping by the golden angle keeps the colours of
/// 25 rooms distinct, and those of consecutive rooms far apart.
pub fn hue(vertex: Vertex) -> String {
    format!("--hue:{}", (200 + vertex * 1375 / 10) % 360)
}

#[derive(PartialEq, Properties)]
pub struct LegendProps {
    /// A sample of each kind of line, to be drawn in a box of 40 by 20, and its meaning.
    pub entries: Vec<(Html, &'static str)>,
}

#[component]
pub fn Legend(LegendProps { entries }: &LegendProps) -> Html {
    html! {
        <ul class="key">
            for (sample, meaning) in entries {
                <li>
                    <svg viewBox="0 0 40 20" aria-hidden="true">{sample.clone()}</svg>
                    {*meaning}
                </li>
            }
        </ul>
    }
}

/// A short edge at half its size, for a [`Legend`].
pub fn edge_sample(look: EdgeLook) -> Html {
    html! { <g class="sample" transform="scale(0.5)">{view_edge(0, look, "M12 20h56".to_owned())}</g> }
}
