//! Home: one tap to play, a picture of each thing to do, and forms for puzzles of one's own.

mod backup;
mod forms;
mod resume;

use yew::prelude::*;
use yew_router::AnyRoute;
use yew_router::prelude::*;

use super::PageProps;
use super::adventure::PlayLevel;
use crate::app::adventure_progress::AdventureProgress;
use crate::app::daily;
use crate::app::link::{AdventureLink, AnyLink, HomeLink, PageLink, PictureLink, PictureStart};
use crate::english::count;
use crate::play::Puzzle;
use crate::ui::browser::{address, device, random_seed};
use crate::ui::components::{ButtonLink, Heading, icons};
use crate::ui::hooks::use_shared;
use backup::Backup;
use forms::OwnPuzzles;
use resume::Resume;

#[component]
pub(crate) fn HomePage(_: &PageProps<HomeLink>) -> Html {
    let imports = use_shared(|| 0);
    let device = device();
    let level = AdventureProgress::open(&*device.store).next_level();
    let streak = daily::streak(&device);
    let seed = (*use_state(random_seed)).clone();
    let design = |start| PictureLink::starting(start, seed.clone()).address();
    let from_memory = AnyLink::to_puzzle(Puzzle::from_memory(seed.clone()));
    html! {
        <div class="home stack">
            <Heading title="Mazes and dungeons to play, print and learn from" />
            <div class="adventure-banner" data-materials={level.chapter().0.materials}>
                <PlayLevel {level} />
                <ButtonLink label="Adventure" to={AdventureLink.address()} icon={icons::MAP} />
            </div>
            <Resume imports={*imports.borrow()} />
            <div class="sections">
                <Tiles title="Play">
                    <Tile label="Today's puzzles" picture="daily" to="/daily">
                        if streak > 0 {
                            <small>{format!(" Streak: {}", count(streak, "day"))}</small>
                        }
                    </Tile>
                    <Tile label="Labyrinth" picture="labyrinth" to="/game" />
                    <Tile label="From memory" picture="memory" to={from_memory.address()} />
                    <Tile label="Dungeon" picture="dungeon" to="/dungeon" />
                    <Tile label="Vault" picture="vault" to="/vault" />
                    <Tile label="Solve a maze" picture="maze" to="/maze" />
                </Tiles>
                <Tiles title="Print">
                    <Tile label="Print worksheets" picture="worksheet" to="/worksheet?start=worksheet" />
                    <Tile label="Make a name maze" picture="name" to={design(PictureStart::Name)} />
                    <Tile label="Hide a name in a maze" picture="hidden" to={design(PictureStart::HiddenName)} />
                    <Tile label="Make a puzzle book" picture="book" to="/worksheet?start=children" />
                </Tiles>
                <Tiles title="Learn">
                    <Tile label="Step through Prim" picture="prim" to="/learn" />
                    <Tile label="Set a class" picture="class" to="/class" />
                </Tiles>
            </div>
            <OwnPuzzles />
            <div class="site-footer">
                <p class="muted">
                    {"All grown by Prim's algorithm. No accounts and no tracking: your games stay in this browser."}
                </p>
                <Backup on_import={imports.callback(|imports, ()| *imports += 1)} />
                {view_about()}
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TilesProps {
    title: AttrValue,
    children: Html,
}

#[component]
fn Tiles(TilesProps { title, children }: &TilesProps) -> Html {
    html! { <section><h2>{title}</h2><div class="tiles">{children.clone()}</div></section> }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    label: AttrValue,
    /// The picture is `assets/art/home-{picture}.svg`.
    picture: AttrValue,
    to: AttrValue,
    /// Goes under the label.
    #[prop_or_default]
    children: Html,
}

#[component]
fn Tile(TileProps { label, picture, to, children }: &TileProps) -> Html {
    html! {
        <Link<AnyRoute> classes="tile" to={address::route(to)}>
            <img src={format!("art/home-{picture}.svg")} alt="" width="120" height="90" />
            {label}
            {children.clone()}
        </Link<AnyRoute>>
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
