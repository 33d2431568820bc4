//! The page that shows a whole maze, to look at, print or download.

mod downloads;
mod lens;
mod settings;
mod solver;

use std::rc::Rc;

use yew::prelude::*;

use crate::input::Choice;
use crate::maze::worksheet::Worksheet;
use crate::maze::{Difficulty, Draft, Level, MazeSpec, Shape, Style};
use crate::route::Route;
use crate::ui::browser::address;
use crate::ui::components::controls::{lesson_link, link, print_button};
use crate::ui::components::text::{group, heading, paragraph};
use crate::ui::components::{Grown, MazePicture, Share};
use crate::words::count;
use downloads::Downloads;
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

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        match intent {
            Intent::Edit(draft) => self.draft = draft,
            Intent::Preset(level) => {
                self.draft = Draft::of(&level.spec_from(&self.spec.seed, self.draft.shape))
            }
            Intent::Shape(shape) => match Level::of_preset(&self.spec) {
                Some(level) => self.draft = Draft::of(&level.spec_from(&self.spec.seed, shape)),
                None => self.draft.shape = shape,
            },
            Intent::Scale(text) => self.scale = text,
            Intent::Restyle(style) => self.style = style,
        }
        if let Ok(spec) = self.draft.spec() {
            self.spec = spec;
        }
        self.style = self.style.with_scale(&self.scale).unwrap_or(self.style);
        address::replace_soon(Route::Picture(self.spec.clone(), self.style));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (spec, style) = (self.spec.clone(), self.style);
        let title =
            heading(&format!("Maze {}", spec.seed), &spec.size.to_string(), Html::default());
        let controls =
            group("controls stack", vec![title, self.presets(context), self.settings(context)]);
        let replay = context.props().replay.clone().filter(|_| spec == context.props().spec);
        let view = move |maze| html! { <Sheet {maze} {style} replay={replay.clone()} /> };
        group("picture workbench", vec![controls, html! { <Grown {spec} {view} /> }])
    }
}

/// The maze itself, and what can be done with it.
#[component]
fn Sheet(solver::Props { maze, style, replay }: &solver::Props) -> Html {
    let measured = *use_memo(maze.clone(), |maze| Difficulty::of(maze));
    let (spec, style) = (maze.spec(), *style);
    let rating = format!(
        "{}: a route of {} with {}, and {}.",
        measured.level().label(),
        count(measured.solution_cells, "cell"),
        count(measured.choices, "choice"),
        count(measured.dead_ends, "dead end"),
    );
    let worksheet = Worksheet {
        level: measured.level(),
        shape: spec.size.shape(),
        ..Worksheet::new(spec.seed.clone())
    };
    let mut links = vec![link("Make worksheets", &Route::Worksheet(worksheet))];
    if spec.size.shape() == Shape::Square {
        links.push(link("Walk it in the labyrinth", &Route::Labyrinth(spec.clone())));
    }
    links.push(lesson_link(&Route::Picture(spec.clone(), style)));
    let actions = vec![
        paragraph("rating", &rating),
        group(
            "chips",
            vec![
                print_button(),
                html! { <Share label="Share" route={Route::Picture(spec.clone(), style)} /> },
            ],
        ),
        html! { <Downloads maze={maze.clone()} {style} /> },
        group("chips", links),
    ];
    let shown = vec![html! { <Solver maze={maze.clone()} {style} replay={replay.clone()} /> }];
    html! { <>{group("shown stack", shown)}{group("actions stack", actions)}</> }
}
