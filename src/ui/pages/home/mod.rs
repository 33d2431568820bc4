//! Home: what this is, one tap to play, and a card for each activity.

mod backup;
mod forms;
mod resume;

use yew::prelude::*;
use yew_router::prelude::*;

use super::PageProps;
use super::adventure::PlayLevel;
use super::dungeon::DungeonThumbnail;
use super::labyrinth::LabyrinthThumbnail;
use super::learn::LearnThumbnail;
use super::picture::PictureThumbnail;
use super::vault::VaultThumbnail;
use crate::app::adventure_progress::AdventureProgress;
use crate::app::daily::streak_sentence;
use crate::app::link::{HomeLink, PageLink, PictureLink};
use crate::app::starting_points::StartingPoint;
use crate::print::{Paper, Worksheet};
use crate::ui::browser::{device, random_seed};
use crate::ui::components::{ActivityCard, ButtonLink, Heading};
use crate::ui::hooks::use_shared;
use crate::ui::route::Route;
use backup::Backup;
use forms::{NewDungeon, NewLabyrinth, NewVault};
use resume::Resume;

#[component]
pub(crate) fn HomePage(_: &PageProps<HomeLink>) -> Html {
    let imports = use_shared(|| 0);
    let device = device();
    let seed = use_state(random_seed);
    let book = StartingPoint::Book.worksheet(&Worksheet::on(Paper::default(), (*seed).clone()));
    let name_maze = PictureLink::for_a_name((*seed).clone());
    html! {
        <div>
            <div class="hero">
                <Heading title="Mazes and dungeons to play, print and learn from" />
                <p>{"All grown by Prim's algorithm. The same link always gives the same puzzle."}</p>
                <PlayLevel level={AdventureProgress::open(&*device.store).next_level()} />
            </div>
            <Resume streak={streak_sentence(&device)} imports={*imports.borrow()} />
            <div class="sections">
                <section class="games"><h2>{"Play"}</h2><Games /></section>
                <section>
                    <h2>{"Print"}</h2>
                    <ActivityCard
                        title="Mazes on paper"
                        pitch="A whole maze to solve, print or download. Or worksheets or a whole book, with answers."
                        picture={html! { <PictureThumbnail /> }}
                    >
                        <div class="stack">
                            <Link<Route> classes="button" to={Route::NewWorksheet}>{"Print worksheets"}</Link<Route>>
                            <Link<Route> classes="button" to={Route::NewPicture}>{"Draw a maze"}</Link<Route>>
                            <ButtonLink label="Make a name maze" to={name_maze.address()} />
                            <ButtonLink label="Make a puzzle book" to={book.address()} />
                        </div>
                    </ActivityCard>
                </section>
                <section>
                    <h2>{"Learn"}</h2>
                    <ActivityCard
                        title="Prim and Kruskal"
                        pitch="Watch each edge being chosen, on any graph or table. Check your own answer, or set a class an exercise each."
                        picture={html! { <LearnThumbnail /> }}
                    >
                        <div class="stack">
                            <Link<Route> classes="button" to={Route::Learn}>{"Step through Prim"}</Link<Route>>
                            <Link<Route> classes="button" to={Route::NewClass}>{"Set a class"}</Link<Route>>
                        </div>
                    </ActivityCard>
                </section>
            </div>
            <div class="site-footer">
                <p class="muted">{"No accounts and no tracking. Your games stay in this browser."}</p>
                <Backup on_import={imports.callback(|imports, ()| *imports += 1)} />
                {view_about()}
            </div>
        </div>
    }
}

/// Links to the licences, and to the manual and the source if the deployment knows where they are.
fn view_about() -> Html {
    let project = gloo::utils::document().get_element_by_id("project");
    let address = |name| project.as_ref()?.get_attribute(name).filter(|it| !it.is_empty());
    let links = [
        ("Manual", address("data-manual")),
        ("Source", address("data-source")),
        ("Licences", Some("licences.txt".to_owned())),
    ];
    html! {
        <p class="about row centred">
            for (label, address) in links {
                if let Some(href) = address {
                    <a {href}>{label}</a>
                }
            }
        </p>
    }
}

#[component]
fn Games() -> Html {
    html! {
        <div class="activities">
            <ActivityCard
                title="Labyrinth"
                pitch="Find the way out when you can see only one step around you."
                picture={html! { <LabyrinthThumbnail /> }}
            >
                <NewLabyrinth />
            </ActivityCard>
            <ActivityCard
                title="Dungeon"
                pitch="Collect every orb with only just enough points to pay for the doors."
                picture={html! { <DungeonThumbnail /> }}
            >
                <NewDungeon />
            </ActivityCard>
            <ActivityCard
                title="Vault"
                pitch="See the whole map, and work out which empty rooms are short cuts."
                picture={html! { <VaultThumbnail /> }}
            >
                <NewVault />
            </ActivityCard>
        </div>
    }
}
