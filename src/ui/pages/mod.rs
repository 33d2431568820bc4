//! A page for each route.

mod daily;
mod dungeon;
mod home;
mod labyrinth;
mod learn;
mod picture;
mod worksheet;

use yew::prelude::*;

use super::components::controls::{link, primary_link};
use super::components::text::{paragraph, problem_page};
use crate::route::{BadLink, Route};

pub const BAD_LINK_TITLE: &str = "This link does not work";

/// With a `replay`, a game is watched instead of played.
pub fn page(route: &Route, replay: Option<AttrValue>) -> Html {
    match route.clone() {
        Route::Home => home::page(),
        Route::Learn(exercise) => learn::page(exercise),
        Route::OwnDungeon(own) => dungeon::page(own, route.clone(), replay),
        Route::Labyrinth(spec) => labyrinth::page(spec, replay),
        Route::Daily(date) => daily::page(date),
        Route::Replay(puzzle, tape) => page(&puzzle, Some(tape.into())),
        Route::Picture(spec, style) => picture::page(spec, style, replay),
        Route::Worksheet(sheet) => worksheet::page(sheet),
        Route::Dungeon(spec) => dungeon::page(spec.generate(), route.clone(), replay),
    }
}

pub fn bad_link(BadLink { problems, way_on }: &BadLink) -> Html {
    let mut ways_on = vec![link("Go to the home page", &Route::Home)];
    if **way_on != Route::Home {
        ways_on.insert(0, primary_link("Open one that works", way_on));
    }
    problem_page(
        BAD_LINK_TITLE,
        problems.iter().map(|problem| paragraph("", &problem.0)).collect(),
        ways_on,
    )
}
