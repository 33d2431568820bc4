//! The frame around every page, and the choice of page from the address.

use yew::prelude::*;
use yew_router::prelude::*;

use super::browser::{self, address};
use super::pages;
use crate::route::{self, Route};

#[component]
pub fn App() -> Html {
    html! { <BrowserRouter><Site /></BrowserRouter> }
}

#[component]
fn Site() -> Html {
    let location = use_location().expect("inside the router");
    let place = (
        location.id(),
        location.path().to_owned(),
        [location.query_str(), location.hash()].concat(),
    );
    let visits = use_mut_ref(|| 0u32);
    let visit = use_memo(place, |(_, path, query)| {
        address::forget_pending();
        *visits.borrow_mut() += 1;
        route::read(address::under_base(path), query, browser::random_seed())
    });
    let number = *visits.borrow();

    let arrived = visit.clone();
    use_effect_with(number, move |&number| {
        match &*arrived {
            Ok(reading) if reading.needs_replacing => address::replace(&reading.route),
            Ok(reading) => browser::set_title(&reading.route.title()),
            Err(_) => browser::set_title("This link does not work"),
        }
        if number > 1 {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            browser::focus("main");
        }
    });

    let (current, page) = match &*visit {
        Ok(reading) => (Some(&reading.route), pages::page(&reading.route, None)),
        Err(bad_link) => (None, pages::bad_link(bad_link)),
    };
    // The key gives every visit a fresh page.
    let main = [html! { <main key={number} tabindex="-1">{page}</main> }];
    html! {
        <div onclick={address::follow_link}>
            {header(current)}
            {main.into_iter().collect::<Html>()}
        </div>
    }
}

fn header(current: Option<&Route>) -> Html {
    let sections = [
        ("Labyrinth", "/game"),
        ("Dungeon", "/dungeon"),
        ("Picture", "/maze"),
        ("Learn", "/learn"),
    ];
    let address = current.map(Route::address).unwrap_or_default();
    let links = sections.into_iter().map(|(name, path)| {
        let current = address.starts_with(path).then_some("true");
        html! { <a href={address::in_base(path)} aria-current={current}>{name}</a> }
    });
    html! {
        <header class="site-header">
            <a class="brand" href={address::href(&Route::Home)}>
                <img src="icon.svg" alt="" width="32" height="32" />
                <span>{"Primrose"}</span>
            </a>
            <nav aria-label="Activities">{for links}</nav>
        </header>
    }
}
