//! Keeps the second half of a double tap off whatever the first half has put under the finger.
//!
//! When the control at that spot changes, a small invisible shield covers it for a moment. Taps
//! elsewhere, repeated taps on one control and keys are never held up.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, MutationObserver, MutationObserverInit, PointerEvent};

use super::pointer;
use crate::draw::Point;

const DOUBLE_TAP_MILLISECONDS: u32 = 300;
const DOUBLE_CLICK_MILLISECONDS: u32 = 500;
const CONTROLS: &str = "a, button, dialog, input, label, select, summary, textarea, [role=button]";

/// Watches the spot where a finger has just lifted, until this is dropped or the time is up.
pub struct TapGuard {
    observer: MutationObserver,
    shield: Element,
    _on_change: Closure<dyn Fn()>,
    _keep_focus: EventListener,
    _time_limit: Timeout,
}

impl TapGuard {
    /// Whether this is the second half of a double tap, which must not end the guard.
    pub fn has_caught(&self, lift: &PointerEvent) -> bool {
        lift.target().is_some_and(|target| target == **self.shield)
    }

    pub fn begin(lift: &PointerEvent) -> Option<Self> {
        let spot = pointer::on_screen(lift);
        let is_mouse = lift.pointer_type() == "mouse";
        let shield = document().create_element("div").ok()?;
        shield.set_class_name(if is_mouse { "shield small" } else { "shield" });
        shield.set_attribute("style", &format!("left:{}px;top:{}px", spot.x, spot.y)).ok()?;

        let on_change = Closure::<dyn Fn()>::new({
            let shield = shield.clone();
            let tapped = control_at(spot);
            move || {
                if !shield.is_connected() && control_at(spot) != tapped {
                    raise_shield(&shield);
                }
            }
        });
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attributes(true);
        changes.set_character_data(true);
        observer.observe_with_options(&body(), &changes).ok()?;

        let milliseconds =
            if is_mouse { DOUBLE_CLICK_MILLISECONDS } else { DOUBLE_TAP_MILLISECONDS };
        let time_limit = Timeout::new(milliseconds, {
            let observer = observer.clone();
            let shield = shield.clone();
            move || stop_guarding(&observer, &shield)
        });
        let options = EventListenerOptions::enable_prevent_default();
        let keep_focus = EventListener::new_with_options(&shield, "mousedown", options, |press| {
            press.prevent_default()
        });
        Some(Self {
            observer,
            shield,
            _on_change: on_change,
            _keep_focus: keep_focus,
            _time_limit: time_limit,
        })
    }
}

impl Drop for TapGuard {
    fn drop(&mut self) {
        stop_guarding(&self.observer, &self.shield);
    }
}

fn stop_guarding(observer: &MutationObserver, shield: &Element) {
    observer.disconnect();
    shield.remove();
}

/// Identifies a control by its element and its name, because Yew reuses an element for one control
/// after another. A button with `data-cycles` is the same control whatever it says.
fn control_at(Point { x, y }: Point) -> Option<(Element, Option<String>)> {
    let control = document().element_from_point(x as f32, y as f32)?.closest(CONTROLS).ok()??;
    let name = control.get_attribute("aria-label").or_else(|| control.text_content());
    let is_named = control.matches("a, button:not([data-cycles])").ok()?;
    Some((control, if is_named { name } else { None }))
}

/// Puts the shield up. It goes inside an open dialog, as nothing outside one can be in front of it.
fn raise_shield(shield: &Element) {
    let dialog = document().query_selector("dialog[open]").ok().flatten();
    _ = dialog.unwrap_or_else(|| body().into()).append_child(shield);
}
