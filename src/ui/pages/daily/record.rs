//! The days played, the streaks, and how the stars are spread.

use yew::prelude::*;

use crate::app::daily::DailyRecord;
use crate::english::count;

pub fn view_record(DailyRecord { days_played, streak, best_streak, spread }: DailyRecord) -> Html {
    let most = spread.into_iter().max().unwrap_or(0).max(1);
    let figures = [("Days played", days_played), ("Streak", streak), ("Best streak", best_streak)];
    let rows = [3, 2, 1].map(|stars| (stars, spread[stars - 1]));
    html! {
        <section class="card record" aria-label="Your record">
            <dl>
                for (name, figure) in figures {
                    <div><dt>{name}</dt><dd>{figure}</dd></div>
                }
            </dl>
            <ul aria-label="The stars that your puzzles have earned">
                for (stars, puzzles) in rows {
                    <li>
                        <span class="for-readers">{format!("{}: {}", count(stars, "star"), count(puzzles, "puzzle"))}</span>
                        <span aria-hidden="true">{str::repeat("★", stars)}</span>
                        <b aria-hidden="true" style={format!("--share:{}%", 100 * puzzles / most)}>{puzzles}</b>
                    </li>
                }
            </ul>
        </section>
    }
}
