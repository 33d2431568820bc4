//! Names everything that is wrong with a link, and offers links that work.

use yew::prelude::*;

use super::PageProps;
use crate::app::link::{BadLink, HomeLink, PageLink};
use crate::ui::components::{ButtonLink, ProblemPage};

pub const BAD_LINK_TITLE: &str = "This link does not work";

#[component]
pub(crate) fn BadLinkPage(PageProps { link }: &PageProps<BadLink>) -> Html {
    let problems: Vec<_> = link.problems.iter().map(ToString::to_string).collect();
    html! {
        <ProblemPage title={BAD_LINK_TITLE} {problems}>
            if link.nearest_address != HomeLink.address() {
                <ButtonLink label="Open one that works" to={link.nearest_address.clone()} primary=true />
            }
            <ButtonLink label="Go to the home page" to={HomeLink.address()} />
        </ProblemPage>
    }
}
