//! How hard a maze is, and what can be done with it.

use std::rc::Rc;

use yew::prelude::*;

use super::downloads::Downloads;
use crate::app::link::{LabyrinthLink, LessonLink, PageLink, PictureLink};
use crate::maze::{Difficulty, Level, Maze, Shape, Style};
use crate::print::Worksheet;
use crate::ui::components::{ButtonLink, LessonButton, Outputs, PrintButton, Share};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    pub style: Style,
    pub is_refused: bool,
}

#[component]
pub fn Actions(Props { maze, style, is_refused }: &Props) -> Html {
    let difficulty = *use_memo(maze.clone(), |maze| Difficulty::of(maze));
    let (spec, style) = (maze.spec(), *style);
    let shape = spec.size.shape();
    let address = PictureLink { spec: spec.clone(), style }.address();
    let worksheet =
        Worksheet { level: Level::of(difficulty), shape, ..Worksheet::new(spec.seed.clone()) };
    html! {
        <div class="actions stack">
            <p class="rating">{Level::describe(difficulty)}</p>
            <Outputs is_refused={*is_refused}>
                <div class="chips">
                    <PrintButton />
                    <Share label="Share" address={address.clone()} />
                </div>
                // What it says of one maze's file goes with that maze.
                <div><Downloads key={address} {maze} {style} /></div>
                <div class="chips">
                    <ButtonLink label="Make worksheets" to={worksheet.address()} />
                    <LessonButton lesson={LessonLink::on_maze(spec)} />
                    if shape == Shape::Square {
                        <ButtonLink label="Walk it in the labyrinth" to={LabyrinthLink::plain(spec.clone()).address()} />
                    }
                </div>
            </Outputs>
        </div>
    }
}
