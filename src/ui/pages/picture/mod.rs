//! The page that shows a whole maze, to solve, print or download.

mod actions;
mod downloads;
mod paper;
mod settings;
mod solver;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::forms::PictureForm;
use crate::app::link::{AnyLink, GameLink, PageLink, PictureLink};
use crate::maze::{Level, Shape, Style};
use crate::ui::components::{Growing, Heading, MazePicture};
use crate::ui::hooks::{use_address, use_form, use_maze};
use actions::Actions;
use settings::Settings;
pub use solver::Solving;

#[component]
pub(crate) fn PicturePage(PageProps { link }: &PageProps<GameLink<PictureLink>>) -> Html {
    let (form, on_edit) = use_form(|| PictureForm::of(link.puzzle.clone()));
    let PictureLink { spec, style } = form.link.clone();
    // A replay lasts as long as the maze is the one that it came with.
    let replay = link.replay.clone().filter(|_| spec == link.puzzle.spec);
    use_address(&GameLink { puzzle: form.link.clone(), replay: replay.clone() });
    let maze = use_maze(&spec);

    // The maze's look is no part of its game.
    let game = GameLink { puzzle: PictureLink::plain(spec.clone()), replay };
    html! {
        <div class="picture workbench">
            <div class="controls stack">
                <Heading title={format!("Maze {}", spec.seed)} detail={spec.size.to_string()} />
                <Settings form={form.clone()} {on_edit} />
            </div>
            if let Some(maze) = maze {
                <Solving key={game.address()} maze={&maze} {style} link={AnyLink::to_game(&game)} />
                <Actions {maze} {style} is_refused={form.is_refused()} />
            } else {
                <Growing size={spec.size} />
            }
        </div>
    }
}

#[component]
pub fn PictureThumbnail() -> Html {
    let maze = Rc::new(Level::Easy.preset(3.into(), Shape::Square).grow());
    html! { <MazePicture {maze} style={Style::default().with_solution(true)} /> }
}
