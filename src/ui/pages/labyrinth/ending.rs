//! After the game: the score and what to do next, and the whole maze with the player's path.

use yew::prelude::*;

use super::map::view_overview;
use crate::app::link::AnyLink;
use crate::play::Puzzle;
use crate::play::labyrinth::{Labyrinth, LabyrinthMove};
use crate::ui::browser::random_seed;
use crate::ui::components::{Button, EndingPanel, Legend, RaceRoutes};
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
                <RaceRoutes {result} routes={[session.game(), &race.rival].map(|game| view_overview(&game.overview()))} />
            } else {
                {view_overview(&session.game().overview())}
                <Legend entries={vec![(sample("walked"), "Walked"), (sample("shortest"), "Shortest way")]} />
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
    let keep_trying = handle.callback(|session, _| session.attempt(LabyrinthMove::Undo));
    let way_back = (!game.is_won())
        .then(|| html! { <Button label="Keep trying" primary=true onclick={keep_trying} /> });
    html! {
        if let Some(ending) = session.ending(like, (*next_seed).clone(), &AnyLink::to_puzzle) {
            <EndingPanel {ending} {score} again="Play again" on_again={handle.callback(|session, _| session.restart())} {way_back} />
            <p class="muted centred">{game.comparison() + &session.best_sentence("move")}</p>
        }
    }
}

fn sample(class: &'static str) -> Html {
    html! { <path {class} d="M6 10h28" /> }
}
