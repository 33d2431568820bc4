//! The end of any game: its stars, its score, and the links to what to play next.

use yew::prelude::*;

use super::race::ShareRace;
use super::{Button, ButtonLink, Menu, ShareButton, icons};
use crate::app::adventure_progress::Milestone;
use crate::app::session::{Ending, NextLink};
use crate::play::Stars;

const STAR: &str = "M12 2l3 6.5 7 .9-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.9z";

#[derive(PartialEq, Properties)]
pub struct EndingPanelProps {
    pub ending: Ending,
    pub score: AttrValue,
    /// The label of the button that starts this puzzle afresh.
    pub again: AttrValue,
    pub on_again: Callback<MouseEvent>,
    /// A better way on from a loss than starting afresh.
    #[prop_or_default]
    pub way_back: Option<Html>,
}

#[component]
pub fn EndingPanel(
    EndingPanelProps { ending, score, again, on_again, way_back }: &EndingPanelProps,
) -> Html {
    let Ending { stars, news, milestone, next, others, share, race } = ending.clone();
    let is_the_way_on = stars.is_none() && way_back.is_none();
    let again = html! { <Button label={again} primary={is_the_way_on} onclick={on_again} /> };
    html! {
        <div class="ending">
            if let Some(Milestone { title, detail, is_finale }) = milestone {
                <div class={classes!("occasion", is_finale.then_some("finale"))}>
                    <h2>{title}</h2>
                    <p>{detail}</p>
                </div>
            }
            if stars.is_some() {
                <StarRow {stars} />
            }
            if let Some(race) = &race {
                <p class="news">{&race.verdict}</p>
            }
            <p>{score}</p>
            if let Some(news) = news {
                <p class="news">{news}</p>
            }
            <div class="ways-on">
                {way_back.clone()}
                if stars.is_none() {
                    {again.clone()}
                }
                <ButtonLink label={next.label} to={next.address} icon={icons::PLAY} primary={stars.is_some()} />
            </div>
            <ShareRace race={share.clone()} />
            <div class="chips">
                for NextLink { label, address } in others {
                    <ButtonLink {label} to={address} />
                }
                if stars.is_some() {
                    {again}
                }
                if let Some(to) = race.and_then(|race| race.replay_address) {
                    <ButtonLink label="Watch their replay" {to} />
                }
                <Menu label="Options">
                    <ShareButton label="Share a replay" address={share.replay_address()} />
                    <ShareButton label="Share only the puzzle" address={share.puzzle_address} />
                </Menu>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct StarRowProps {
    pub stars: Option<Stars>,
}

/// Three stars, filled as far as they are earned.
#[component]
pub fn StarRow(StarRowProps { stars }: &StarRowProps) -> Html {
    let label = stars.map_or("No stars yet".to_owned(), |stars| stars.to_string());
    let earned = stars.map_or(0, Stars::count);
    html! {
        <span class="stars" role="img" aria-label={label}>
            for star in 0..Stars::MOST {
                <svg class={(star < earned).then_some("earned")} viewBox="0 0 24 24"><path d={STAR} /></svg>
            }
        </span>
    }
}
