//! Ids that tie a label or a button to another element.

use std::sync::atomic::{AtomicUsize, Ordering};

use yew::prelude::*;

/// No other element has it, and it lasts as long as the component.
#[hook]
pub fn use_id() -> AttrValue {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    let id = use_state(|| AttrValue::from(format!("id-{}", NEXT.fetch_add(1, Ordering::Relaxed))));
    (*id).clone()
}
