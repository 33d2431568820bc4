//! After the game: the whole dungeon, the player's tree against a minimum one, and the verdicts.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::link::AnyLink;
use crate::dungeon::Verdict;
use crate::graph::diagram::EdgeLook;
use crate::graph::layout::Layout;
use crate::play::Puzzle;
use crate::play::quest::Quest;
use crate::ui::browser::random_seed;
use crate::ui::components::{Button, EndingPanel, GraphDiagram, Legend, edge_sample};
use crate::ui::hooks::UseGameHandle;

#[derive(PartialEq, Properties)]
pub struct FinalMapProps {
    pub quest: Rc<Quest>,
    pub layout: Rc<Layout>,
}

#[component]
pub fn FinalMap(FinalMapProps { quest, layout }: &FinalMapProps) -> Html {
    let mut entries = vec![(edge_sample(EdgeLook::Tree), "The cheapest doors, which you took")];
    if !quest.is_won() {
        entries.push((edge_sample(EdgeLook::Wrong), "Doors that wasted points"));
        entries.push((edge_sample(EdgeLook::Better), "Doors that you needed"));
    }
    html! {
        <div class="stack">
            <GraphDiagram
                diagram={quest.final_map(layout)}
                label="The whole dungeon, with your doors and a minimum spanning tree"
            />
            <Legend {entries} />
        </div>
    }
}

/// One side of a race.
pub fn view_route(quest: &Quest, layout: &Rc<Layout>) -> Html {
    html! { <GraphDiagram diagram={quest.final_map(layout)} label="The doors that were opened" /> }
}

#[derive(PartialEq, Properties)]
pub struct VerdictListProps {
    pub quest: Rc<Quest>,
}

#[component]
pub fn VerdictList(VerdictListProps { quest }: &VerdictListProps) -> Html {
    let items = quest.purchases().iter().map(|purchase| {
        let class = match purchase.verdict {
            Verdict::Prim => "sound",
            Verdict::Gamble { .. } => "gamble",
            Verdict::Fatal { .. } => "fatal",
        };
        let is_sound = purchase.verdict == Verdict::Prim;
        let verdict =
            if is_sound { "The cheapest.".to_owned() } else { quest.verdict_on(purchase) };
        html! { <li {class}><b>{quest.doors().priced(purchase.door)}</b>{" "}{verdict}</li> }
    });
    html! { <ol class="verdicts" aria-label="The referee's verdicts">{for items}</ol> }
}

#[derive(PartialEq, Properties)]
pub struct QuestEndingProps {
    pub handle: UseGameHandle<Quest>,
    /// The next puzzle is this one, with another seed.
    pub like: Puzzle,
}

#[component]
pub fn QuestEnding(QuestEndingProps { handle, like }: &QuestEndingProps) -> Html {
    let next_seed = use_state(random_seed);
    let session = handle.borrow();
    let score = session.summary();
    html! {
        if let Some(ending) = session.ending(like.clone(), (*next_seed).clone(), &AnyLink::to_puzzle) {
            <EndingPanel {ending} {score} again="Retry" on_again={handle.callback(|session, _| session.restart())} />
            if !session.shows_answer() {
                <div class="row centred">
                    <p class="muted">{"Retry, and you can still win three stars. After seeing the answer, you get one."}</p>
                    <Button label="Show the answer" onclick={handle.callback(|session, _| session.see_answer())} />
                </div>
            }
        } else {
            <p class="centred">{score}</p>
        }
    }
}
