//! The picture's controls.

use strum::EnumMessage;
use yew::prelude::*;

use crate::app::forms::{MazeEdit, OutlineSource, PictureEdit, PictureForm};
use crate::maze::{Algorithm, Level, Shape};
use crate::print::Paper;
use crate::ui::components::{
    Chips, ChoiceSelect, FoldedOnPhone, MazeFields, StageFields, TextField, Toggle,
};

const KEYS: &str = "Keys: arrows or WASD draw, with Q, E, Z and C for diagonals. Backspace goes \
                    back; + and - zoom.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: PictureForm,
    pub on_edit: Callback<PictureEdit>,
    pub on_pick: Callback<MouseEvent>,
    /// The outline's fields.
    pub children: Html,
}

#[component]
pub fn PictureSettings(Props { form, on_edit, on_pick, children }: &Props) -> Html {
    let on_maze_edit = on_edit.reform(PictureEdit::Maze);
    let character = form.maze().algorithm.get_detailed_message().unwrap_or_default();
    html! {
        <>
            <div class="stack">
                <Chips<Shape> chosen={form.maze().shape} on_choice={on_edit.reform(PictureEdit::Shape)} />
                // A name is as hard as it is long and thick, whatever level is asked for.
                if form.outline.chosen != OutlineSource::Text {
                    <Chips<Level> chosen={form.level()} on_choice={on_edit.reform(PictureEdit::Level)} />
                }
                if let Some(remark) = form.seed_remark() {
                    <p class="muted">{remark}</p>
                }
                {children.clone()}
            </div>
            <div class="folds">
                <StageFields
                    stages={form.stages.clone()}
                    look={form.link.style}
                    on_edit={on_edit.reform(PictureEdit::Stage)}
                    {on_pick}
                />
                <FoldedOnPhone label="Options">
                    <MazeFields form={form.maze().clone()} is_sized={!form.outline.is_sized_by_text()} on_edit={&on_maze_edit} />
                    <div class="fields">
                        <ChoiceSelect<Algorithm>
                            label="Algorithm"
                            chosen={form.maze().algorithm}
                            on_choice={on_maze_edit.reform(MazeEdit::Algorithm)}
                        />
                        <TextField
                            label="Scale"
                            inputmode="numeric"
                            text={form.scale.clone()}
                            problem={form.scale_problem()}
                            on_text={on_edit.reform(PictureEdit::Scale)}
                        />
                    </div>
                    <p class="muted">{format!("{character} Scale is pixels per cell in downloads.")}</p>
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
                    <ChoiceSelect<Paper> label="Paper" chosen={form.link.paper} on_choice={on_edit.reform(PictureEdit::Paper)} />
                    <p class="muted">{KEYS}</p>
                </FoldedOnPhone>
            </div>
        </>
    }
}
