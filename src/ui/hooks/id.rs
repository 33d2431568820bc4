//! Ids that tie a label or a button to another element.

use std::sync::atomic::{AtomicUsize, Ordering};

use yew::prelude::*;

/// Returns an id that no other element has. It stays the same for as long as the component lives.
#[hook]
pub fn use_id() -> AttrValue {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    let id = use_state(|| AttrValue::from(format!("id-{}", NEXT.fetch_add(1, Ordering::Relaxed))));
    (*id).clone()
}
