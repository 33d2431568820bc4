//! Where a mouse or a finger is.

use web_sys::{Element, MouseEvent, PointerEvent, SvgGraphicsElement};
use yew::{NodeRef, TargetCast};

use crate::draw::{Frame, Point, point};

pub fn on_screen(pointer: &MouseEvent) -> Point {
    point(pointer.client_x(), pointer.client_y())
}

/// Where the pointer is, in the units of an SVG element.
pub fn in_drawing(svg: &NodeRef, pointer: &MouseEvent) -> Option<Point> {
    let matrix = svg.cast::<SvgGraphicsElement>()?.get_screen_ctm()?;
    let x = (pointer.client_x() as f32 - matrix.e()) / matrix.a();
    let y = (pointer.client_y() as f32 - matrix.f()) / matrix.d();
    Some(Point::rounded(x.into(), y.into()))
}

pub fn frame_on_screen(node: &NodeRef) -> Option<Frame> {
    let bounds = node.cast::<Element>()?.get_bounding_client_rect();
    Some(Frame {
        corner: Point::rounded(bounds.left(), bounds.top()),
        extent: Point::rounded(bounds.width(), bounds.height()),
    })
}

/// The width of the button that was pressed.
pub fn button_width(press: &MouseEvent) -> i32 {
    let button = press.target_unchecked_into::<Element>().closest("button").ok().flatten();
    button.map_or(0, |button| button.client_width())
}

/// Keeps a pointer's events coming to the element under it, even when it strays.
pub fn capture(pointer: &PointerEvent) {
    _ = pointer.target_unchecked_into::<Element>().set_pointer_capture(pointer.pointer_id());
}
