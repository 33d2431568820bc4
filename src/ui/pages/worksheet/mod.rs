//! The page that sets up a worksheet and previews it.

mod sheets;

use yew::prelude::*;

use crate::Seed;
use crate::maze::worksheet::{PENCIL_MILLIMETRES, PerPage, Worksheet};
use crate::maze::{Level, Shape};
use crate::route::Route;
use crate::ui::browser::address;
use crate::ui::components::Share;
use crate::ui::components::controls::{choice_chips, options, print_button};
use crate::ui::components::fields::{Field, select, toggle};
use crate::ui::components::text::{alert, group, heading, status};
use sheets::Puzzle;

pub fn page(sheet: Worksheet) -> Html {
    html! { <WorksheetPage {sheet} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    sheet: Worksheet,
}

#[derive(Clone)]
enum Intent {
    Seed(String),
    Count(String),
    Title(String),
    Level(Level),
    Shape(Shape),
    PerPage(PerPage),
    NameLine(bool),
    Answers(bool),
}

/// The fields keep what was typed, while the sheet keeps the last values that made sense.
struct WorksheetPage {
    seed: String,
    count: String,
    title: String,
    sheet: Worksheet,
    puzzles: Vec<Puzzle>,
}

impl Component for WorksheetPage {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let sheet = context.props().sheet.clone();
        Self {
            seed: sheet.seed.to_string(),
            count: sheet.count.to_string(),
            title: sheet.title.clone(),
            puzzles: sheet.mazes().map(Puzzle::new).collect(),
            sheet,
        }
    }

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        let (old, sheet) = (self.sheet.clone(), &mut self.sheet);
        match intent {
            Intent::Seed(text) => self.seed = text,
            Intent::Count(text) => self.count = text,
            Intent::Title(text) => self.title = text,
            Intent::Level(level) => sheet.level = level,
            Intent::Shape(shape) => sheet.shape = shape,
            Intent::PerPage(per_page) => sheet.per_page = per_page,
            Intent::NameLine(wanted) => sheet.has_name_line = wanted,
            Intent::Answers(wanted) => sheet.has_answers = wanted,
        }
        sheet.seed = self.seed.parse().unwrap_or_else(|_| old.seed.clone());
        sheet.count = Worksheet::read_count(&self.count).unwrap_or(old.count);
        sheet.title = Worksheet::read_title(&self.title).unwrap_or(old.title);
        if (&sheet.seed, sheet.count, sheet.level, sheet.shape)
            != (&old.seed, old.count, old.level, old.shape)
        {
            self.puzzles = sheet.mazes().map(Puzzle::new).collect();
        }
        address::replace_soon(Route::Worksheet(sheet.clone()));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let sheet = &self.sheet;
        let controls = vec![
            heading("Worksheets", "", Html::default()),
            choice_chips(Some(sheet.shape), &context.link().callback(Intent::Shape)),
            choice_chips(Some(sheet.level), &context.link().callback(Intent::Level)),
            self.settings(context),
            self.pencil_warning(),
            status(&sheet.summary(), false, 0),
            group(
                "chips",
                vec![
                    print_button(),
                    html! { <Share label="Share" route={Route::Worksheet(sheet.clone())} /> },
                ],
            ),
        ];
        group(
            "worksheet workbench",
            vec![group("controls stack", controls), sheets::view(sheet, &self.puzzles)],
        )
    }
}

impl WorksheetPage {
    fn settings(&self, context: &Context<Self>) -> Html {
        let (scope, sheet) = (context.link(), &self.sheet);
        let field = |label, text, problem, intent: fn(String) -> Intent| Field {
            label,
            text,
            problem,
            on_text: scope.callback(intent),
        };
        let problems = [
            Worksheet::read_count(&self.count).err(),
            Worksheet::read_title(&self.title).err(),
            self.seed.parse::<Seed>().err(),
        ];
        let numbers = vec![
            field("Mazes", &self.count, &problems[0], Intent::Count).number(),
            select("On each page", sheet.per_page, scope.callback(Intent::PerPage)),
        ];
        let extras = vec![
            toggle("Name line", sheet.has_name_line, scope.callback(Intent::NameLine)),
            toggle("Answer keys", sheet.has_answers, scope.callback(Intent::Answers)),
        ];
        let fields = vec![
            field("Title", &self.title, &problems[1], Intent::Title).words(),
            field("Seed", &self.seed, &problems[2], Intent::Seed).seed(),
            group("fields", extras),
        ];
        group("stack", vec![group("fields", numbers), options("More options", fields)])
    }

    fn pencil_warning(&self) -> Html {
        if !self.puzzles.first().is_some_and(|puzzle| self.sheet.is_too_fine(&puzzle.maze)) {
            return Html::default();
        }
        alert(&format!(
            "These paths will be under {PENCIL_MILLIMETRES} mm wide, too small for a pencil. Put fewer on each page."
        ))
    }
}
