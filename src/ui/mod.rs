//! The web app. Components draw what `app` remembers, and tell it what the user did.

mod browser;
mod components;
mod frame;
mod hooks;
mod pages;
mod route;

pub use browser::worker::start_worker;
pub use frame::{mount_games, mount_labyrinth, mount_workbench};
