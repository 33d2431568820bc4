//! Reads the address for a page, which sees only a whole and valid link.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::app::link::{self, PageLink};
use crate::ui::browser::{address, random_seed};
use crate::ui::pages::{BAD_LINK_TITLE, BadLinkPage, PageProps};

#[component]
pub fn Linked<L, Page>() -> Html
where
    L: PageLink,
    Page: BaseComponent<Properties = PageProps<L>>,
{
    let location = use_location().expect("there is a router");
    let reading = use_state(|| link::read::<L>(&address::of(&location), random_seed()));
    let title = match &*reading {
        Ok(reading) => reading.link.title(),
        Err(_) => BAD_LINK_TITLE.to_owned(),
    };
    use_effect_with(title, |title| address::set_title(title));

    match &*reading {
        Ok(reading) if reading.needs_replacing => {
            html! { <Respelt<L> link={reading.link.clone()} /> }
        }
        Ok(reading) => html! { <Page ..{PageProps { link: reading.link.clone() }} /> },
        Err(bad_link) => html! { <BadLinkPage link={bad_link.clone()} /> },
    }
}

/// Goes on to a link's full address. `Redirect` would add an entry to the history, and trap Back.
#[component]
pub fn Respelt<L: PageLink>(props: &PageProps<L>) -> Html {
    let navigator = use_navigator().expect("there is a router");
    use_effect_with(props.link.address(), move |full| navigator.replace(&address::route(full)));
    Html::default()
}
