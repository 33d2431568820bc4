//! After the game: the score and what to do next, and the whole maze with the player's path.

use yew::prelude::*;

use super::things::view_placed_things;
use crate::maze::Style;
use crate::play::Puzzle;
use crate::play::labyrinth::{Labyrinth, LabyrinthMove};
use crate::ui::browser::random_seed;
use crate::ui::components::{Button, EndingPanel, Legend, MazePicture, PlayerFace, RaceRoutes};
use crate::ui::hooks::UseGameHandle;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: UseGameHandle<Labyrinth>,
}

#[component]
pub fn EndingPicture(Props { handle }: &Props) -> Html {
    let session = handle.borrow();
    html! {
        <div class="overview">
            if let Some((result, race)) = session.race_result().zip(session.race()) {
                <RaceRoutes {result} routes={[session.game(), &race.rival].map(view_route)} />
            } else {
                {view_route(session.game())}
                <Legend entries={vec![(sample("walked"), "Where you walked"), (sample("shortest"), "The shortest way")]} />
            }
        </div>
    }
}

fn view_route(game: &Labyrinth) -> Html {
    let maze = game.maze();
    let size = maze.spec().size;
    // In a huge maze a corridor is thinner than a pixel, so lines thicken and things are left out.
    let thickness = (size.width().max(size.height()) / 100).max(1);
    html! {
        <div class="paper">
            <MazePicture {maze} style={Style::default().with_distances(game.is_won())}>
                <g style={format!("--thickness:{thickness}")}>
                    <path class="shortest" d={game.shortest_way().to_string()} />
                    <path class="walked" d={game.whole_trail().to_string()} />
                </g>
                if thickness == 1 {
                    {view_placed_things(&game.items_in_picture(), "3")}
                }
            </MazePicture>
            if game.is_won() {
                <PlayerFace class="beaming" />
            }
        </div>
    }
}

#[component]
pub fn LabyrinthEnding(Props { handle }: &Props) -> Html {
    let next_seed = use_state(random_seed);
    let session = handle.borrow();
    let game = session.game();
    let like = Puzzle::Labyrinth(game.maze().plan().clone(), game.extras());
    let score = if game.is_won() {
        game.verdict()
    } else {
        "Have a good look, and then try again!".to_owned()
    };
    html! {
        if let Some(ending) = session.ending(like, (*next_seed).clone()) {
            <EndingPanel {ending} {score} again="Play again" on_again={handle.callback(|session, _| session.restart())}>
                if !game.is_won() {
                    <Button
                        label="Keep trying"
                        primary=true
                        onclick={handle.callback(|session, _| session.attempt(LabyrinthMove::Undo))}
                    />
                }
            </EndingPanel>
            <p class="muted centred">{game.comparison() + &session.best_sentence("move")}</p>
        }
    }
}

fn sample(class: &'static str) -> Html {
    html! { <path {class} d="M6 10h28" /> }
}
