//! How hard a maze is, and what can be done with it.

use std::rc::Rc;

use yew::prelude::*;

use super::downloads::Downloads;
use crate::app::link::{LabyrinthLink, PageLink, PictureLink, PuzzleLesson};
use crate::app::pdf::PdfJob;
use crate::app::starting_points::more_like;
use crate::maze::{Difficulty, Level, Maze, Shape};
use crate::ui::components::{ButtonLink, LessonButton, Outputs, PdfDownload, ShareButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    pub link: PictureLink,
    pub is_refused: bool,
}

#[component]
pub fn PictureActions(Props { maze, link, is_refused }: &Props) -> Html {
    let difficulty = *use_memo(maze.clone(), |maze| Difficulty::of(maze));
    let plan = maze.plan();
    let style = link.style;
    let address = link.address();
    let worksheet = more_like(plan, Level::of(difficulty), style, link.paper);
    html! {
        <div class="actions stack">
            <p class="rating">{Level::describe(difficulty)}</p>
            <Outputs is_refused={*is_refused}>
                <PdfDownload job={PdfJob::Picture { address: address.clone() }}>
                    <ShareButton label="Share this maze" address={address.clone()} />
                </PdfDownload>
                // The key clears the message about one maze's file when the maze changes.
                <div><Downloads key={address} {maze} {style} /></div>
                <div class="chips">
                    <ButtonLink label="Make worksheets" to={worksheet.address()} />
                    <LessonButton lesson={PuzzleLesson::on_maze(plan)} />
                    if plan.spec().size.shape() == Shape::Square {
                        <ButtonLink label="Walk it in the labyrinth" to={LabyrinthLink::plain(plan.clone()).address()} />
                    }
                </div>
            </Outputs>
        </div>
    }
}
