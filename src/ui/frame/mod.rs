//! What surrounds every page, and the choice of page from the address.
//!
//! The pages are shared among several programs, so that a first visit fetches only one. `routes.tsv`
//! says which has each page, and `assets/programs.js` fetches and mounts them.

mod handover;
mod header;
mod linked;
mod notices;
mod switch;

use std::cell::RefCell;

use yew::AppHandle;
use yew::prelude::*;
use yew_router::prelude::*;

use super::browser::{address, focus};
use super::hooks::{
    ShowPrintSection, use_effect_on_change, use_second_tap_guard, use_window_event,
};
use super::route::Route;
use handover::InOtherProgram;
use header::Header;
use notices::NoticeProvider;

thread_local! {
    /// Yew never removes the listeners of an app or of a portal. So a program is mounted only once,
    /// and shows nothing while another has the page.
    static APP: RefCell<Option<AppHandle<App>>> = const { RefCell::new(None) };
}

/// Shows the labyrinth in the page's `#app` element.
pub fn mount_labyrinth(takes_over: bool) {
    mount(Program { page_of: Callback::from(|route| switch::labyrinth_page(&route)), takes_over });
}

/// Shows Home and the other games in the page's `#app` element.
pub fn mount_games(takes_over: bool) {
    mount(Program { page_of: Callback::from(|route| switch::games_page(&route)), takes_over });
}

/// Shows Print and Learn in the page's `#app` element.
pub fn mount_workbench(takes_over: bool) {
    mount(Program { page_of: Callback::from(|route| switch::workbench_page(&route)), takes_over });
}

fn mount(program: Program) {
    address::settle();
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    // The program that is leaving has not yet rendered again.
    root.set_text_content(None);
    let props = AppProps { shown: Some(program) };
    APP.with_borrow_mut(|app| match app {
        Some(app) => app.update(props),
        None => *app = Some(yew::Renderer::with_root_and_props(root, props).render()),
    });
}

fn leave() {
    APP.with_borrow_mut(|app| {
        app.as_mut().expect("it is on show").update(AppProps { shown: None })
    });
}

#[derive(Clone, PartialEq, Properties)]
struct Program {
    /// Gives nothing for a page that another program has.
    page_of: Callback<Route, Option<Html>>,
    /// Whether the user has come here from a page that another program showed.
    takes_over: bool,
}

#[derive(PartialEq, Properties)]
struct AppProps {
    shown: Option<Program>,
}

#[component]
fn App(AppProps { shown }: &AppProps) -> Html {
    html! {
        <NoticeProvider is_shown={shown.is_some()}>
            if let Some(program) = shown {
                <PageFrame ..program.clone() />
            }
        </NoticeProvider>
    }
}

#[component]
fn PageFrame(program: &Program) -> Html {
    let is_under_print = use_state_eq(|| false);
    use_second_tap_guard();
    // A page that comes back from the browser's cache may find a later page's note.
    use_window_event("pageshow", Callback::from(|_| address::note_edit(None)));
    html! {
        <BrowserRouter>
            <ContextProvider<ShowPrintSection> context={ShowPrintSection(is_under_print.setter())}>
                <div>
                    <Header is_under_print={*is_under_print} />
                    <Main ..program.clone() />
                </div>
            </ContextProvider<ShowPrintSection>>
        </BrowserRouter>
    }
}

/// Each arrival gets a fresh page, as loading its address would give.
#[component]
fn Main(&Program { ref page_of, takes_over }: &Program) -> Html {
    let location = use_location().expect("there is a router");
    let route = use_route::<Route>().expect("every address has a route");
    let arrival = format!("{:?} {}", location.id(), address::of(&location));
    use_effect_on_change(arrival.clone(), |_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        focus_the_page();
    });
    use_effect_with((), move |()| {
        if takes_over {
            focus_the_page();
        }
    });
    html! {
        <main key={arrival} tabindex="-1">
            if let Some(page) = page_of.emit(route.clone()) {
                {page}
            } else {
                <InOtherProgram path={route.to_path()} on_leave={|()| leave()} />
            }
        </main>
    }
}

/// A page may have put the focus in a field of its own already.
fn focus_the_page() {
    if !focus::is_within("main") {
        focus::move_to("main");
    }
}
