//! A page for each route.

mod dungeon;
mod home;
mod labyrinth;
mod learn;
mod picture;
mod worksheet;

use yew::prelude::*;

use super::components::controls::{link, primary_link};
use super::components::text::{group, paragraph};
use crate::route::{BadLink, Route};

pub fn page(route: &Route) -> Html {
    match route.clone() {
        Route::Home => home::page(),
        Route::Learn(exercise) => learn::page(exercise),
        Route::OwnDungeon(own) => dungeon::page(own, route.clone()),
        Route::Labyrinth(spec) => labyrinth::page(spec),
        Route::Picture(spec, style) => picture::page(spec, style),
        Route::Worksheet(sheet) => worksheet::page(sheet),
        Route::Dungeon(spec) => dungeon::page(spec.generate(), route.clone()),
    }
}

pub fn bad_link(BadLink { problems, way_on }: &BadLink) -> Html {
    let mut ways_on = vec![link("Go to the home page", &Route::Home)];
    if *way_on != Route::Home {
        ways_on.insert(0, primary_link("Open one that works", way_on));
    }
    html! {
        <div class="problem-page">
            <h1>{"This link does not work"}</h1>
            <div class="stack" role="alert">
                {for problems.iter().map(|problem| paragraph("", &problem.0))}
            </div>
            {group("row centred", ways_on)}
        </div>
    }
}
