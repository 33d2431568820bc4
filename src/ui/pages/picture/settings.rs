//! The picture's controls.

use yew::prelude::*;

use super::{Intent, PicturePage};
use crate::maze::{Draft, Level};
use crate::ui::components::controls::{choice_chips, options};
use crate::ui::components::fields::{Field, select, toggle};
use crate::ui::components::maze_fields;
use crate::ui::components::text::{group, paragraph};

impl PicturePage {
    pub(super) fn presets(&self, context: &Context<Self>) -> Html {
        let shapes = choice_chips(Some(self.draft.shape), &context.link().callback(Intent::Shape));
        let levels =
            choice_chips(Level::of_preset(&self.spec), &context.link().callback(Intent::Preset));
        group("stack", vec![shapes, levels])
    }

    pub(super) fn settings(&self, context: &Context<Self>) -> Html {
        let (scope, draft, style) = (context.link(), self.draft.clone(), self.style);
        let on_algorithm =
            scope.callback(move |algorithm| Intent::Edit(Draft { algorithm, ..draft.clone() }));
        let scale = Field {
            label: "Scale",
            text: &self.scale,
            problem: &style.with_scale(&self.scale).err(),
            on_text: scope.callback(Intent::Scale),
        };
        let fields = vec![
            maze_fields(&self.draft, &scope.callback(Intent::Edit)),
            group(
                "fields",
                vec![select("Algorithm", self.draft.algorithm, on_algorithm), scale.number()],
            ),
            paragraph(
                "muted",
                &[self.draft.algorithm.character(), " Scale is pixels per cell in downloads."]
                    .concat(),
            ),
            group(
                "fields",
                vec![
                    toggle(
                        "Show the solution",
                        style.solution,
                        scope.callback(move |on| Intent::Restyle(style.with_solution(on))),
                    ),
                    toggle(
                        "Colour by distance",
                        style.distances,
                        scope.callback(move |on| Intent::Restyle(style.with_distances(on))),
                    ),
                ],
            ),
            paragraph(
                "muted",
                "Keys: arrows or WASD draw, with Q, E, Z and C for diagonals. Backspace goes back; + and - zoom.",
            ),
        ];
        options("Options", fields)
    }
}
