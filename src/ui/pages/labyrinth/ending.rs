//! After the game: the whole maze, the player's path over the shortest, and what to do next.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::link::{LabyrinthLink, PageLink};
use crate::draw::Path;
use crate::maze::{Maze, MazeSpec};
use crate::play::labyrinth::{Labyrinth, Move};
use crate::ui::browser::random_seed;
use crate::ui::components::{Button, ButtonLink, Key, MazePicture, ShareResult};
use crate::ui::hooks::UseGameHandle;

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub maze: Rc<Maze>,
    pub trail: Path,
}

#[component]
pub fn EndingPicture(PictureProps { maze, trail }: &PictureProps) -> Html {
    let size = maze.spec().size;
    // Lines thicken in a huge maze, where a corridor is thinner than a pixel.
    let thickness = (size.width().max(size.height()) / 100).max(1);
    html! {
        <div class="ending stack">
            <div class="paper">
                <MazePicture {maze}>
                    <g style={format!("--thickness:{thickness}")}>
                        <path class="shortest" d={maze.route_path(&maze.solution()).to_string()} />
                        <path class="walked" d={trail.to_string()} />
                    </g>
                </MazePicture>
            </div>
            <Key entries={vec![("walked", "Where you walked"), ("shortest", "The shortest way")]} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub handle: UseGameHandle<Labyrinth>,
}

#[component]
pub fn EndingChoices(ChoicesProps { handle }: &ChoicesProps) -> Html {
    let next_seed = use_state(random_seed);
    let session = handle.borrow();
    let game = session.game();
    let next = LabyrinthLink(MazeSpec { seed: (*next_seed).clone(), ..game.maze().spec().clone() });
    html! {
        <div class="stack centred">
            <p>{game.comparison() + &session.best_sentence("move")}</p>
            <div class="chips choices">
                if !game.is_won() {
                    <Button label="Keep trying" onclick={handle.callback(|session, _| session.attempt(Move::Undo))} />
                }
                <ButtonLink label="New maze" to={next.address()} primary=true />
                <Button label="Play again" onclick={handle.callback(|session, _| session.restart())} />
                <ShareResult
                    line={session.result_line()}
                    puzzle={session.address().to_owned()}
                    replay={session.replay_address()}
                />
            </div>
        </div>
    }
}
