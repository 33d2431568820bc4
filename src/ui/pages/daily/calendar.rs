//! A month of days, each with the stars won and a link to its puzzles.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::app::daily::DailyResults;
use crate::date::Date;
use crate::english::count;
use crate::ui::browser::device;
use crate::ui::components::{Button, icons};
use crate::ui::route::Route;

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chosen: Date,
    pub today: Date,
}

#[component]
pub fn Calendar(props: &Props) -> Html {
    let month = use_state(|| props.chosen);
    let device = device();
    let results = DailyResults::open(&*device.store);
    // A link from another time zone may have led to a win on a day that is still to come here.
    let has_begun = |day: Date| day <= props.today || results.stars_on(day) > 0;
    let month_after =
        |months| month.months_later(months).filter(|&first| months < 0 || has_begun(first));
    let turn = |months| {
        let to = month_after(months).unwrap_or(*month);
        let month = month.clone();
        Callback::from(move |_| month.set(to))
    };
    let days = month.whole_month();
    html! {
        <section class="card calendar">
            <header>
                <Button label="Earlier month" icon={icons::BACK} icon_only=true disabled={month_after(-1).is_none()} onclick={turn(-1)} />
                <h2 aria-live="polite">{month.month_name()}</h2>
                <Button label="Later month" icon={icons::FORWARD} icon_only=true disabled={month_after(1).is_none()} onclick={turn(1)} />
            </header>
            <div class="weekdays muted" aria-hidden="true">
                for weekday in WEEKDAYS {
                    <span>{weekday}</span>
                }
            </div>
            <ol style={format!("--first:{}", days[0].days_since_monday() + 1)}>
                for day in days {
                    {view_day(props, day, results.stars_on(day))}
                }
            </ol>
        </section>
    }
}

fn view_day(Props { chosen, today }: &Props, day: Date, stars: usize) -> Html {
    let number = day.day_of_month().to_string();
    let classes = classes!((stars > 0).then_some("played"), (day == *chosen).then_some("chosen"));
    html! {
        <li>
            if day > *today && stars == 0 {
                <span class="muted">{number}</span>
            } else {
                <Link<Route> {classes} to={Route::Daily { date: day.to_string() }}>
                    {number}
                    <span class="for-readers">{format!(" {}, {}", day.month_name(), count(stars, "star"))}</span>
                    if stars > 0 {
                        <small aria-hidden="true">{format!("★{stars}")}</small>
                    }
                </Link<Route>>
            }
        </li>
    }
}
