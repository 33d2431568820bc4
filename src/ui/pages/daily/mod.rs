//! A day's three puzzles with their scores, the streak, and the calendar.

mod calendar;

use yew::prelude::*;
use yew_router::prelude::*;

use super::PageProps;
use super::dungeon::DungeonThumbnail;
use super::labyrinth::LabyrinthThumbnail;
use super::vault::VaultThumbnail;
use crate::app::daily::{self, DailyResults, PuzzleState};
use crate::app::link::{DailyLink, PageLink};
use crate::date::Date;
use crate::ui::browser::device;
use crate::ui::components::{ButtonLink, Heading, ShareButton, StarRow};
use crate::ui::hooks::use_window_event;
use crate::ui::route::Route;
use calendar::Calendar;

#[component]
pub(crate) fn DailyPage(PageProps { link: DailyLink(date) }: &PageProps<DailyLink>) -> Html {
    let today = use_today();
    let date = date.unwrap_or(today);
    let device = device();
    let address = DailyLink(Some(date)).address();
    let results = DailyResults::open(&*device.store);
    let entries = results.entries(date);
    let first_unsolved = entries.iter().find(|entry| entry.progress.stars().is_none());
    let pictures = [
        html! { <LabyrinthThumbnail /> },
        html! { <DungeonThumbnail /> },
        html! { <VaultThumbnail /> },
    ];
    html! {
        <div>
            <div class="hero">
                <Heading title={format!("Puzzles for {date}")} />
                <p>{daily::streak_sentence(&device)}</p>
            </div>
            <div class="daily">
                <div class="stack">
                    for (entry, picture) in entries.iter().zip(pictures) {
                        {view_entry(entry, picture, first_unsolved == Some(entry))}
                    }
                    <div class="row centred">
                        if results.stars_on(date) > 0 {
                            <ShareButton label="Share your result" line={results.result_lines(date)} address={address.clone()} />
                        }
                        <ShareButton label="Share these puzzles" {address} />
                        if date != today {
                            <Link<Route> classes="button" to={Route::Today}>{"Go to today's"}</Link<Route>>
                        }
                    </div>
                </div>
                <Calendar key={date.day_number()} chosen={date} {today} />
            </div>
        </div>
    }
}

fn view_entry(entry: &daily::DailyPuzzle, picture: Html, primary: bool) -> Html {
    let verb = match entry.progress {
        PuzzleState::NotSolved => "Play",
        PuzzleState::Begun => "Continue",
        PuzzleState::Solved(_) => "Revisit",
    };
    let label = format!("{verb} the {}", entry.name.to_ascii_lowercase());
    html! {
        <section class="card daily-puzzle">
            <div class="thumbnail" inert=true>{picture}</div>
            <header><h2>{entry.name}</h2><StarRow stars={entry.progress.stars()} /></header>
            <p class="muted">{&entry.report}</p>
            <ButtonLink {label} to={entry.address.clone()} {primary} />
        </section>
    }
}

/// Today's date. It is read again whenever the tab is shown, which may be on another day.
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
