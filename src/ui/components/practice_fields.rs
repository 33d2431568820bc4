//! The fields that choose an exercise's vertices and seed.

use yew::prelude::*;

use super::{SeedField, Slider};
use crate::app::forms::{PracticeEdit, PracticeForm};
use crate::lesson::VertexCount;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: PracticeForm,
    pub on_edit: Callback<PracticeEdit>,
}

#[component]
pub fn PracticeFields(Props { form, on_edit }: &Props) -> Html {
    html! {
        <>
            <VerticesSlider vertices={form.vertices} on_slide={on_edit.reform(PracticeEdit::Vertices)} />
            <SeedField
                label="Exercise seed"
                text={form.seed.clone()}
                problem={form.spec().err()}
                on_text={on_edit.reform(PracticeEdit::Seed)}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct SliderProps {
    pub vertices: VertexCount,
    pub on_slide: Callback<VertexCount>,
}

#[component]
pub fn VerticesSlider(&SliderProps { vertices, ref on_slide }: &SliderProps) -> Html {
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
