//! The picture's controls.

use strum::EnumMessage;
use yew::prelude::*;

use crate::app::forms::{MazeEdit, OutlineSource, PictureEdit, PictureForm, StageEdit};
use crate::maze::{Algorithm, Level, Shape};
use crate::print::Paper;
use crate::ui::components::{
    Chips, ChoiceSelect, Folded, FoldedOnPhone, MarkChoices, MazeFields, StageFields, TextField,
    Toggle,
};

#[derive(PartialEq, Properties)]
pub struct LevelChoicesProps {
    pub form: PictureForm,
    pub on_edit: Callback<PictureEdit>,
}

#[component]
pub fn LevelChoices(LevelChoicesProps { form, on_edit }: &LevelChoicesProps) -> Html {
    html! {
        <>
            // A name is as hard as it is long and thick, whatever level is asked for.
            if form.outline.chosen != OutlineSource::Text {
                <Chips<Level> chosen={form.level()} on_choice={on_edit.reform(PictureEdit::Level)} />
            }
            if let Some(remark) = form.seed_remark() {
                <p class="muted">{remark}</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PictureSettingsProps {
    pub form: PictureForm,
    pub on_edit: Callback<PictureEdit>,
    pub on_pick: Callback<MouseEvent>,
}

#[component]
pub fn PictureSettings(
    PictureSettingsProps { form, on_edit, on_pick }: &PictureSettingsProps,
) -> Html {
    let on_maze_edit = on_edit.reform(PictureEdit::Maze);
    let is_hidden = form.stages.is_hidden;
    let problems = form.maze().spec().err().unwrap_or_default();
    // Letters decide the size, but a refused one must stay where it can be mended.
    let is_sized = !form.outline.is_sized_by_text() || problems.width.or(problems.height).is_some();
    html! {
        <div class="folds">
            <FoldedOnPhone label="Shape, size and seed">
                if is_hidden {
                    <p class="muted">{"A hidden picture is made of squares, four for each cell of its figure."}</p>
                } else {
                    <Chips<Shape> chosen={form.maze().shape} on_choice={on_edit.reform(PictureEdit::Shape)} />
                }
                <MazeFields form={form.maze().clone()} {is_sized} on_edit={&on_maze_edit} />
            </FoldedOnPhone>
            <MarkChoices chosen={form.link.style.marks} on_choice={on_edit.reform(|marks| PictureEdit::Stage(StageEdit::Marks(marks)))} />
            <StageFields
                stages={form.stages.clone()}
                look={form.link.style}
                on_edit={on_edit.reform(PictureEdit::Stage)}
                {on_pick}
            />
            <Folded label="Options">
                if !is_hidden {
                    <ChoiceSelect<Algorithm>
                        label="Algorithm"
                        chosen={form.maze().algorithm}
                        on_choice={on_maze_edit.reform(MazeEdit::Algorithm)}
                    />
                    <p class="muted">{form.maze().algorithm.get_detailed_message()}</p>
                }
                <div class="fields">
                    <Toggle
                        label="Show the solution"
                        checked={form.link.style.solution}
                        on_toggle={on_edit.reform(PictureEdit::Solution)}
                    />
                    <Toggle
                        label="Colour by distance"
                        checked={form.link.style.distances}
                        on_toggle={on_edit.reform(PictureEdit::Distances)}
                    />
                </div>
                <div class="fields">
                    <ChoiceSelect<Paper> label="Paper" chosen={form.link.paper} on_choice={on_edit.reform(PictureEdit::Paper)} />
                    <TextField
                        label="Scale"
                        inputmode="numeric"
                        text={form.scale.clone()}
                        problem={form.scale_problem()}
                        on_text={on_edit.reform(PictureEdit::Scale)}
                    />
                </div>
                <p class="muted">{"Scale is pixels per cell in downloads."}</p>
            </Folded>
        </div>
    }
}
