//! Shows notices above every page.

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::app::{Notice, NoticeBoard};
use crate::ui::components::ExportButton;
use crate::ui::hooks::{Notify, use_shared};

/// Gives the pages a `Notify`.
#[component]
pub fn NoticeProvider(props: &ChildrenProps) -> Html {
    let board = use_shared(NoticeBoard::default);
    let notify = use_state(|| {
        board.callback(|board, notice| match notice {
            Some(notice) => board.post(notice),
            None => board.dismiss(),
        })
    });
    let dismiss = board.callback(|board, _| board.dismiss());

    // The offer of an update is there too, as it must work when the app does not.
    let place = gloo::utils::document().get_element_by_id("notices").expect("index.html has it");
    let notice = html! {
        if let Some(notice) = board.borrow().shown {
            <Banner key={notice.to_string()} {notice} on_dismiss={dismiss} />
        }
    };
    html! {
        <ContextProvider<Notify> context={(*notify).clone()}>
            {create_portal(notice, place)}
            {props.children.clone()}
        </ContextProvider<Notify>>
    }
}

#[derive(PartialEq, Properties)]
struct BannerProps {
    notice: Notice,
    on_dismiss: Callback<MouseEvent>,
}

#[component]
fn Banner(BannerProps { notice, on_dismiss }: &BannerProps) -> Html {
    let news = use_state(String::new);
    let on_export = use_callback(news.setter(), |done: Result<String, String>, news| {
        let (Ok(said) | Err(said)) = done;
        news.set(said);
    });
    html! {
        <div role="alert">
            <p>{format!("{notice} {}", *news)}</p>
            if notice.offers_export() {
                <ExportButton on_done={on_export} />
            }
            <button onclick={on_dismiss}>{"OK"}</button>
        </div>
    }
}
