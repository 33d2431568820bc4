//! What a key press means, and whose it is.

use web_sys::{Element, KeyboardEvent};
use yew::TargetCast;

use crate::draw::Direction;

/// Whether a key is the page's to use: not typed in a field or a menu, nor a browser's shortcut.
pub fn is_for_page(key: &KeyboardEvent) -> bool {
    let is_shortcut = key.ctrl_key() || key.alt_key() || key.meta_key();
    !is_shortcut && !is_within(key, "input:not([type=checkbox]), select, textarea, .menu")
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
    match (key.key().as_str(), key.code().as_str()) {
        ("ArrowUp", _) | (_, "KeyW") => Some(Direction::Up),
        ("ArrowRight", _) | (_, "KeyD") => Some(Direction::Right),
        ("ArrowDown", _) | (_, "KeyS") => Some(Direction::Down),
        ("ArrowLeft", _) | (_, "KeyA") => Some(Direction::Left),
        _ => None,
    }
}
