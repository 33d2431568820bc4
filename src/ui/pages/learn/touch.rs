//! A diagram that reports what fingers do to it: taps, and drags of the nearest vertex.

use yew::prelude::*;

use crate::app::learn::DrawingEdit;
use crate::draw::Point;
use crate::graph::Vertex;
use crate::graph::diagram::Diagram;
use crate::graph::layout::TapTarget;
use crate::ui::browser::pointer;
use crate::ui::components::GraphDiagram;
use crate::ui::hooks::use_window_event;

/// A press that has moved less than this is a tap.
const DRAG_PIXELS: f64 = 6.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub diagram: Diagram,
    pub label: AttrValue,
    pub is_movable: bool,
    pub on_edit: Callback<DrawingEdit>,
    /// Drawn under the edges.
    pub children: Html,
}

struct HeldVertex {
    vertex: Vertex,
    /// Where on the screen the vertex was pressed. This becomes `None` once the drag has begun.
    pressed_at: Option<Point>,
}

#[component]
pub fn TouchableDiagram(Props { diagram, label, is_movable, on_edit, children }: &Props) -> Html {
    let node = use_node_ref();
    let held = use_mut_ref(|| None::<HeldVertex>);
    // A mouse ends a drag with a click, which must not count as a tap.
    let has_dragged = use_mut_ref(|| false);

    let onpointerdown = is_movable.then(|| {
        let node = node.clone();
        let held = held.clone();
        let has_dragged = has_dragged.clone();
        let diagram = diagram.clone();
        move |press: PointerEvent| {
            held.take();
            has_dragged.replace(false);
            let target =
                pointer::in_drawing(&node, &press).and_then(|spot| diagram.target_at(spot));
            if let Some(TapTarget::Vertex(vertex)) = target
                && press.is_primary()
                && press.button() == 0
            {
                pointer::capture(&press);
                held.replace(Some(HeldVertex {
                    vertex,
                    pressed_at: Some(pointer::on_screen(&press)),
                }));
            }
        }
    });
    let onpointermove = {
        let node = node.clone();
        let held = held.clone();
        let on_edit = on_edit.clone();
        move |drag: PointerEvent| {
            if let Some(HeldVertex { vertex, pressed_at }) = &mut *held.borrow_mut() {
                if let Some(from) = *pressed_at
                    && (pointer::on_screen(&drag) - from).length() > DRAG_PIXELS
                {
                    *pressed_at = None;
                }
                if pressed_at.is_none()
                    && let Some(to) = pointer::in_drawing(&node, &drag)
                {
                    on_edit.emit(DrawingEdit::Drag(*vertex, to));
                }
            }
        }
    };
    let release = {
        let node = node.clone();
        let held = held.clone();
        let has_dragged = has_dragged.clone();
        let on_edit = on_edit.clone();
        Callback::from(move |lift: PointerEvent| {
            if let Some(HeldVertex { vertex, pressed_at: None }) = held.take() {
                has_dragged.replace(true);
                on_edit.emit(match pointer::in_drawing(&node, &lift) {
                    Some(spot) if lift.type_() == "pointerup" => DrawingEdit::Drop(vertex, spot),
                    _ => DrawingEdit::LetGo,
                });
            }
        })
    };
    let onclick = {
        let node = node.clone();
        let on_edit = on_edit.clone();
        move |tap: MouseEvent| {
            if let Some(spot) = pointer::in_drawing(&node, &tap)
                && !has_dragged.replace(false)
            {
                on_edit.emit(DrawingEdit::Tap(spot));
            }
        }
    };
    // Browsers ignore `touch-action` inside an SVG, and would scroll under a held vertex.
    use_window_event(
        "touchmove",
        Callback::from(move |touch: Event| {
            if held.borrow().is_some() {
                touch.prevent_default();
            }
        }),
    );
    html! {
        <div
            class={is_movable.then_some("movable")}
            {onpointerdown}
            {onpointermove}
            onpointerup={&release}
            onpointercancel={&release}
            {onclick}
        >
            <GraphDiagram diagram={diagram.clone()} {label} {node}>{children.clone()}</GraphDiagram>
        </div>
    }
}
