//! The page that shows a whole maze, to look at, print or download.

mod actions;
mod downloads;
mod lens;
mod settings;
mod solver;

use std::rc::Rc;

use yew::prelude::*;

use crate::maze::{Draft, Level, MazeSpec, Shape, Style};
use crate::route::Route;
use crate::ui::browser::address;
use crate::ui::components::text::{group, heading};
use crate::ui::components::{Grown, MazePicture};
use solver::Solver;

pub fn page(spec: MazeSpec, style: Style, replay: Option<AttrValue>) -> Html {
    html! { <PicturePage {spec} {style} {replay} /> }
}

pub fn thumbnail() -> Html {
    let maze = Rc::new(Level::Easy.preset(3.into(), Shape::Square).grow());
    html! { <MazePicture {maze} style={Style::default().with_solution(true)} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    spec: MazeSpec,
    style: Style,
    replay: Option<AttrValue>,
}

#[derive(Clone)]
enum Intent {
    Edit(Draft),
    Preset(Level),
    Shape(Shape),
    Scale(String),
    Restyle(Style),
}

/// The fields keep what was typed, while the picture keeps the last settings that made sense.
struct PicturePage {
    draft: Draft,
    scale: String,
    spec: MazeSpec,
    style: Style,
}

impl Component for PicturePage {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { spec, style, .. } = context.props();
        Self {
            draft: Draft::of(spec),
            scale: style.scale.to_string(),
            spec: spec.clone(),
            style: *style,
        }
    }

    fn update(&mut self, context: &Context<Self>, intent: Intent) -> bool {
        match intent {
            Intent::Edit(draft) => self.draft = draft,
            Intent::Preset(level) => {
                self.draft = Draft::of(&level.spec_from(&self.spec.seed, self.draft.shape))
            }
            Intent::Shape(shape) => match Level::of_preset(&self.spec) {
                Some(level) => self.draft = Draft::of(&level.spec_from(&self.spec.seed, shape)),
                None => self.draft.reshape(shape),
            },
            Intent::Scale(text) => self.scale = text,
            Intent::Restyle(style) => self.style = style,
        }
        if let Ok(spec) = self.draft.spec() {
            self.spec = spec;
        }
        self.style = self.style.with_scale(&self.scale).unwrap_or(self.style);
        let picture = Route::Picture(self.spec.clone(), self.style);
        address::replace_soon(match self.replay(context) {
            Some(tape) => Route::Replay(Box::new(picture), tape.to_string()),
            None => picture,
        });
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (spec, style) = (self.spec.clone(), self.style);
        let title =
            heading(&format!("Maze {}", spec.seed), &spec.size.to_string(), Html::default());
        let controls =
            group("controls stack", vec![title, self.presets(context), self.settings(context)]);
        let replay = self.replay(context);
        let view = move |maze| {
            let actions = actions::view(&maze, style);
            html! { <><Solver {maze} {style} replay={replay.clone()} />{actions}</> }
        };
        group("picture workbench", vec![controls, html! { <Grown {spec} {view} /> }])
    }
}

impl PicturePage {
    /// A replay lasts as long as the maze is the one that it came with.
    fn replay(&self, context: &Context<Self>) -> Option<AttrValue> {
        context.props().replay.clone().filter(|_| self.spec == context.props().spec)
    }
}
