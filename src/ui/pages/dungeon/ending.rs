//! After the game: the whole dungeon, the player's tree against a minimum one, and the verdicts.

use yew::prelude::*;

use crate::dungeon::{DungeonSpec, Quest, RULE, Verdict};
use crate::graph::layout::Layout;
use crate::graph::{Edge, Graph};
use crate::route::Route;
use crate::ui::browser::random_seed;
use crate::ui::components::controls::{button, lesson_link, primary_link};
use crate::ui::components::diagram::Diagram;
use crate::ui::components::text::{group, key, paragraph};
use crate::ui::session::Session;

pub fn trees(quest: &Quest, layout: &Layout) -> Html {
    let (minimum, visited) = (quest.nearest_minimum_tree(), quest.visited());
    let edge_class = |edge: Edge| {
        Some(match (quest.is_open(edge), minimum.iter().any(|step| step.edge == edge)) {
            (true, true) => "tree",
            (true, false) => "wrong",
            (false, true) => "better",
            (false, false) => "plain",
        })
    };
    let vertex_class = |room| Some(if visited.contains(&room) { "visited" } else { "unvisited" });
    let label = "The whole dungeon, with your doors and a minimum spanning tree";
    let diagram = Diagram::new(quest.doors(), layout, label, &edge_class, &vertex_class);
    let meanings = [
        ("tree", "Your doors, in a minimum spanning tree"),
        ("wrong", "Yours, but not in it"),
        ("better", "In it, but missed"),
    ];
    group("stack", vec![diagram.view(), key(&meanings[..if quest.is_won() { 1 } else { 3 }])])
}

pub fn verdicts(quest: &Quest) -> Html {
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

pub fn choices(quest: &Session<Quest>) -> Html {
    let (rooms, sitting) =
        (quest.doors().vertex_count().to_string().parse().unwrap_or_default(), &quest.sitting);
    let choices = vec![
        primary_link("Next dungeon", &Route::Dungeon(DungeonSpec { seed: random_seed(), rooms })),
        button("Retry", sitting.on_restart()).view(),
        sitting.shares(quest.result_line()),
        lesson_link(&sitting.puzzle),
    ];
    let has_done_better = sitting.best().is_some_and(|best| best < quest.help_count());
    let record = if has_done_better { " You have won it before with less help." } else { "" };
    let mut parts = vec![
        paragraph("", &(quest.summary() + record)),
        paragraph("rule", &format!("Prim's rule: {RULE}")),
    ];
    if !sitting.is_replay() {
        parts.push(group("chips choices", choices));
    }
    group("stack centred", parts)
}
