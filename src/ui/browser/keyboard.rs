//! What a key press means, and whether it is for the page or for a control.

use web_sys::{Element, KeyboardEvent};
use yew::TargetCast;

use crate::draw::Direction;

/// Whether a key is the page's to use, and neither a control's nor a browser's shortcut.
///
/// A presenter's clicker sends Page Up and Page Down, or left and right. So those keys reach the
/// page even while a list or a slider has the focus. Up and down still work that control.
pub fn is_for_page(key: &KeyboardEvent) -> bool {
    let is_shortcut = key.ctrl_key() || key.alt_key() || key.meta_key();
    let owners = match key.key().as_str() {
        "PageUp" | "PageDown" => "dialog, textarea",
        "ArrowLeft" | "ArrowRight" => "dialog, textarea, input[type=text]",
        _ => "dialog, textarea, select, input:not([type=checkbox])",
    };
    !is_shortcut && !is_within(key, owners)
}

/// Whether a control has the focus, in which case Space belongs to it.
pub fn is_on_control(key: &KeyboardEvent) -> bool {
    is_within(key, "a, button, input, summary, [role=button]")
}

pub fn is_within(key: &KeyboardEvent, selector: &str) -> bool {
    key.target_dyn_into::<Element>().and_then(|target| target.closest(selector).ok()?).is_some()
}

/// Reads the arrows and WASD. The letters go by position, so that they work on any keyboard layout.
pub fn direction_of(key: &KeyboardEvent) -> Option<Direction> {
    match (key.key().as_str(), key.code().as_str()) {
        ("ArrowUp", _) | (_, "KeyW") => Some(Direction::Up),
        ("ArrowRight", _) | (_, "KeyD") => Some(Direction::Right),
        ("ArrowDown", _) | (_, "KeyS") => Some(Direction::Down),
        ("ArrowLeft", _) | (_, "KeyA") => Some(Direction::Left),
        _ => None,
    }
}
