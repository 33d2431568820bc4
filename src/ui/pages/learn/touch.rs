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

struct Hold {
    vertex: Vertex,
    /// Until the drag has begun.
    pressed_at: Option<Point>,
}

#[component]
pub fn Touchable(Props { diagram, label, is_movable, on_edit, children }: &Props) -> Html {
    let node = use_node_ref();
    let hold = use_mut_ref(|| None::<Hold>);
    // A mouse ends a drag with a click.
    let has_dragged = use_mut_ref(|| false);

    let onpointerdown = is_movable.then(|| {
        let node = node.clone();
        let hold = hold.clone();
        let has_dragged = has_dragged.clone();
        let diagram = diagram.clone();
        move |press: PointerEvent| {
            hold.take();
            has_dragged.take();
            let badge = pointer::in_drawing(&node, &press).and_then(|spot| diagram.badge_at(spot));
            if let Some(TapTarget::Vertex(vertex)) = badge
                && press.is_primary()
                && press.button() == 0
            {
                pointer::capture(&press);
                hold.replace(Some(Hold { vertex, pressed_at: Some(pointer::on_screen(&press)) }));
            }
        }
    });
    let onpointermove = {
        let node = node.clone();
        let hold = hold.clone();
        let on_edit = on_edit.clone();
        move |drag: PointerEvent| {
            if let Some(Hold { vertex, pressed_at }) = &mut *hold.borrow_mut() {
                pressed_at
                    .take_if(|from| (pointer::on_screen(&drag) - *from).length() > DRAG_PIXELS);
                if let (None, Some(to)) = (pressed_at, pointer::in_drawing(&node, &drag)) {
                    on_edit.emit(DrawingEdit::Drag(*vertex, to));
                }
            }
        }
    };
    let release = {
        let node = node.clone();
        let hold = hold.clone();
        let has_dragged = has_dragged.clone();
        let on_edit = on_edit.clone();
        Callback::from(move |lift: PointerEvent| {
            if let Some(Hold { vertex, pressed_at: None }) = hold.take() {
                has_dragged.replace(true);
                let spot =
                    pointer::in_drawing(&node, &lift).filter(|_| lift.type_() == "pointerup");
                on_edit
                    .emit(spot.map_or(DrawingEdit::LetGo, |spot| DrawingEdit::Drop(vertex, spot)));
            }
        })
    };
    let onclick = {
        let node = node.clone();
        let on_edit = on_edit.clone();
        move |tap: MouseEvent| {
            if let Some(spot) = pointer::in_drawing(&node, &tap).filter(|_| !has_dragged.take()) {
                on_edit.emit(DrawingEdit::Tap(spot));
            }
        }
    };
    // Browsers ignore `touch-action` inside an SVG, and would scroll under a held vertex.
    use_window_event(
        "touchmove",
        Callback::from(move |touch: Event| {
            if hold.borrow().is_some() {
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
