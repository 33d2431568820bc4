//! Choosing what to study, with the fields that each subject needs.

use yew::prelude::*;

use crate::app::learn::{Action, SubjectPicker, SubjectSource};
use crate::ui::components::{Chips, DungeonFields, ExerciseFields, FoldedOnPhone, MazeFields};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub picker: SubjectPicker,
    /// A link that brings its own graph opens on the figure, with the editor folded on a phone.
    pub folds_editor: bool,
    pub on_action: Callback<Action>,
    /// The editor of the user's own graph.
    pub children: Html,
}

#[component]
pub fn SubjectChoice(Props { picker, folds_editor, on_action, children }: &Props) -> Html {
    let fields = match picker.source {
        SubjectSource::Example => Html::default(),
        SubjectSource::Exercise => html! {
            <FoldedOnPhone label="Vertices and seed">
                <ExerciseFields form={picker.exercise.clone()} on_edit={on_action.reform(Action::EditExercise)} />
            </FoldedOnPhone>
        },
        SubjectSource::Grid => html! {
            <FoldedOnPhone label="Size and seed">
                <MazeFields form={picker.grid.clone()} on_edit={on_action.reform(Action::EditGrid)} />
            </FoldedOnPhone>
        },
        SubjectSource::Dungeon => html! {
            <FoldedOnPhone label="Rooms and seed">
                <DungeonFields form={picker.dungeon.clone()} on_edit={on_action.reform(Action::EditDungeon)} />
            </FoldedOnPhone>
        },
        SubjectSource::Own if *folds_editor => html! {
            <FoldedOnPhone label="Edit the graph">{children.clone()}</FoldedOnPhone>
        },
        SubjectSource::Own => children.clone(),
    };
    html! {
        <div>
            <div class="sources" role="group" aria-label="Graph">
                <Chips<SubjectSource> chosen={picker.source} on_choice={on_action.reform(Action::Choose)} />
            </div>
            {fields}
        </div>
    }
}
