//! What prints: the exercise on one page and its key on the next.

use yew::prelude::*;

use super::picture::Tree;
use super::props::LearnProps;
use super::table::EdgeTable;
use crate::ui::components::GraphDiagram;

#[component]
pub fn Handout(LearnProps { learn }: &LearnProps) -> Html {
    let lesson = &learn.borrow().lesson;
    let all = lesson.prim.steps.len();
    let (caption, rows) = (AttrValue::from(lesson.table_caption()), lesson.table_rows());
    html! {
        <div class="handout">
            if let Some(diagram) = lesson.blank_diagram() {
                <div>
                    <p class="title">{"Exercise"}</p>
                    <p>{lesson.task()}</p>
                    <div>
                        <GraphDiagram {diagram} label="The graph" />
                        <p class="muted">{lesson.every_edge()}</p>
                    </div>
                    <EdgeTable caption={&caption} rows={rows.clone()} filled=0 />
                </div>
            }
            <div>
                <p class="title">{"Answer key"}</p>
                <p>{lesson.answer()}</p>
                if let Some(diagram) = lesson.diagram_after(&lesson.prim, all) {
                    <Tree {diagram} walls={lesson.walls(&lesson.prim, all)} />
                }
                <EdgeTable {caption} {rows} filled={all} />
            </div>
        </div>
    }
}
