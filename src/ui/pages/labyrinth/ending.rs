//! After the game: the whole maze, the player's path over the shortest, and what to do next.

use yew::prelude::*;

use crate::maze::MazeSpec;
use crate::maze::labyrinth::{Labyrinth, Move};
use crate::route::Route;
use crate::ui::browser::random_seed;
use crate::ui::components::MazePicture;
use crate::ui::components::controls::{button, primary_link};
use crate::ui::components::text::{group, key, paragraph, path};
use crate::ui::session::Session;

pub fn picture(game: &Labyrinth) -> Html {
    let maze = game.maze().clone();
    let shortest = path("shortest", maze.route_path(&maze.solution()));
    let size = maze.spec().size;
    // Lines thicken in a huge maze, where a corridor is thinner than a pixel.
    let thickness = format!("--thickness:{}", (size.width().max(size.height()) / 100).max(1));
    let picture = html! {
        <MazePicture {maze}><g style={thickness}>{shortest}{path("walked", game.whole_trail())}</g></MazePicture>
    };
    let key = key(&[("walked", "Where you walked"), ("shortest", "The shortest way")]);
    group("ending stack", vec![group("paper", vec![picture]), key])
}

pub fn choices(game: &Session<Labyrinth>, on_move: &Callback<Move>) -> Html {
    let spec = game.maze().spec();
    let another = Route::Labyrinth(MazeSpec { seed: random_seed(), ..spec.clone() });
    let mut choices = vec![
        primary_link("New maze", &another),
        button("Play again", game.sitting.on_restart()).view(),
        game.sitting.shares(game.result_line()),
    ];
    if !game.is_won() {
        choices.insert(0, button("Keep trying", on_move.reform(|_| Move::Undo)).view());
    }
    group(
        "stack centred",
        vec![
            paragraph("", &(game.comparison() + &game.sitting.best_sentence("move"))),
            group("chips choices", choices),
        ],
    )
}
