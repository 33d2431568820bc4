//! The page that shows a whole maze, to solve, print or download.

mod actions;
mod board;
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
use crate::maze::{Level, MazeSpec, Shape, Style};
use crate::ui::browser::silhouettes::draw_letters;
use crate::ui::components::{Heading, MazePicture, PrintButton, ProgressBar};
use crate::ui::hooks::{use_address, use_focus_rescue, use_form, use_gradual};
use actions::Actions;
use ends_picker::EndsPicker;
use outline::OutlineFields;
use painter::Painter;
use settings::Settings;
pub use solver::Solving;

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
    // A replay lasts as long as the maze is the one that it came with.
    let replay = link.replay.clone().filter(|_| plan == link.puzzle.plan);
    use_address(&GameLink { puzzle: form.link.clone(), replay: replay.clone() });
    let maze =
        use_gradual(plan.clone(), async |plan, pace| Rc::new(plan.grow_gradually(pace).await));

    let tool = use_state_eq(|| Tool::Pencil);
    use_focus_rescue(*tool, "main");
    let take_up =
        use_callback((tool.setter(), on_edit.clone()), |(wanted, edit), (tool, on_edit)| {
            tool.set(wanted);
            if let Some(edit) = edit {
                on_edit.emit(edit);
            }
        });
    let is_painting = *tool == Tool::Brush && form.outline.chosen == OutlineSource::Painting;
    let can_print = maze.is_ok() && !form.is_refused() && !is_painting && *tool != Tool::EndsPicker;
    let start_painting = take_up.reform(|_| (Tool::Brush, Some(PictureEdit::StartPainting)));

    // The maze's look is no part of its game.
    let game = GameLink { puzzle: PictureLink::plain(plan.clone()), replay };
    let MazeSpec { seed, size, .. } = plan.spec();
    html! {
        <div class="picture workbench">
            <div class="controls stack">
                <Heading title={format!("Maze {seed}")} detail={size.to_string()}>
                    if can_print {
                        <PrintButton />
                    }
                </Heading>
                <Settings form={form.clone()} on_edit={&on_edit} on_pick={take_up.reform(|_| (Tool::EndsPicker, None))}>
                    <OutlineFields
                        form={form.clone()}
                        {is_painting}
                        on_edit={on_edit.reform(PictureEdit::Outline)}
                        on_paint={start_painting}
                    />
                </Settings>
            </div>
            if is_painting {
                <Painter
                    stencil={form.stencil()}
                    can_undo={form.outline.can_undo_paint()}
                    on_edit={on_edit.reform(PictureEdit::Outline)}
                    on_done={take_up.reform(|()| (Tool::Pencil, Some(PictureEdit::StopPainting)))}
                />
            } else if let Ok(maze) = maze.clone() {
                if *tool == Tool::EndsPicker {
                    <EndsPicker
                        key={game.address()}
                        {maze}
                        {style}
                        on_done={take_up.reform(|ends: Option<_>| (Tool::Pencil, ends.map(StageEdit::Ends).map(PictureEdit::Stage)))}
                    />
                } else {
                    // Pictures at the ends need a wider view.
                    <Solving key={game.address() + style.marks.name()} maze={&maze} {style} {paper} link={AnyLink::to_game(&game)} />
                    <Actions {maze} link={form.link.clone()} is_refused={form.is_refused()} />
                }
            } else if let Err(progress) = maze {
                <ProgressBar {progress} />
            }
        </div>
    }
}

#[component]
pub fn PictureThumbnail() -> Html {
    let maze = Rc::new(Level::Easy.preset(3.into(), Shape::Square).grow());
    html! { <MazePicture {maze} style={Style::default().with_solution(true)} /> }
}
