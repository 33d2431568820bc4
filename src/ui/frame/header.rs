//! The name of the site, and its three sections.

use web_sys::Element;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::play::adventure::AdventureLevel;
use crate::ui::components::{Icon, icons};
use crate::ui::route::Route;

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    /// Whether the page has put itself under Print, whatever its route.
    pub is_under_print: bool,
}

#[component]
pub fn Header(&HeaderProps { is_under_print }: &HeaderProps) -> Html {
    let route = use_route::<Route>().unwrap_or(Route::Unmatched);
    let current = if is_under_print { Some(Route::NewWorksheet) } else { front_of_section(&route) };
    let level = match &route {
        Route::Level { level } => level.parse::<AdventureLevel>().ok(),
        _ => None,
    };
    let sections = [("Play", Route::Home), ("Print", Route::NewWorksheet), ("Learn", Route::Learn)];
    html! {
        <header class="site-header">
            <Link<Route> classes="brand" to={Route::Home}>
                <img src="icon.svg" alt="" width="32" height="32" />
                <span class="brand-name">{"Primrose"}</span>
            </Link<Route>>
            if let Some(level) = level {
                <Link<Route> classes="way-back" to={Route::Adventure}>
                    <Icon glyph={icons::MAP} />
                    <span class="for-readers">{"Back to the map from "}</span>
                    {format!("Level {level}")}
                </Link<Route>>
            }
            <nav aria-label="Sections">
                for (label, to) in sections {
                    <Section {label} is_current={current.as_ref() == Some(&to)} {to} />
                }
            </nav>
        </header>
    }
}

fn front_of_section(route: &Route) -> Option<Route> {
    match route {
        Route::Unmatched => None,
        Route::Learn | Route::NewClass | Route::Class { .. } => Some(Route::Learn),
        Route::NewWorksheet | Route::Worksheet { .. } => Some(Route::NewWorksheet),
        _ => Some(Route::Home),
    }
}

#[derive(PartialEq, Properties)]
struct SectionProps {
    label: AttrValue,
    to: Route,
    is_current: bool,
}

#[component]
fn Section(SectionProps { label, to, is_current }: &SectionProps) -> Html {
    // `Link` has no property for this attribute.
    let anchor = use_node_ref();
    use_effect_with((anchor.clone(), *is_current), |(anchor, is_current)| {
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
