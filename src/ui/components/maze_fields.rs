//! The fields that choose a maze's size and seed.

use yew::prelude::*;

use super::fields::Field;
use super::text::group;
use crate::maze::{Draft, Shape};

pub fn maze_fields(draft: &Draft, on_edit: &Callback<Draft>) -> Html {
    let problems = draft.spec().err().unwrap_or_default();
    let field = |label, text, problem, slot: fn(&mut Draft) -> &mut String| {
        let draft = draft.clone();
        let on_text = on_edit.reform(move |text| {
            let mut edited = draft.clone();
            *slot(&mut edited) = text;
            edited
        });
        Field { label, text, problem, on_text }
    };
    let sides = if draft.shape == Shape::Circle {
        vec![field("Rings", &draft.width, &problems.width, |draft| &mut draft.width).number()]
    } else {
        vec![
            field("Width", &draft.width, &problems.width, |draft| &mut draft.width).number(),
            field("Height", &draft.height, &problems.height, |draft| &mut draft.height).number(),
        ]
    };
    let seed = field("Seed", &draft.seed, &problems.seed, |draft| &mut draft.seed).seed();
    group("stack", vec![group("fields", sides), seed])
}
