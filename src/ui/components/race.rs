//! A race in any game: the score to beat, the two routes at its end, and sending one on.

use yew::prelude::*;

use super::{ShareButton, TextField};
use crate::app::PlayerName;
use crate::app::session::{RaceResult, SharedRace};
use crate::ui::browser::device;

const GHOST: &str = include_str!("../art/ghost.svg");

/// The picture that stands for the rival.
pub fn view_ghost() -> Html {
    Html::from_html_unchecked(GHOST.into())
}

/// Shows the score to beat, if there is one.
pub fn view_dare(dare: Option<String>) -> Html {
    html! {
        if let Some(dare) = dare {
            <div class="dare">{view_ghost()}<p>{dare}</p></div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct RaceRoutesProps {
    pub result: RaceResult,
    /// A picture of the player's route, and then one of the rival's.
    pub routes: [Html; 2],
}

#[component]
pub fn RaceRoutes(RaceRoutesProps { result, routes }: &RaceRoutesProps) -> Html {
    let names = ["You", &result.rival_name];
    html! {
        <div class="race-routes">
            for side in 0..2 {
                <figure>
                    <div class="route">{routes[side].clone()}</div>
                    <figcaption><bdi>{names[side]}</bdi>{format!(" {}.", result.deeds[side])}</figcaption>
                </figure>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShareRaceProps {
    pub race: SharedRace,
}

/// The button that sends a finished game as a race, and the name to sign it with.
#[component]
pub fn ShareRace(ShareRaceProps { race }: &ShareRaceProps) -> Html {
    let typed = use_state(|| PlayerName::remembered(&*device().store).as_str().to_owned());
    let on_text = use_callback(typed.setter(), |text: String, typed| {
        PlayerName::tidied(&text).remember(&*device().store);
        typed.set(text);
    });
    let address = race.address(PlayerName::tidied(&typed));
    html! {
        <div class="share-race">
            <TextField
                label="Your name, to race a friend"
                text={(*typed).clone()}
                problem={None}
                most_letters={PlayerName::MOST_LETTERS}
                {on_text}
            />
            <ShareButton label={race.label} line={race.words.clone()} {address} />
        </div>
    }
}
