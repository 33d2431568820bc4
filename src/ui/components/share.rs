//! Buttons that share a link or copy a text, and say what became of it.

use gloo::timers::callback::Timeout;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Button, icons};
use crate::ui::browser::address;
use crate::ui::browser::share::{Shared, copy, share};
use crate::ui::hooks::use_effect_on_change;

/// After a while, something else may be on the clipboard.
const COPIED_MILLISECONDS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub label: AttrValue,
    pub address: String,
    /// Goes before the link. It must not give the puzzle away.
    #[prop_or_default]
    pub line: AttrValue,
}

#[component]
pub fn Share(ShareProps { label, address, line }: &ShareProps) -> Html {
    let shared = use_shared_news((address.clone(), line.clone()));
    let onclick = use_callback((address.clone(), line.clone()), {
        let shared = shared.setter();
        move |_, (address, line)| {
            let shared = shared.clone();
            let line = line.clone();
            let link = address::absolute(address);
            spawn_local(async move { shared.set(share(&line, &link).await) });
        }
    });
    let label = if *shared == Shared::Copied { "Link copied".into() } else { label.clone() };
    html! { <><Button {label} icon={icons::SHARE} {onclick} />{view_news(&shared, "link")}</> }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub icon_only: bool,
}

#[component]
pub fn CopyButton(&CopyProps { ref label, ref text, primary, icon_only }: &CopyProps) -> Html {
    let shared = use_shared_news((text.to_string(), label.clone()));
    let onclick = use_callback((text.clone(), shared.setter()), |_, (text, shared)| {
        let shared = shared.clone();
        let text = text.to_string();
        spawn_local(async move { shared.set(copy(text).await) });
    });
    let (label, icon) = match *shared {
        Shared::Copied => ("Copied".into(), icons::TICK),
        _ => (label.clone(), icons::COPY),
    };
    html! { <><Button {label} {icon} {primary} {icon_only} {onclick} />{view_news(&shared, "text")}</> }
}

/// It is forgotten after a while, or when what would be sent changes.
#[hook]
fn use_shared_news(contents: (String, AttrValue)) -> UseStateHandle<Shared> {
    let shared = use_state_eq(|| Shared::Done);
    use_effect_on_change(contents, {
        let shared = shared.setter();
        move |_| shared.set(Shared::Done)
    });
    use_effect_with((*shared == Shared::Copied, shared.setter()), |(is_copied, shared)| {
        let shared = shared.clone();
        let fade =
            is_copied.then(|| Timeout::new(COPIED_MILLISECONDS, move || shared.set(Shared::Done)));
        move || drop(fade)
    });
    shared
}

fn view_news(shared: &Shared, noun: &str) -> Html {
    let select_all =
        |focus: FocusEvent| focus.target_unchecked_into::<HtmlTextAreaElement>().select();
    let news = match shared {
        Shared::Done => String::new(),
        Shared::Copied => format!("The {noun} is on the clipboard."),
        Shared::ByHand(_) => format!("Copy the {noun} from the box that follows."),
    };
    html! {
        <>
            <span class="for-readers" aria-live="polite">{news}</span>
            if let Shared::ByHand(text) = shared {
                <label class="share-text">
                    {"Copy this to share it"}
                    <textarea readonly=true rows="3" value={text.clone()} onfocus={select_all} />
                </label>
            }
        </>
    }
}
