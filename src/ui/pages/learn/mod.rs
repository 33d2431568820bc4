//! The pages at `/learn`: a lesson, its figure alone for a frame, and a test.

mod answer_box;
mod distances;
mod edge_choices;
mod editor;
mod figure;
mod lesson;
mod long_work;
mod purposes;
mod result;
mod sketchpad;
mod slides;
mod stage;
mod subject;
mod test;
mod text_box;
mod touch;
mod workings;

use yew::prelude::*;

use super::PageProps;
use crate::app::link::LearnLink;
use lesson::{EmbeddedPage, LessonPage};
use test::TestPage;

#[component]
pub(crate) fn LearnPage(PageProps { link }: &PageProps<LearnLink>) -> Html {
    match link.clone() {
        LearnLink::Lesson(link) => html! { <LessonPage {link} /> },
        LearnLink::Embedded(link) => html! { <EmbeddedPage {link} /> },
        LearnLink::Test(link) => html! { <TestPage {link} /> },
    }
}
