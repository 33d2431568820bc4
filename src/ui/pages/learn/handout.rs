//! What prints: the exercise on one page and its key on the next.

use yew::prelude::*;

use super::picture::picture;
use super::table;
use crate::lesson::Lesson;
use crate::ui::components::diagram::Diagram;
use crate::ui::components::text::{group, paragraph};

pub fn view(lesson: &Lesson) -> Html {
    let (graph, all) = (&*lesson.graph, lesson.prim.steps.len());
    let start = graph.name(lesson.start);
    let page = |title, words: &str, drawing, filled| {
        group(
            "",
            vec![
                paragraph("title", title),
                paragraph("", words),
                drawing,
                table::table(lesson, filled),
            ],
        )
    };
    let mut pages = Vec::new();
    if let Some(layout) = &lesson.layout {
        let task = format!(
            "Use Prim's algorithm from {start} to find a minimum spanning tree. List its edges in the order that you add them."
        );
        // The lightest edges alone would give the answer away.
        let drawn = lesson.skeleton.is_none().then_some("plain");
        let edge_class = |_| drawn;
        let blank =
            Diagram::new(graph, layout, "The graph", &edge_class, &|_| Some("unvisited")).view();
        let edges: Vec<_> =
            (0..graph.edges().len()).map(|edge| graph.priced(graph.step_along(edge))).collect();
        pages.push(page(
            "Exercise",
            &task,
            group("", vec![blank, paragraph("muted", &edges.join(", "))]),
            0,
        ));
    }
    let answer = format!(
        "The total is {}. Where edges tie, other orders are right too.",
        graph.total(&lesson.prim.steps)
    );
    let solved = lesson.layout.as_ref().map(|_| picture(lesson, &lesson.prim, all, None, None));
    pages.push(page("Answer key", &answer, solved.unwrap_or_default(), all));
    group("handout", pages)
}
