//! Keeps the address bar in step with a page that is being edited.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;
use yew_router::history::{BrowserHistory, History};

use super::{use_effect_on_change, use_window_event};
use crate::app::link::PageLink;
use crate::ui::browser::address;

/// Safari throws after 100 history calls in 30 seconds.
const QUIET_MILLISECONDS: u32 = 320;

/// An address and a title that will be written when the timer fires.
struct PendingAddress {
    address: String,
    title: String,
    _timer: Timeout,
}

/// Writes the link once the edits pause, or on leaving by a link, so that Back returns to them.
#[hook]
pub fn use_address<L: PageLink>(link: &L) {
    // An effect would not do: Yew puts those off after a slow render, and a reload can come first.
    let address = link.address();
    let last_rendered = use_mut_ref(|| address.clone());
    if last_rendered.replace(address.clone()) != address {
        address::note_edit(Some(&address));
    }

    let pending = use_mut_ref(|| None::<PendingAddress>);
    use_effect_on_change((address, link.title()), {
        let pending = pending.clone();
        move |(address, title)| {
            let later = Rc::downgrade(&pending);
            let _timer = Timeout::new(QUIET_MILLISECONDS, move || {
                if let Some(pending) = later.upgrade() {
                    write(&pending);
                }
            });
            pending.replace(Some(PendingAddress {
                address: address.clone(),
                title: title.clone(),
                _timer,
            }));
        }
    });

    // After Back or Forward the address bar belongs to another page, so nothing may be written.
    use_memo((), |()| {
        let pending = pending.clone();
        BrowserHistory::new().listen(move || {
            pending.take();
            address::note_edit(None);
        })
    });

    let on_click = Callback::from(move |event: Event| {
        let link =
            event.target_dyn_into::<Element>().and_then(|target| target.closest("a").ok()?);
        if link.is_some() {
            write(&pending);
        }
    });
    use_window_event("click", on_click);
}

fn write(pending: &RefCell<Option<PendingAddress>>) {
    if let Some(PendingAddress { address, title, .. }) = pending.take() {
        address::rewrite(&address);
        address::set_title(&title);
    }
}
