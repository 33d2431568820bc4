//! The frame around every page, and the choice of page from the address.

use gloo::events::EventListener;
use gloo::history::HistoryListener;
use yew::prelude::*;

use super::browser::{self, address, events};
use super::pages;
use crate::daily::Date;
use crate::route::Route;

const SECTIONS: [(&str, &str); 4] =
    [("Labyrinth", "/game"), ("Dungeon", "/dungeon"), ("Picture", "/maze"), ("Learn", "/learn")];

pub enum Happening {
    Arrival,
    /// The tab is in front again, perhaps on another day.
    Return,
}

pub struct App {
    /// Counts arrivals. As a key, it gives each a fresh page.
    visit: usize,
    address: String,
    page: Html,
    arrived_on: Date,
    _history: HistoryListener,
    _return: EventListener,
}

impl Component for App {
    type Message = Happening;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (address, page) = arrive();
        Self {
            visit: 0,
            address,
            page,
            arrived_on: browser::today(),
            _history: address::listen(context.link().callback(|()| Happening::Arrival)),
            _return: events::on_window(
                "visibilitychange",
                context.link().callback(|_| Happening::Return),
            ),
        }
    }

    fn update(&mut self, _: &Context<Self>, happening: Happening) -> bool {
        let is_out_of_date =
            self.address.starts_with("/daily") && self.arrived_on != browser::today();
        if matches!(happening, Happening::Return) && !is_out_of_date {
            return false;
        }
        (self.visit, self.arrived_on) = (self.visit + 1, browser::today());
        (self.address, self.page) = arrive();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let links = SECTIONS.into_iter().map(|(name, path)| {
            let current = self.address.starts_with(path).then_some("true");
            html! { <a href={address::in_base(path)} aria-current={current}>{name}</a> }
        });
        let main = [html! { <main key={self.visit} tabindex="-1">{self.page.clone()}</main> }];
        html! {
            <div onclick={address::follow_link}>
                <header class="site-header">
                    <a class="brand" href={address::href(&Route::Home)}>
                        <img src="icon.svg" alt="" width="32" height="32" />
                        <span>{"Primrose"}</span>
                    </a>
                    <nav aria-label="Activities">{for links}</nav>
                </header>
                {main.into_iter().collect::<Html>()}
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if !is_first {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            browser::focus("main");
        }
    }
}

/// The full address of the page that the address bar asks for, and that page.
fn arrive() -> (String, Html) {
    match address::read() {
        Ok(reading) => {
            if reading.needs_replacing {
                address::replace(&reading.route);
            }
            browser::set_title(&reading.route.title());
            (reading.route.address(), pages::page(&reading.route, None))
        }
        Err(bad_link) => {
            browser::set_title(pages::BAD_LINK_TITLE);
            (String::new(), pages::bad_link(&bad_link))
        }
    }
}
