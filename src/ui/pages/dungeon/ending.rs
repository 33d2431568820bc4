//! After the game: the whole dungeon, the player's tree against a minimum one, and the verdicts.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::link::{DungeonLink, LessonLink, PageLink};
use crate::dungeon::{DungeonSpec, RoomCount, Verdict};
use crate::graph::Graph;
use crate::graph::diagram::EdgeLook;
use crate::graph::layout::Layout;
use crate::play::quest::{Quest, RULE};
use crate::ui::browser::random_seed;
use crate::ui::components::{Button, ButtonLink, GraphDiagram, Key, LessonButton, ShareResult};
use crate::ui::hooks::UseGameHandle;

#[derive(PartialEq, Properties)]
pub struct FinalMapProps {
    pub quest: Rc<Quest>,
    pub layout: Rc<Layout>,
}

#[component]
pub fn FinalMap(FinalMapProps { quest, layout }: &FinalMapProps) -> Html {
    let mut entries = vec![(EdgeLook::Tree.into(), "Your doors, in a minimum spanning tree")];
    if !quest.is_won() {
        entries.push((EdgeLook::Wrong.into(), "Yours, but not in it"));
        entries.push((EdgeLook::Better.into(), "In it, but missed"));
    }
    html! {
        <div class="stack">
            <GraphDiagram
                diagram={quest.final_map(layout)}
                label="The whole dungeon, with your doors and a minimum spanning tree"
            />
            <Key {entries} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct VerdictListProps {
    pub quest: Rc<Quest>,
}

#[component]
pub fn VerdictList(VerdictListProps { quest }: &VerdictListProps) -> Html {
    let items = quest.purchases().iter().map(|purchase| {
        let (class, verdict) = match purchase.verdict {
            Verdict::Prim => ("sound", purchase.verdict.name().to_owned()),
            Verdict::Gamble { .. } => ("gamble", quest.verdict_on(purchase)),
            Verdict::Fatal { .. } => ("fatal", quest.verdict_on(purchase)),
        };
        html! { <li {class}><b>{quest.doors().priced(purchase.door)}</b>{" "}{verdict}</li> }
    });
    html! { <ol class="verdicts" aria-label="The referee's verdicts">{for items}</ol> }
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub handle: UseGameHandle<Quest>,
    pub lesson: LessonLink,
}

#[component]
pub fn EndingChoices(ChoicesProps { handle, lesson }: &ChoicesProps) -> Html {
    let next_seed = use_state(random_seed);
    let session = handle.borrow();
    let rooms = RoomCount::new(session.game().doors().vertex_count()).unwrap_or_default();
    let next = DungeonLink::Seeded(DungeonSpec { seed: (*next_seed).clone(), rooms });
    html! {
        <div class="stack centred">
            <p>{session.summary()}</p>
            <p class="rule">{format!("Prim's rule: {RULE}")}</p>
            if !session.is_replay() {
                <div class="chips choices">
                    <ButtonLink label="Next dungeon" to={next.address()} primary=true />
                    <Button label="Retry" onclick={handle.callback(|session, _| session.restart())} />
                    <ShareResult
                        line={session.result_line()}
                        puzzle={session.address().to_owned()}
                        replay={session.replay_address()}
                    />
                    <LessonButton lesson={lesson.clone()} />
                </div>
            }
        </div>
    }
}
