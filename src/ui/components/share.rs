//! Buttons that share a link or copy a text, and then say whether that worked.

use gloo::timers::callback::Timeout;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Button, icons};
use crate::ui::browser::address;
use crate::ui::browser::share::{ShareResult, copy, share};
use crate::ui::hooks::use_effect_on_change;

/// "Copied" is shown only this long, because by then something else may be on the clipboard.
const COPIED_MILLISECONDS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct ShareButtonProps {
    pub label: AttrValue,
    pub address: String,
    /// Goes before the link. It must not give the puzzle away.
    #[prop_or_default]
    pub line: AttrValue,
}

#[component]
pub fn ShareButton(ShareButtonProps { label, address, line }: &ShareButtonProps) -> Html {
    let result = use_share_result((address.clone(), line.clone()));
    let onclick = use_callback((address.clone(), line.clone()), {
        let result = result.setter();
        move |_, (address, line)| {
            let result = result.clone();
            let line = line.clone();
            let link = address::shared(address);
            spawn_local(async move { result.set(share(&line, &link).await) });
        }
    });
    let label = if *result == ShareResult::Copied { "Link copied".into() } else { label.clone() };
    html! { <><Button {label} icon={icons::SHARE} {onclick} />{view_result(&result, "link")}</> }
}

#[derive(PartialEq, Properties)]
pub struct CopyButtonProps {
    pub label: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub primary: bool,
    #[prop_or_default]
    pub icon_only: bool,
}

#[component]
pub fn CopyButton(
    &CopyButtonProps { ref label, ref text, primary, icon_only }: &CopyButtonProps,
) -> Html {
    let result = use_share_result((text.to_string(), label.clone()));
    let onclick = use_callback((text.clone(), result.setter()), |_, (text, result)| {
        let result = result.clone();
        let text = text.to_string();
        spawn_local(async move { result.set(copy(text).await) });
    });
    let (label, icon) = match *result {
        ShareResult::Copied => ("Copied".into(), icons::TICK),
        _ => (label.clone(), icons::COPY),
    };
    html! { <><Button {label} {icon} {primary} {icon_only} {onclick} />{view_result(&result, "text")}</> }
}

/// Holds the result of the last press. That is cleared when `contents` changes, and "Copied" is
/// also cleared after a while.
#[hook]
fn use_share_result(contents: (String, AttrValue)) -> UseStateHandle<ShareResult> {
    let result = use_state_eq(|| ShareResult::Done);
    use_effect_on_change(contents, {
        let result = result.setter();
        move |_| result.set(ShareResult::Done)
    });
    use_effect_with((*result == ShareResult::Copied, result.setter()), |(is_copied, result)| {
        let result = result.clone();
        let fade = is_copied
            .then(|| Timeout::new(COPIED_MILLISECONDS, move || result.set(ShareResult::Done)));
        move || drop(fade)
    });
    result
}

fn view_result(result: &ShareResult, noun: &str) -> Html {
    let select_all =
        |focus: FocusEvent| focus.target_unchecked_into::<HtmlTextAreaElement>().select();
    let message = match result {
        ShareResult::Done => String::new(),
        ShareResult::Copied => format!("The {noun} is on the clipboard."),
        ShareResult::ByHand(_) => format!("Copy the {noun} from the box that follows."),
    };
    html! {
        <>
            <span class="for-readers" aria-live="polite">{message}</span>
            if let ShareResult::ByHand(text) = result {
                <label class="share-text">
                    {"Copy this to share it"}
                    <textarea readonly=true rows="3" value={text.clone()} onfocus={select_all} />
                </label>
            }
        </>
    }
}
