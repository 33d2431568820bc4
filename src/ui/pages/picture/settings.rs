//! The picture's controls.

use yew::prelude::*;

use super::{Intent, PicturePage};
use crate::input::Choice;
use crate::maze::{Draft, Level};
use crate::ui::components::controls::{button, options};
use crate::ui::components::fields::{Field, select, toggle};
use crate::ui::components::maze_fields;
use crate::ui::components::text::{group, paragraph};
use crate::ui::send;

impl PicturePage {
    pub(super) fn presets(&self, context: &Context<Self>) -> Html {
        let preset = |&level: &Level| {
            let is_current =
                level.preset(self.spec.seed.clone(), self.spec.size.shape()) == self.spec;
            button(level.label(), send(context, Intent::Preset(level))).pressed(is_current).view()
        };
        group("chips", Level::ALL.iter().map(preset).collect())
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
            select("Algorithm", self.draft.algorithm, on_algorithm),
            paragraph("muted", self.draft.algorithm.character()),
            group(
                "fields",
                vec![scale.number(), paragraph("muted aside", "Pixels per cell in downloads")],
            ),
            toggle(
                "Show the solution",
                style.solution,
                scope.callback(move |on| Intent::Restyle(style.with_solution(on))),
            ),
        ];
        options("Options", fields)
    }
}
