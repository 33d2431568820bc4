//! Shows notices above every page.

use yew::prelude::*;

use crate::app::{Notice, NoticeBoard};
use crate::ui::components::ExportButton;
use crate::ui::hooks::{Notify, use_effect_on_change, use_shared};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether this program has the page.
    pub is_shown: bool,
    pub children: Html,
}

/// Gives the pages a `Notify`.
#[component]
pub fn NoticeProvider(props: &Props) -> Html {
    let board = use_shared(NoticeBoard::default);
    let notify = use_state(|| {
        board.callback(|board, notice| match notice {
            Some(notice) => board.post(notice),
            None => board.dismiss(),
        })
    });
    let dismiss = board.callback(|board, _| board.dismiss());
    // A program's notices go when it leaves the page, and it comes back without any.
    use_effect_on_change(props.is_shown, {
        let board = board.clone();
        move |&is_shown| {
            if !is_shown {
                board.update(|board| *board = NoticeBoard::default());
            }
        }
    });

    // The offer of an update is there too, as it must work when the app does not.
    let place = |id| gloo::utils::document().get_element_by_id(id).expect("index.html has it");
    let notice = html! {
        if let Some(notice) = board.borrow().shown {
            <Banner key={notice.to_string()} {notice} on_dismiss={dismiss} />
        }
    };
    html! {
        <ContextProvider<Notify> context={(*notify).clone()}>
            {create_portal(notice, place("notices"))}
            {create_portal(html! { if props.is_shown { <ExportOffer /> } }, place("moved-export"))}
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
    html! {
        <div role="alert">
            <p>{notice.to_string()}</p>
            if notice.offers_export() {
                <ExportOffer />
            }
            <button onclick={on_dismiss}>{"OK"}</button>
        </div>
    }
}

/// The Export button of a notice, and what came of pressing it.
#[component]
fn ExportOffer() -> Html {
    let news = use_state(|| None);
    let on_done = use_callback(news.setter(), |done: Result<String, String>, news| {
        let (Ok(said) | Err(said)) = done;
        news.set(Some(said));
    });
    html! {
        <>
            <ExportButton {on_done} />
            if let Some(said) = &*news {
                <p>{said}</p>
            }
        </>
    }
}
