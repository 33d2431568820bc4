//! The end of any game: its stars, its score, and the way on.

use yew::prelude::*;

use super::{Button, ButtonLink, Share, StarRow, icons};
use crate::app::session::{Ending, WayOn};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ending: Ending,
    pub score: AttrValue,
    /// The label of the button that starts this puzzle afresh.
    pub again: AttrValue,
    pub on_again: Callback<MouseEvent>,
    /// Goes before the way on.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn EndingPanel(Props { ending, score, again, on_again, children }: &Props) -> Html {
    let Ending { stars, news, next, harder, result, replay } = ending.clone();
    html! {
        <div class="ending">
            if stars.is_some() {
                <StarRow {stars} />
            }
            <p>{score}</p>
            if let Some(news) = news {
                <p class="news">{news}</p>
            }
            <div class="ways-on">
                {children.clone()}
                <ButtonLink label={next.label} to={next.address} icon={icons::PLAY} primary={stars.is_some()} />
                if let Some(WayOn { label, address }) = harder {
                    <ButtonLink {label} to={address} />
                }
            </div>
            <div class="chips">
                <Button label={again} onclick={on_again} />
                <Share label="Share" line={result.words} address={result.address} />
                <Share label="Share a replay" line={replay.words} address={replay.address} />
            </div>
        </div>
    }
}
