//! Shows notices above every page.

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::app::NoticeBoard;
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
        if let Some(notice) = &board.borrow().shown {
            <div role="alert">
                <p>{notice.to_string()}</p>
                <button onclick={dismiss}>{"OK"}</button>
            </div>
        }
    };
    html! {
        <ContextProvider<Notify> context={(*notify).clone()}>
            {create_portal(notice, place)}
            {props.children.clone()}
        </ContextProvider<Notify>>
    }
}
