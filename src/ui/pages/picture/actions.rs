//! How hard a maze is, and what can be done with it.

use std::rc::Rc;

use yew::prelude::*;

use super::downloads::Downloads;
use crate::maze::worksheet::Worksheet;
use crate::maze::{Maze, Shape, Style};
use crate::route::Route;
use crate::ui::components::Share;
use crate::ui::components::controls::{lesson_link, link, print_button};
use crate::ui::components::text::{group, paragraph};

pub fn view(maze: &Rc<Maze>, style: Style) -> Html {
    let (spec, difficulty) = (maze.spec(), maze.difficulty());
    let (route, shape) = (Route::Picture(spec.clone(), style), spec.size.shape());
    let worksheet =
        Worksheet { level: difficulty.level(), shape, ..Worksheet::new(spec.seed.clone()) };
    let mut links =
        vec![link("Make worksheets", &Route::Worksheet(worksheet)), lesson_link(&route)];
    if shape == Shape::Square {
        links.push(link("Walk it in the labyrinth", &Route::Labyrinth(spec.clone())));
    }
    let actions = vec![
        paragraph("rating", &difficulty.to_string()),
        group("chips", vec![print_button(), html! { <Share label="Share" {route} /> }]),
        html! { <Downloads maze={maze.clone()} {style} /> },
        group("chips", links),
    ];
    group("actions stack", actions)
}
