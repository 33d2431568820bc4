//! Keys and pointers, reduced to what the pages need.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent, SvgGraphicsElement};
use yew::{Callback, NodeRef, TargetCast};

use crate::geometry::Point;
use crate::maze::labyrinth::Direction;

/// Sends the intents of keys pressed anywhere but in a field or a menu, leaving the browser's
/// shortcuts alone. A key that has an intent does not scroll the page.
pub fn listen_for_keys<Intent: 'static>(
    intent_for: fn(&KeyboardEvent) -> Option<Intent>,
    on_intent: Callback<Intent>,
) -> EventListener {
    offer_keys(Box::new(move |key| intent_for(key).map(|intent| on_intent.emit(intent)).is_some()))
}

/// Not generic, so that the download holds it once.
fn offer_keys(handle: Box<dyn Fn(&KeyboardEvent) -> bool>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let typing = "input:not([type=checkbox]), select, textarea, .menu";

        if !(is_within(key, typing) || key.ctrl_key() || key.alt_key() || key.meta_key())
            && handle(key)
        {
            key.prevent_default();
        }
    })
}

/// Space belongs to a focused control.
pub fn is_on_control(key: &KeyboardEvent) -> bool {
    is_within(key, "a, button, input, summary, [role=button]")
}

fn is_within(key: &KeyboardEvent, selector: &str) -> bool {
    key.target_dyn_into::<Element>().and_then(|target| target.closest(selector).ok()?).is_some()
}

/// Arrows, and WASD by position, so that they work on any keyboard layout.
pub fn direction_of(key: &KeyboardEvent) -> Option<Direction> {
    const KEYS: [[&str; 2]; 4] =
        [["ArrowUp", "KeyW"], ["ArrowRight", "KeyD"], ["ArrowDown", "KeyS"], ["ArrowLeft", "KeyA"]];
    let (name, position) = (key.key(), key.code());
    let index = KEYS.iter().position(|&[arrow, letter]| name == arrow || position == letter)?;
    Some(Direction::ALL[index])
}

/// The second click of a mouse's double click. Quick taps are each meant.
pub fn is_repeat_click(click: &MouseEvent) -> bool {
    let is_tap = |pointer: &PointerEvent| pointer.pointer_type() == "touch";
    click.detail() > 1 && !click.dyn_ref().is_some_and(is_tap)
}

pub fn on_screen(pointer: &MouseEvent) -> Point {
    Point { x: pointer.client_x(), y: pointer.client_y() }
}

/// Converts a place on screen to the units of an SVG element.
pub fn in_drawing(svg: &NodeRef, on_screen: Point) -> Option<Point> {
    let matrix = svg.get()?.unchecked_ref::<SvgGraphicsElement>().get_screen_ctm()?;
    let x = (on_screen.x as f32 - matrix.e()) / matrix.a();
    let y = (on_screen.y as f32 - matrix.f()) / matrix.d();
    Some(Point::rounded(x.into(), y.into()))
}

/// The top left and the bottom right of an element.
pub fn corners_on_screen(node: &NodeRef) -> [Point; 2] {
    let bounds = node.cast::<Element>().map(|element| element.get_bounding_client_rect());
    let corners = bounds
        .map(|at| [Point::rounded(at.left(), at.top()), Point::rounded(at.right(), at.bottom())]);
    corners.unwrap_or_default()
}

pub fn on_window(event: &'static str, callback: Callback<Event>) -> EventListener {
    EventListener::new(&gloo::utils::window(), event, move |event| callback.emit(event.clone()))
}

/// Keeps a pointer's events coming to the element under it, even when it strays.
pub fn capture(pointer: &PointerEvent) {
    _ = pointer.target_unchecked_into::<Element>().set_pointer_capture(pointer.pointer_id());
}
