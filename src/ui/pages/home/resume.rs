//! The ways back in: the adventure, today's puzzles, and the games in progress.

use yew::prelude::*;

use crate::app::link::{AdventureLink, AnyLink, DailyLink, PageLink};
use crate::ui::components::{ButtonLink, Folded, icons};

const MOST_IN_VIEW: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The latest first.
    pub games: Vec<AnyLink>,
    pub streak: AttrValue,
}

#[component]
pub fn Resume(Props { games, streak }: &Props) -> Html {
    let mut games = games.clone();
    let older = games.split_off(games.len().min(MOST_IN_VIEW));
    html! {
        <div class="resume stack centred">
            <div class="chips">
                <ButtonLink label="Adventure" to={AdventureLink.address()} icon={icons::MAP} />
                <ButtonLink label="Today's puzzles" to={DailyLink(None).address()} icon={icons::CALENDAR} />
            </div>
            <p class="muted">{streak}</p>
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
