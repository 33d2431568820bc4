//! Home: what this is, and a card for each activity.

mod backup;
mod forms;
mod resume;

use yew::prelude::*;
use yew_router::prelude::*;

use super::PageProps;
use super::dungeon::DungeonThumbnail;
use super::labyrinth::LabyrinthThumbnail;
use super::learn::LearnThumbnail;
use super::picture::PictureThumbnail;
use crate::app::daily::streak_sentence;
use crate::app::games::games_in_progress;
use crate::app::link::HomeLink;
use crate::ui::browser::device;
use crate::ui::components::{Activity, Heading};
use crate::ui::route::Route;
use backup::Backup;
pub use forms::ChosenSizes;
use forms::{NewDungeon, NewLabyrinth};
use resume::Resume;

#[component]
pub(crate) fn HomePage(_: &PageProps<HomeLink>) -> Html {
    let render = use_force_update();
    let device = device();
    html! {
        <div>
            <div class="hero">
                <Heading title="Mazes and dungeons to play, print and learn from" />
                <p>{"All grown by Prim's algorithm. The same link always gives the same puzzle."}</p>
            </div>
            <Resume games={games_in_progress(&*device.store)} streak={streak_sentence(&device)} />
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
            <div class="site-footer">
                <p class="muted">{"No accounts and no tracking. Your games stay in this browser."}</p>
                <Backup on_import={move |()| render.force_update()} />
            </div>
        </div>
    }
}
