//! Fingers on the diagram: a drag moves the nearest vertex, and a tap picks the nearest weight.

use yew::prelude::*;

use super::props::LearnHandle;
use crate::app::learn::Work;
use crate::draw::Point;
use crate::graph::Vertex;
use crate::graph::layout::Badge;
use crate::ui::browser::pointer;
use crate::ui::hooks::use_window_event;

/// A press that has moved less than this is a tap.
const DRAG_PIXELS: f64 = 6.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learn: LearnHandle,
    pub diagram: NodeRef,
    pub children: Html,
}

struct Hold {
    vertex: Vertex,
    /// Until the drag has begun.
    pressed_at: Option<Point>,
}

#[component]
pub fn Touchable(Props { learn, diagram, children }: &Props) -> Html {
    let hold = use_mut_ref(|| None::<Hold>);
    let badge_under = {
        let (learn, diagram) = (learn.clone(), diagram.clone());
        move |event: &MouseEvent| {
            learn.borrow().lesson.badge_at(pointer::in_drawing(&diagram, event)?)
        }
    };
    let is_movable = learn.borrow().lesson.has_movable_vertices();

    let onpointerdown = {
        let (hold, badge_under) = (hold.clone(), badge_under.clone());
        move |press: PointerEvent| {
            hold.take();
            if let Some(Badge::Vertex(vertex)) = badge_under(&press)
                && is_movable
                && press.is_primary()
                && press.button() == 0
            {
                pointer::capture(&press);
                hold.replace(Some(Hold { vertex, pressed_at: Some(pointer::on_screen(&press)) }));
            }
        }
    };
    let onpointermove = {
        let (on_work, diagram, hold) = (learn.on_work(), diagram.clone(), hold.clone());
        move |drag: PointerEvent| {
            if let Some(Hold { vertex, pressed_at }) = &mut *hold.borrow_mut() {
                pressed_at
                    .take_if(|from| (pointer::on_screen(&drag) - *from).length() > DRAG_PIXELS);
                if let (None, Some(to)) = (pressed_at, pointer::in_drawing(&diagram, &drag)) {
                    on_work.emit(Work::Drag(*vertex, to));
                }
            }
        }
    };
    let onclick = {
        let learn = learn.clone();
        move |tap: MouseEvent| {
            let awaits_a_pick = learn.borrow().lesson.awaits_a_pick();
            if let Some(Badge::Weight(edge)) = badge_under(&tap).filter(|_| awaits_a_pick) {
                learn.on_work().emit(Work::Pick(edge));
            }
        }
    };
    // Browsers ignore `touch-action` inside an SVG, and would scroll under a held vertex.
    use_window_event("touchmove", {
        let hold = hold.clone();
        Callback::from(move |touch: Event| {
            if hold.borrow().is_some() {
                touch.prevent_default();
            }
        })
    });
    let release = Callback::from(move |_| _ = hold.take());
    html! {
        <div
            class={is_movable.then_some("movable")}
            {onpointerdown}
            {onpointermove}
            onpointerup={&release}
            onpointercancel={&release}
            {onclick}
        >
            {children.clone()}
        </div>
    }
}
