//! Choosing what to study, with the fields that each subject needs.

use yew::prelude::*;

use super::editor::Editor;
use super::props::LearnHandle;
use crate::app::learn::{Action, Source};
use crate::lesson::Subject;
use crate::ui::components::{Chips, DungeonFields, MazeFields, Options, PracticeFields};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub learn: LearnHandle,
    /// What the page opened on.
    pub first: Subject,
}

#[component]
pub fn SubjectChoice(Props { learn, first }: &Props) -> Html {
    let on_action = learn.on_action();
    let picker = &learn.borrow().picker;
    let fields = match picker.source {
        Source::Example => Html::default(),
        Source::Exercise => html! {
            <Options label="Vertices and seed">
                <PracticeFields form={picker.practice.clone()} on_edit={on_action.reform(Action::EditPractice)} />
            </Options>
        },
        Source::Grid => html! {
            <Options label="Size and seed">
                <MazeFields form={picker.grid.clone()} on_edit={on_action.reform(Action::EditGrid)} />
            </Options>
        },
        Source::Dungeon => html! {
            <Options label="Rooms and seed">
                <DungeonFields form={picker.dungeon.clone()} on_edit={on_action.reform(Action::EditDungeon)} />
            </Options>
        },
        // On a phone, a link that sets an exercise opens on the exercise.
        Source::Own if matches!(first, Subject::Own(_)) => html! {
            <Options label="Edit the graph"><Editor {learn} /></Options>
        },
        Source::Own => html! { <Editor {learn} /> },
    };
    html! {
        <div>
            <div class="sources" role="group" aria-label="Graph">
                <Chips<Source> chosen={picker.source} on_choice={on_action.reform(Action::Choose)} />
            </div>
            {fields}
        </div>
    }
}
