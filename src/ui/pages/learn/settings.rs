//! The lesson's settings, and the ways to take it elsewhere.

use yew::prelude::*;

use super::{Intent, LearnPage};
use crate::dungeon::Dungeon;
use crate::lesson::Subject;
use crate::maze::{Algorithm, MazeSpec};
use crate::route::Route;
use crate::ui::components::Share;
use crate::ui::components::controls::{link, print_button};
use crate::ui::components::fields::{Field, select, select_among, toggle};
use crate::ui::components::text::{alert, group, paragraph};

impl LearnPage {
    pub(super) fn settings(&self, context: &Context<Self>) -> Html {
        let (lesson, scope) = (&self.lesson, context.link());
        let on_text = scope.callback(Intent::Start);
        let rival = select("Beside Prim", lesson.exercise().rival, scope.callback(Intent::Compare));
        if lesson.layout.is_none() {
            let start =
                Field { label: "Start", text: &self.start, problem: &self.start_problem, on_text };
            return group("fields", vec![start.words(), rival]);
        }
        let names = lesson.graph.names().iter().enumerate();
        let names = names.map(|(vertex, name)| {
            (name.clone().into(), name.clone().into(), vertex == lesson.start)
        });
        let parts = vec![
            group("fields", vec![select_among("Start", names.collect(), &on_text), rival]),
            self.start_problem.as_ref().map(|problem| alert(&problem.0)).unwrap_or_default(),
            toggle(
                "You choose each edge",
                lesson.exercise().chooses,
                scope.callback(Intent::LetChoose),
            ),
        ];
        group("", parts)
    }

    pub(super) fn ways_out(&self) -> Html {
        let lesson = &self.lesson;
        let mut buttons: Vec<_> = lesson.layout.iter().map(|_| print_button()).collect();
        let mut remarks = Vec::new();
        match self.route() {
            Some(route) => buttons.push(html! { <Share label="Share" {route} /> }),
            None => remarks.push(paragraph(
                "muted",
                "This graph is too long for a link. Share its file instead.",
            )),
        }
        match lesson.exercise().subject.clone() {
            Subject::Grid(seed, size) => {
                buttons.push(link(
                    "Walk this maze",
                    &Route::Labyrinth(MazeSpec { seed, size, algorithm: Algorithm::Prim }),
                ));
            }
            Subject::Dungeon(spec) => {
                buttons.push(link("Play this dungeon", &Route::Dungeon(spec)))
            }
            _ => match Dungeon::from_graph(&lesson.graph, lesson.start) {
                Ok(dungeon) => buttons.push(link("Play as a dungeon", &Route::OwnDungeon(dungeon))),
                Err(why_not) => remarks.push(paragraph("muted", &why_not.0)),
            },
        }
        group("stack", vec![group("chips", buttons), group("", remarks)])
    }
}
