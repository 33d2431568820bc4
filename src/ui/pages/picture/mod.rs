//! The page that shows a whole maze, to solve, print or download.

mod actions;
mod cell_board;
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
use crate::app::forms::{OutlineSource, PictureEdit, PictureForm, StageEdit};
use crate::app::link::{AnyLink, GameLink, PageLink, PictureLink};
use crate::choice::Choice;
use crate::maze::MazeSpec;
use crate::ui::browser::silhouettes::draw_letters;
use crate::ui::components::{Heading, PrintButton, ProgressBar};
use crate::ui::hooks::{use_address, use_focus_rescue, use_form, use_gradual};
use actions::PictureActions;
use ends_picker::EndsPicker;
use outline::OutlineFields;
use painter::Painter;
use settings::PictureSettings;
pub use solver::MazeSolver;

/// What pointing at the paper does.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Pencil,
    Brush,
    EndsPicker,
}

#[component]
pub(crate) fn PicturePage(PageProps { link }: &PageProps<GameLink<PictureLink>>) -> Html {
    let (form, on_edit) = use_form(|| PictureForm::of(link.puzzle.clone(), draw_letters));
    let PictureLink { plan, style, paper, .. } = form.link.clone();
    // A replay or a race lasts as long as the maze is the one that it came with.
    let recording = if plan == link.puzzle.plan { link.recording.clone() } else { None };
    use_address(&GameLink { puzzle: form.link.clone(), recording: recording.clone() });
    let maze =
        use_gradual(plan.clone(), async |plan, pace| Rc::new(plan.grow_gradually(pace).await));

    let tool = use_state_eq(|| Tool::Pencil);
    use_focus_rescue(*tool, "main");
    let switch_tool =
        use_callback((tool.setter(), on_edit.clone()), |(wanted, edit), (tool, on_edit)| {
            tool.set(wanted);
            if let Some(edit) = edit {
                on_edit.emit(edit);
            }
        });
    let is_painting = *tool == Tool::Brush && form.outline.chosen == OutlineSource::Painting;
    let can_print = maze.is_ok() && !form.is_refused() && !is_painting && *tool != Tool::EndsPicker;
    let start_painting = switch_tool.reform(|_| (Tool::Brush, Some(PictureEdit::StartPainting)));

    // The game's link leaves out the maze's look, so that a change of look keeps the same save.
    let game = GameLink { puzzle: PictureLink::plain(plan.clone()), recording };
    let MazeSpec { seed, size, .. } = plan.spec();
    html! {
        <div class="picture workbench">
            <div class="controls stack">
                <Heading title={format!("Maze {seed}")} detail={size.to_string()}>
                    if can_print {
                        <PrintButton />
                    }
                </Heading>
                <PictureSettings form={form.clone()} on_edit={&on_edit} on_pick={switch_tool.reform(|_| (Tool::EndsPicker, None))}>
                    <OutlineFields
                        form={form.clone()}
                        {is_painting}
                        on_edit={on_edit.reform(PictureEdit::Outline)}
                        on_paint={start_painting}
                    />
                </PictureSettings>
            </div>
            if is_painting {
                <Painter
                    stencil={form.stencil()}
                    can_undo={form.outline.can_undo_paint()}
                    on_edit={on_edit.reform(PictureEdit::Outline)}
                    on_done={switch_tool.reform(|()| (Tool::Pencil, Some(PictureEdit::StopPainting)))}
                />
            } else if let Ok(maze) = maze.clone() {
                if *tool == Tool::EndsPicker {
                    <EndsPicker
                        key={game.address()}
                        {maze}
                        {style}
                        on_done={switch_tool.reform(|ends: Option<_>| (Tool::Pencil, ends.map(StageEdit::Ends).map(PictureEdit::Stage)))}
                    />
                } else {
                    // The marks are in the key because pictures at the ends need a wider view.
                    <MazeSolver key={game.address() + style.marks.name()} maze={&maze} {style} {paper} link={AnyLink::to_game(&game)} />
                    <PictureActions {maze} link={form.link.clone()} is_refused={form.is_refused()} />
                }
            } else if let Err(progress) = maze {
                <ProgressBar {progress} />
            }
        </div>
    }
}
