//! The name of the site, and a link to each activity.

use web_sys::Element;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::ui::route::Route;

#[component]
pub fn Header() -> Html {
    html! {
        <header class="site-header">
            <Link<Route> classes="brand" to={Route::Home}>
                <img src="icon.svg" alt="" width="32" height="32" />
                <span>{"Primrose"}</span>
            </Link<Route>>
            <nav aria-label="Activities">
                <Section label="Labyrinth" to={Route::NewLabyrinth} />
                <Section label="Dungeon" to={Route::NewDungeon} />
                <Section label="Picture" to={Route::NewPicture} />
                <Section label="Learn" to={Route::Learn} />
            </nav>
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct SectionProps {
    label: AttrValue,
    to: Route,
}

#[component]
fn Section(SectionProps { label, to }: &SectionProps) -> Html {
    let route = use_route::<Route>();
    let is_current = route.is_some_and(|route| route.to_path().starts_with(&to.to_path()));

    // `Link` has no property for this attribute.
    let anchor = use_node_ref();
    use_effect_with((anchor.clone(), is_current), |(anchor, is_current)| {
        if let Some(anchor) = anchor.cast::<Element>() {
            _ = if *is_current {
                anchor.set_attribute("aria-current", "true")
            } else {
                anchor.remove_attribute("aria-current")
            };
        }
    });
    html! { <Link<Route> to={to.clone()} anchor_ref={anchor}>{label}</Link<Route>> }
}
