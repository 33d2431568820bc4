//! The day's labyrinth and dungeon, and the streak.

use yew::prelude::*;
use yew_router::prelude::*;

use super::PageProps;
use super::dungeon::DungeonThumbnail;
use super::labyrinth::LabyrinthThumbnail;
use crate::app::daily::{self, Progress};
use crate::app::link::{DailyLink, PageLink};
use crate::date::Date;
use crate::ui::browser::device;
use crate::ui::components::{Activity, ButtonLink, Heading, Share};
use crate::ui::hooks::use_window_event;
use crate::ui::route::Route;

#[component]
pub(crate) fn DailyPage(PageProps { link: DailyLink(date) }: &PageProps<DailyLink>) -> Html {
    let today = use_today();
    let date = date.unwrap_or(today);
    let [labyrinth, dungeon] = daily::puzzles(date);
    html! {
        <div>
            <div class="hero">
                <Heading title={format!("Puzzles for {date}")} />
                <p>{daily::streak_sentence(&device())}</p>
            </div>
            <div class="activities">
                <Puzzle name="Labyrinth" address={labyrinth}><LabyrinthThumbnail /></Puzzle>
                <Puzzle name="Dungeon" address={dungeon}><DungeonThumbnail /></Puzzle>
            </div>
            <div class="site-footer row centred">
                <Share label="Share these puzzles" address={DailyLink(Some(date)).address()} />
                if date != today {
                    <Link<Route> classes="button" to={Route::Today}>{"Go to today's"}</Link<Route>>
                }
            </div>
        </div>
    }
}

/// A tab may be looked at again on another day.
#[hook]
fn use_today() -> Date {
    let today = use_state_eq(|| device().clock.today());
    let setter = today.setter();
    use_window_event(
        "visibilitychange",
        Callback::from(move |_| setter.set(device().clock.today())),
    );
    *today
}

#[derive(PartialEq, Properties)]
struct PuzzleProps {
    name: AttrValue,
    address: String,
    /// Its picture.
    children: Html,
}

#[component]
fn Puzzle(PuzzleProps { name, address, children }: &PuzzleProps) -> Html {
    let (pitch, verb) = match daily::progress(&*device().store, address) {
        Progress::NotSolved => ("Not solved yet.", "Play"),
        Progress::Begun => ("You have made a start.", "Continue"),
        Progress::Solved => ("★ Solved.", "Revisit"),
    };
    let label = format!("{verb} the {}", name.to_ascii_lowercase());
    html! {
        <Activity title={name} {pitch} picture={children.clone()}>
            <div class="stack"><ButtonLink {label} to={address.clone()} primary=true /></div>
        </Activity>
    }
}
