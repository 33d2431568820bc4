//! Paper on which cells are pointed at, by a finger, a mouse or the keyboard.

use yew::prelude::*;

use crate::draw::{Point, point};
use crate::maze::Size;
use crate::ui::browser::{focus, keyboard, pointer};
use crate::ui::hooks::UseSharedHandle;

#[derive(Clone, Copy)]
pub enum Touch {
    Press(Point),
    Drag(Point),
    Lift,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub size: Size,
    /// The picture among the children. A touch is reported in its units.
    pub svg: NodeRef,
    /// Where the keyboard's cursor is. The picture draws it.
    pub cursor: UseSharedHandle<Point>,
    pub on_touch: Callback<Touch>,
    pub children: Html,
}

#[component]
pub fn CellBoard(Props { label, size, svg, cursor, on_touch, children }: &Props) -> Html {
    use_effect_with((), |()| focus::reveal(".cell-board"));
    let at_pointer = |touch: fn(Point) -> Touch| {
        let svg = svg.clone();
        let on_touch = on_touch.clone();
        move |event: PointerEvent| {
            if event.is_primary()
                && event.buttons() == 1
                && let Some(spot) = pointer::in_drawing(&svg, &event)
            {
                pointer::capture(&event);
                on_touch.emit(touch(spot));
            }
        }
    };
    let onkeydown = use_callback(
        (*size, cursor.clone(), on_touch.clone()),
        |key: KeyboardEvent, (size, cursor, on_touch)| {
            if !keyboard::is_for_page(&key) {
                return;
            }
            let is_press = matches!(key.key().as_str(), " " | "Enter");
            let step = match keyboard::direction_of(&key) {
                Some(way) => way.offset(),
                None if is_press => point(0, 0),
                None => return,
            };
            key.prevent_default();
            let spot = size.next_centre(*cursor.borrow(), step);
            cursor.update(|cursor| *cursor = spot);
            if is_press || key.shift_key() {
                on_touch.emit(Touch::Press(spot));
                on_touch.emit(Touch::Lift);
            }
        },
    );
    html! {
        <div
            class="paper cell-board"
            role="application"
            tabindex="0"
            aria-label={format!("{label}. Arrows move the cursor, and Space presses.")}
            onpointerdown={at_pointer(Touch::Press)}
            onpointermove={at_pointer(Touch::Drag)}
            onpointerup={on_touch.reform(|_| Touch::Lift)}
            onpointercancel={on_touch.reform(|_| Touch::Lift)}
            {onkeydown}
        >
            {children.clone()}
        </div>
    }
}

pub fn view_cursor(at: Point) -> Html {
    html! { <circle class="cursor" cx={at.x.to_string()} cy={at.y.to_string()} r="55" /> }
}
