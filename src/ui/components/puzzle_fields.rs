//! The fields that choose the size and the seed of a maze, a dungeon or an exercise.

use yew::prelude::*;

use super::{SeedField, Slider, TextField};
use crate::app::forms::{DungeonEdit, DungeonForm, ExerciseEdit, ExerciseForm, MazeEdit, MazeForm};
use crate::dungeon::RoomCount;
use crate::lesson::VertexCount;
use crate::maze::Shape;

#[derive(PartialEq, Properties)]
pub struct MazeFieldsProps {
    pub form: MazeForm,
    /// Whether the size fields are shown. They are hidden when an outline decides the size.
    #[prop_or(true)]
    pub is_sized: bool,
    pub on_edit: Callback<MazeEdit>,
}

#[component]
pub fn MazeFields(MazeFieldsProps { form, is_sized, on_edit }: &MazeFieldsProps) -> Html {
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

#[derive(PartialEq, Properties)]
pub struct DungeonFieldsProps {
    pub form: DungeonForm,
    pub on_edit: Callback<DungeonEdit>,
}

#[component]
pub fn DungeonFields(DungeonFieldsProps { form, on_edit }: &DungeonFieldsProps) -> Html {
    html! {
        <>
            <RoomsSlider rooms={form.rooms} on_slide={on_edit.reform(DungeonEdit::Rooms)} />
            <SeedField
                label="Dungeon seed"
                text={form.seed.clone()}
                problem={form.spec().err()}
                on_text={on_edit.reform(DungeonEdit::Seed)}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct RoomsSliderProps {
    pub rooms: RoomCount,
    pub on_slide: Callback<usize>,
}

#[component]
pub fn RoomsSlider(RoomsSliderProps { rooms, on_slide }: &RoomsSliderProps) -> Html {
    html! {
        <Slider
            label="Rooms"
            value={rooms.get()}
            min={RoomCount::FEWEST}
            max={RoomCount::MOST}
            reading={rooms.to_string()}
            {on_slide}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct ExerciseFieldsProps {
    pub form: ExerciseForm,
    pub on_edit: Callback<ExerciseEdit>,
}

#[component]
pub fn ExerciseFields(ExerciseFieldsProps { form, on_edit }: &ExerciseFieldsProps) -> Html {
    html! {
        <>
            <VerticesSlider vertices={form.vertices} on_slide={on_edit.reform(ExerciseEdit::Vertices)} />
            <SeedField
                label="Exercise seed"
                text={form.seed.clone()}
                problem={form.spec().err()}
                on_text={on_edit.reform(ExerciseEdit::Seed)}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct VerticesSliderProps {
    pub vertices: VertexCount,
    pub on_slide: Callback<VertexCount>,
}

#[component]
pub fn VerticesSlider(
    &VerticesSliderProps { vertices, ref on_slide }: &VerticesSliderProps,
) -> Html {
    html! {
        <Slider
            label="Vertices"
            value={vertices.get()}
            min={VertexCount::FEWEST}
            max={VertexCount::MOST}
            reading={vertices.to_string()}
            on_slide={on_slide.reform(move |count: usize| count.to_string().parse().unwrap_or(vertices))}
        />
    }
}
