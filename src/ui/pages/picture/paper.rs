//! The paper that the maze is on, which reports fingers and the wheel.

use yew::prelude::*;

use crate::app::games::solver::{Finger, Input};
use crate::ui::browser::pointer;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_input: Callback<Input>,
    pub children: Html,
}

#[component]
pub fn MazePaper(Props { on_input, children }: &Props) -> Html {
    let onpointerdown = use_callback(on_input.clone(), |press: PointerEvent, on_input| {
        pointer::capture(&press);
        if press.button() == 0 {
            on_input.emit(Input::Press(finger(&press)));
        }
    });
    let onpointermove = use_callback(on_input.clone(), |drag: PointerEvent, on_input| {
        if drag.buttons() != 0 {
            on_input.emit(Input::Drag(finger(&drag)));
        }
    });
    // A trackpad's pinch arrives as the wheel with Ctrl; the plain wheel still scrolls the page.
    let onwheel = use_callback(on_input.clone(), |wheel: WheelEvent, on_input| {
        if wheel.ctrl_key() {
            wheel.prevent_default();
            let factor = 1.0 - wheel.delta_y().clamp(-30.0, 30.0) / 100.0;
            on_input.emit(Input::ZoomAbout(factor, pointer::on_screen(&wheel)));
        }
    });
    html! {
        <div
            class="paper"
            {onpointerdown}
            {onpointermove}
            onpointerup={on_input.reform(|lift| Input::Release(finger(&lift)))}
            onpointercancel={on_input.reform(|_| Input::Cancel)}
            {onwheel}
        >
            {children.clone()}
        </div>
    }
}

fn finger(event: &PointerEvent) -> Finger {
    Finger {
        id: event.pointer_id(),
        at: pointer::on_screen(event),
        is_first: event.is_primary(),
        is_touch: event.pointer_type() == "touch",
    }
}
