//! The page that shows a whole maze. It is either being solved or being designed.

mod actions;
mod cell_board;
mod designer;
mod downloads;
mod ends_picker;
mod outline;
mod painter;
mod paper;
mod settings;
mod solver;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::forms::{PictureEdit, PictureForm};
use crate::app::link::{AnyLink, GameLink, PageLink, PictureLink, PictureStart};
use crate::choice::Choice;
use crate::ui::browser::address;
use crate::ui::browser::silhouettes::draw_letters;
use crate::ui::components::{Heading, ProgressBar};
use crate::ui::hooks::{use_address, use_focus_rescue, use_form, use_gradual, use_print_section};
use actions::PictureActions;
use designer::Designer;
pub use solver::{MazeSolver, SolverState};

#[component]
pub(crate) fn PicturePage(PageProps { link }: &PageProps<GameLink<PictureLink>>) -> Html {
    let (form, on_edit) = use_form(|| PictureForm::of(link.puzzle.clone(), draw_letters));
    let plan = form.link.plan.clone();
    let is_designing = form.is_designing();
    let is_unchanged = plan == link.puzzle.plan;
    // A replay or a race lasts as long as the maze is the one that it came with.
    let recording = if is_unchanged { link.recording.clone() } else { None };
    let to_solve = use_memo(form.link.clone(), PictureLink::to_solve);
    let puzzle = if is_designing { form.link.clone() } else { (*to_solve).clone() };
    let shown_link = GameLink { puzzle, recording: recording.clone() };
    use_address(&shown_link);
    // Whoever made a hidden picture knows it, but someone who came to solve it must not be told.
    let is_secret =
        link.puzzle.start == PictureStart::Solve && is_unchanged && plan.stages().is_hidden;
    use_effect_with((), move |()| {
        if is_secret {
            address::rewrite(&shown_link.address());
        }
    });
    use_print_section(is_designing);
    use_focus_rescue(is_designing, "main");
    let maze =
        use_gradual(plan.clone(), async |plan, pace| Rc::new(plan.grow_gradually(pace).await));

    let shown = use_mut_ref(|| None);
    if is_designing {
        if form.link.style.solution {
            shown.replace(Some(plan));
        }
        return html! { <Designer {form} {maze} {on_edit} /> };
    }
    let maze = match maze {
        Ok(maze) => maze,
        Err(progress) => return html! { <ProgressBar {progress} /> },
    };
    // The game's link leaves out the maze's look, so that a change of look keeps the same save.
    let game = GameLink { puzzle: PictureLink::plain(to_solve.plan.clone()), recording };
    let look = (*to_solve).clone();
    let actions = {
        let maze = maze.clone();
        let link = look.clone();
        move |SolverState { has_ending, menu, on_peek }| {
            let on_switch = on_edit.reform(|_| PictureEdit::Design(true));
            let on_peek = (is_secret && !has_ending).then_some(on_peek);
            html! { <PictureActions maze={&maze} link={link.clone()} has_share={!has_ending} {on_switch} {on_peek}>{menu}</PictureActions> }
        }
    };
    let was_shown = shown.borrow().as_ref() == Some(&plan);
    // The marks are in the key because pictures at the ends need a wider view.
    let key = game.address() + look.style.marks.name();
    html! {
        <MazeSolver {key} maze={&maze} {look} {was_shown} link={AnyLink::to_game(&game)} {actions}>
            <Heading title={form.link.heading()} detail={maze.size().to_string()} />
        </MazeSolver>
    }
}
