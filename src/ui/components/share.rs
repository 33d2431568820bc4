//! A button that shares a link, and says what became of it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::button;
use super::icons;
use crate::route::Route;
use crate::ui::browser::share::{Shared, share};
use crate::ui::browser::{address, pace};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub route: Route,
    /// Goes before the link. It must not give the puzzle away.
    #[prop_or_default]
    pub line: String,
}

pub struct Share(Shared);

impl Component for Share {
    type Message = Shared;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(Shared::Done)
    }

    fn update(&mut self, _: &Context<Self>, shared: Shared) -> bool {
        self.0 = shared;
        true
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.0 = Shared::Done;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { label, route, line } = context.props();
        let (scope, line, link) = (context.link().clone(), line.clone(), address::absolute(route));
        let onclick = Callback::from(move |_| {
            let (scope, line, link) = (scope.clone(), line.clone(), link.clone());
            pace::spawn(Box::pin(async move {
                scope.send_message(share(&line, &link).await);
                Some(())
            }));
        });
        let select = |focus: FocusEvent| focus.target_unchecked_into::<HtmlInputElement>().select();
        let (label, news) = match self.0 {
            Shared::Done => (*label, ""),
            Shared::Copied => ("Link copied", "The link is on the clipboard."),
            Shared::ByHand(_) => (*label, "Copy the link from the box that follows."),
        };
        html! {
            <>
                {button(label, onclick).icon(icons::SHARE).view()}
                <span class="for-readers" aria-live="polite">{news}</span>
                if let Shared::ByHand(text) = &self.0 {
                    <label class="share-text">
                        {"Copy this to share it"}
                        <textarea readonly=true rows="3" value={text.clone()} onfocus={select} />
                    </label>
                }
            </>
        }
    }
}
