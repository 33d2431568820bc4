//! The fields that choose a maze's size and seed.

use yew::prelude::*;

use super::{SeedField, TextField};
use crate::app::forms::{MazeEdit, MazeForm};
use crate::maze::Shape;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: MazeForm,
    /// Otherwise something else decides the size.
    #[prop_or(true)]
    pub is_sized: bool,
    pub on_edit: Callback<MazeEdit>,
}

#[component]
pub fn MazeFields(Props { form, is_sized, on_edit }: &Props) -> Html {
    let problems = form.spec().err().unwrap_or_default();
    let is_round = form.shape == Shape::Circle;
    html! {
        <div class="stack">
            <div class="fields" hidden={!is_sized}>
                <TextField
                    label={if is_round { "Rings" } else { "Width" }}
                    inputmode="numeric"
                    text={form.width.clone()}
                    problem={problems.width}
                    on_text={on_edit.reform(MazeEdit::Width)}
                />
                if !is_round {
                    <TextField
                        label="Height"
                        inputmode="numeric"
                        text={form.height.clone()}
                        problem={problems.height}
                        on_text={on_edit.reform(MazeEdit::Height)}
                    />
                }
            </div>
            <SeedField
                label="Seed"
                text={form.seed.clone()}
                problem={problems.seed}
                on_text={on_edit.reform(MazeEdit::Seed)}
            />
        </div>
    }
}
