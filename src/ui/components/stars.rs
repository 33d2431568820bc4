//! Three stars, filled as far as they are earned.

use yew::prelude::*;

use crate::play::Stars;

const STAR: &str = "M12 2l3 6.5 7 .9-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.9z";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stars: Option<Stars>,
}

#[component]
pub fn StarRow(Props { stars }: &Props) -> Html {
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
