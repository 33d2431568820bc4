//! Home: what this is, and a card for each activity.

mod forms;
mod resume;

use yew::prelude::*;
use yew_router::prelude::*;

use super::PageProps;
use super::dungeon::DungeonThumbnail;
use super::labyrinth::LabyrinthThumbnail;
use super::learn::LearnThumbnail;
use super::picture::PictureThumbnail;
use crate::app::link::HomeLink;
use crate::ui::components::{Activity, Heading};
use crate::ui::route::Route;
pub use forms::ChosenSizes;
use forms::{NewDungeon, NewLabyrinth};
use resume::Resume;

#[component]
pub(crate) fn HomePage(_: &PageProps<HomeLink>) -> Html {
    html! {
        <div>
            <div class="hero">
                <Heading title="Mazes and dungeons to play, print and learn from" />
                <p>{"All grown by Prim's algorithm. The same link always gives the same puzzle."}</p>
            </div>
            <Resume />
            <div class="activities">
                <Activity
                    title="Labyrinth"
                    pitch="Find the way out when you can see only one step around you."
                    picture={html! { <LabyrinthThumbnail /> }}
                >
                    <NewLabyrinth />
                </Activity>
                <Activity
                    title="Dungeon"
                    pitch="Collect every orb with only just enough points to pay for the doors."
                    picture={html! { <DungeonThumbnail /> }}
                >
                    <NewDungeon />
                </Activity>
                <Activity
                    title="Picture"
                    pitch="A whole maze to solve, print or download. Or a set of worksheets, with answers."
                    picture={html! { <PictureThumbnail /> }}
                >
                    <div class="stack">
                        <Link<Route> classes="button" to={Route::NewWorksheet}>{"Print worksheets"}</Link<Route>>
                        <Link<Route> classes="button primary" to={Route::NewPicture}>{"Draw a maze"}</Link<Route>>
                    </div>
                </Activity>
                <Activity
                    title="Learn"
                    pitch="Watch Prim's algorithm choose each edge, on any graph, and check your own answer."
                    picture={html! { <LearnThumbnail /> }}
                >
                    <div class="stack">
                        <Link<Route> classes="button primary" to={Route::Learn}>{"Step through Prim"}</Link<Route>>
                    </div>
                </Activity>
            </div>
            <p class="site-footer muted">{"No accounts and no tracking. Your games stay in this browser."}</p>
        </div>
    }
}
