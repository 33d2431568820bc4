//! The pseudocode, and the table of edges in order that exams ask for.

use yew::prelude::*;

use crate::graph::Graph;
use crate::lesson::{Lesson, PSEUDOCODE};
use crate::ui::components::text::{group, paragraph};

const ROWS_AT_ONCE: usize = 60;

pub fn pseudocode(lesson: &Lesson) -> Html {
    let line = |(index, line)| {
        paragraph(if lesson.current_lines().contains(&index) { "current" } else { "" }, line)
    };
    group("pseudocode", PSEUDOCODE.into_iter().enumerate().map(line).collect())
}

/// The first `filled` rows are filled in. A graph too large to draw is worked out in full, and a
/// long table shows only the rows around the current step.
pub fn table(lesson: &Lesson, filled: usize) -> Html {
    let (graph, steps) = (&lesson.graph, &lesson.prim.steps);
    let filled = if lesson.layout.is_none() { steps.len() } else { filled };
    let first = lesson.step().saturating_sub(1) / ROWS_AT_ONCE * ROWS_AT_ONCE;
    let last = steps.len().min(first + ROWS_AT_ONCE);
    let mut total = graph.total(&steps[..first]);
    let rows = (first + 1..).zip(&steps[first..last]).map(|(number, &step)| {
        total = total + graph.weight(step.edge);
        let (name, weight) = (graph.step_name(step), graph.weight(step.edge));
        let (class, cells) = match [name, weight.to_string(), total.to_string()] {
            _ if number > filled => ("to-come", Default::default()),
            cells if number == lesson.step() => ("current", cells),
            cells => ("", cells),
        };
        let cells = [number.to_string()].into_iter().chain(cells);
        html! { <tr {class}>{for cells.map(|text| html! { <td>{text}</td> })}</tr> }
    });
    let headings = ["Step", "Edge", "Weight", "Total"].map(|name| html! { <th>{name}</th> });
    let caption = match steps.len() {
        all if all > ROWS_AT_ONCE => {
            format!("Edges {} to {last} of {all}. Move the step for others.", first + 1)
        }
        _ => "Edges in order".to_owned(),
    };
    html! {
        <table>
            <caption class="caption">{caption}</caption>
            <thead><tr>{for headings}</tr></thead>
            <tbody>{for rows}</tbody>
        </table>
    }
}
