//! A button that shares a link, and says what became of it.

use gloo::timers::callback::Timeout;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Button, icons};
use crate::ui::browser::address;
use crate::ui::browser::share::{Shared, share};
use crate::ui::hooks::use_effect_on_change;

/// After a while, something else may be on the clipboard.
const COPIED_MILLISECONDS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub address: String,
    /// Goes before the link. It must not give the puzzle away.
    #[prop_or_default]
    pub line: AttrValue,
}

#[component]
pub fn Share(Props { label, address, line }: &Props) -> Html {
    let shared = use_state_eq(|| Shared::Done);
    use_effect_on_change((address.clone(), line.clone()), {
        let shared = shared.setter();
        move |_| shared.set(Shared::Done)
    });

    use_effect_with((*shared == Shared::Copied, shared.setter()), |(is_copied, shared)| {
        let shared = shared.clone();
        let fade =
            is_copied.then(|| Timeout::new(COPIED_MILLISECONDS, move || shared.set(Shared::Done)));
        move || drop(fade)
    });

    let onclick = use_callback((address.clone(), line.clone()), {
        let shared = shared.setter();
        move |_, (address, line)| {
            let (shared, line, link) = (shared.clone(), line.clone(), address::absolute(address));
            spawn_local(async move { shared.set(share(&line, &link).await) });
        }
    });
    let select_all =
        |focus: FocusEvent| focus.target_unchecked_into::<HtmlTextAreaElement>().select();

    let (label, news) = match *shared {
        Shared::Done => (label.clone(), ""),
        Shared::Copied => ("Link copied".into(), "The link is on the clipboard."),
        Shared::ByHand(_) => (label.clone(), "Copy the link from the box that follows."),
    };
    html! {
        <>
            <Button {label} icon={icons::SHARE} {onclick} />
            <span class="for-readers" aria-live="polite">{news}</span>
            if let Shared::ByHand(text) = &*shared {
                <label class="share-text">
                    {"Copy this to share it"}
                    <textarea readonly=true rows="3" value={text.clone()} onfocus={select_all} />
                </label>
            }
        </>
    }
}
