//! The ways back in: today's puzzles, and the games in progress.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::app::daily::streak_sentence;
use crate::app::games::games_in_progress;
use crate::app::link::{AnyLink, PageLink};
use crate::ui::browser::device;
use crate::ui::components::{ButtonLink, Folded};
use crate::ui::route::Route;

const MOST_IN_VIEW: usize = 4;

#[component]
pub fn Resume() -> Html {
    let device = device();
    let mut games = games_in_progress(&*device.store);
    let older = games.split_off(games.len().min(MOST_IN_VIEW));
    html! {
        <div class="resume stack centred">
            <div class="row centred">
                <Link<Route> classes="button" to={Route::Today}>{"Today's puzzles"}</Link<Route>>
                <p class="muted">{streak_sentence(&device)}</p>
            </div>
            <Games {games} />
            if !older.is_empty() {
                <Folded label="Older games in progress"><Games games={older} /></Folded>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GamesProps {
    games: Vec<AnyLink>,
}

#[component]
fn Games(GamesProps { games }: &GamesProps) -> Html {
    html! {
        <div class="row centred">
            for game in games {
                <ButtonLink label={format!("Continue: {}", game.title())} to={game.address()} />
            }
        </div>
    }
}
