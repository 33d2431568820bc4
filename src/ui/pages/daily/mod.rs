//! A day's three puzzles with their scores, the streak, and the calendar.

mod calendar;
mod record;

use yew::prelude::*;
use yew_router::prelude::*;

use super::PageProps;
use crate::app::daily::{self, DailyKind, DailyResults, PuzzleState};
use crate::app::link::{DailyLink, PageLink};
use crate::date::Date;
use crate::ui::browser::device;
use crate::ui::components::{ButtonLink, Heading, ShareButton, StarRow};
use crate::ui::hooks::use_window_event;
use crate::ui::route::Route;
use calendar::Calendar;
use record::view_record;

#[component]
pub(crate) fn DailyPage(PageProps { link: DailyLink(date) }: &PageProps<DailyLink>) -> Html {
    let today = use_today();
    let date = date.unwrap_or(today);
    let device = device();
    let address = DailyLink(Some(date)).address();
    let results = DailyResults::open(&*device.store);
    let entries = results.entries(date);
    let first_unsolved = entries.iter().find(|entry| entry.progress.stars().is_none());
    html! {
        <div>
            <div class="hero">
                <Heading title={format!("Puzzles for {}", date.in_words())} />
                <p>{daily::streak_sentence(&device)}</p>
            </div>
            <div class="daily">
                <div class="stack">
                    for entry in &entries {
                        {view_entry(entry, first_unsolved == Some(entry))}
                    }
                    <div class="row centred">
                        <ShareButton label="Share" line={results.result_lines(date)} {address} />
                        if date != today {
                            <Link<Route> classes="button" to={Route::Today}>{"Go to today's"}</Link<Route>>
                        }
                    </div>
                </div>
                <div class="stack">
                    {view_record(results.record(today))}
                    <Calendar key={date.day_number()} chosen={date} {today} />
                </div>
            </div>
        </div>
    }
}

fn view_entry(entry: &daily::DailyPuzzle, primary: bool) -> Html {
    let verb = match entry.progress {
        PuzzleState::NotSolved => "Play",
        PuzzleState::Begun => "Continue",
        PuzzleState::Solved(_) => "Revisit",
    };
    let label = format!("{verb} the {}", entry.kind.to_string().to_ascii_lowercase());
    let picture = match entry.kind {
        DailyKind::Vault => "art/home-vault.svg",
        DailyKind::Labyrinth => "art/home-memory.svg",
        DailyKind::Dungeon => "art/home-dungeon.svg",
    };
    html! {
        <section class="card daily-puzzle">
            <img src={picture} alt="" width="120" height="90" />
            <header><h2>{entry.kind.to_string()}</h2><StarRow stars={entry.progress.stars()} /></header>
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
