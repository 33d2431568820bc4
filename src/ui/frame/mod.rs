//! What surrounds every page, and the choice of page from the address.

mod handover;
mod header;
mod linked;
mod notices;
mod switch;

use yew::prelude::*;
use yew_router::prelude::*;

use super::browser::{address, focus};
use super::hooks::{use_effect_on_change, use_second_tap_guard, use_window_event};
use super::route::Route;
pub use handover::before_handover;
use header::Header;
use notices::NoticeProvider;
pub use switch::switch;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub switch: Callback<Route, Html>,
    /// Whether the user has come here from another page, which the other program showed.
    pub takes_over: bool,
}

#[component]
pub fn App(props: &Props) -> Html {
    use_second_tap_guard();
    // A page that comes back from the browser's cache may find a later page's note.
    use_window_event("pageshow", Callback::from(|_| address::note_edit(None)));
    html! {
        <BrowserRouter>
            <NoticeProvider>
                <div>
                    <Header />
                    <Main ..props.clone() />
                </div>
            </NoticeProvider>
        </BrowserRouter>
    }
}

/// Each arrival gets a fresh page, as loading its address would give.
#[component]
fn Main(&Props { ref switch, takes_over }: &Props) -> Html {
    let location = use_location().expect("there is a router");
    let arrival = format!("{:?} {}", location.id(), address::of(&location));
    use_effect_on_change(arrival.clone(), |_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        focus::move_to("main");
    });
    use_effect_with((), move |()| {
        if takes_over {
            focus::move_to("main");
        }
    });
    html! {
        <main key={arrival} tabindex="-1">
            <Switch<Route> render={switch} />
        </main>
    }
}
