//! What surrounds every page, and the choice of page from the address.

mod header;
mod linked;
mod notices;
mod switch;

use yew::prelude::*;
use yew_router::prelude::*;

use super::browser::{address, focus};
use super::hooks::{use_effect_on_change, use_second_tap_guard, use_window_event};
use super::pages::ChosenSizes;
use super::route::Route;
use header::Header;
use notices::NoticeProvider;
use switch::switch;

#[component]
pub fn App() -> Html {
    let sizes = use_state(ChosenSizes::default);
    use_second_tap_guard();
    // A page that comes back from the browser's cache may find a later page's note.
    use_window_event("pageshow", Callback::from(|_| address::note_edit(None)));
    html! {
        <BrowserRouter>
            <NoticeProvider>
                <ContextProvider<ChosenSizes> context={(*sizes).clone()}>
                    <div>
                        <Header />
                        <Main />
                    </div>
                </ContextProvider<ChosenSizes>>
            </NoticeProvider>
        </BrowserRouter>
    }
}

/// Each arrival gets a fresh page, as loading its address would give.
#[component]
fn Main() -> Html {
    let location = use_location().expect("there is a router");
    let arrival = format!("{:?} {}", location.id(), address::of(&location));
    use_effect_on_change(arrival.clone(), |_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        focus::move_to("main");
    });
    html! {
        <main key={arrival} tabindex="-1">
            <Switch<Route> render={switch} />
        </main>
    }
}
