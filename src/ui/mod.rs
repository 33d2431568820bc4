//! The web app. Components draw what `app` remembers, and tell it what the user did.

mod browser;
mod components;
mod frame;
mod hooks;
mod pages;
mod route;

pub use browser::worker::start_worker;

/// Starts the app in the page's `#app` element.
pub fn mount() {
    browser::address::catch_up_after_reload();
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<frame::App>::with_root(root).render();
}
