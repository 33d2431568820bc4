//! The pictures of finished things: the starting points, and the book's own cover.

use std::rc::Rc;

use yew::prelude::*;
use yew_router::AnyRoute;
use yew_router::prelude::*;

use crate::app::link::PageLink;
use crate::app::starting_points::StartingPoint;
use crate::choice::Choice;
use crate::print::{Cover, MazeSet, Worksheet};
use crate::ui::browser::{address, tasks};
use crate::ui::hooks::use_task;

#[derive(PartialEq, Properties)]
pub struct StartingPointsProps {
    pub current: Worksheet,
}

#[component]
pub fn StartingPoints(StartingPointsProps { current }: &StartingPointsProps) -> Html {
    // They wait for a task of their own, as the page's first has the pages to draw.
    let pictures = use_task(current.language, async |language| {
        tasks::pause().await;
        let picture =
            |start: &StartingPoint| Html::from_html_unchecked(start.picture(language).into());
        Vec::from_iter(StartingPoint::ALL.iter().map(picture))
    });
    html! {
        <div class="starts" role="group" aria-label="Start from">
            for (index, start) in StartingPoint::ALL.iter().enumerate() {
                <Link<AnyRoute> to={address::route(&start.worksheet(current).address())}>
                    <span class="specimen" aria-hidden="true">{pictures.as_ref().map(|all| all[index].clone())}</span>
                    {start.label()}
                </Link<AnyRoute>>
            }
        </div>
    }
}

#[derive(Properties)]
pub struct CoverPreviewProps {
    pub set: Rc<MazeSet>,
}

impl PartialEq for CoverPreviewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.set, &other.set)
    }
}

#[component]
pub fn CoverPreview(CoverPreviewProps { set }: &CoverPreviewProps) -> Html {
    match (set.worksheet.spine_width(), Cover::of((**set).clone())) {
        (Ok(spine), Ok(cover)) => html! {
            <figure class="cover" aria-label="Cover">
                {Html::from_html_unchecked(cover.with_guides().svg_within(cover.trimmed()).into())}
                <figcaption>{format!("The dashes are folds. The spine is {spine} in.")}</figcaption>
            </figure>
        },
        (Err(why), _) | (_, Err(why)) => html! { <p class="cover caution">{why.to_string()}</p> },
    }
}
