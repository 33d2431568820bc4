//! The day's labyrinth and dungeon, and the streak.

use yew::prelude::*;

use super::{dungeon, labyrinth};
use crate::daily::Date;
use crate::route::Route;
use crate::saves;
use crate::ui::browser::{self, storage::Local};
use crate::ui::components::Share;
use crate::ui::components::controls::{link, primary_link};
use crate::ui::components::text::{activity, group, heading, paragraph};
use crate::words::count;

/// With no date, it is today's where the player is.
pub fn page(date: Option<Date>) -> Html {
    let today = browser::today();
    let date = date.unwrap_or(today);
    let begun = saves::unfinished(&Local);
    let card = |(puzzle, (name, picture)): (Route, (&'static str, Html))| {
        let (state, verb) = match puzzle.address() {
            address if begun.contains(&address) => ("You have made a start.", "Continue"),
            address if saves::best(&Local, &address).is_some() => ("★ Solved.", "Revisit"),
            _ => ("Not solved yet.", "Play"),
        };
        let start = primary_link(&format!("{verb} the {}", name.to_ascii_lowercase()), &puzzle);
        activity(name, state, picture, group("stack", vec![start]))
    };
    let pictures = [("Labyrinth", labyrinth::thumbnail()), ("Dungeon", dungeon::thumbnail())];
    let mut ways_on =
        vec![html! { <Share label="Share these puzzles" route={Route::Daily(Some(date))} /> }];
    if date != today {
        ways_on.push(link("Go to today's", &Route::Daily(None)));
    }
    let hero = vec![
        heading(&format!("Puzzles for {date}"), "", Html::default()),
        paragraph("", &streak()),
    ];
    let cards = date.puzzles().into_iter().zip(pictures).map(card).collect();
    group(
        "",
        vec![
            group("hero", hero),
            group("activities", cards),
            group("site-footer row centred", ways_on),
        ],
    )
}

pub fn streak() -> String {
    match saves::streak(&Local, browser::today().day_number()) {
        0 => "Solve either puzzle each day to build a streak.".to_owned(),
        days => format!("Your streak is {}.", count(days, "day")),
    }
}
