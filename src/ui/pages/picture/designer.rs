//! The picture's page while the maze is being designed.

use std::rc::Rc;

use yew::prelude::*;

use super::actions::PictureActions;
use super::ends_picker::EndsPicker;
use super::outline::OutlineFields;
use super::painter::Painter;
use super::settings::{LevelChoices, PictureSettings};
use crate::app::forms::{OutlineSource, PictureEdit, PictureForm, StageEdit};
use crate::app::link::PageLink;
use crate::gradual::Progress;
use crate::maze::{Difficulty, Maze};
use crate::print::Poster;
use crate::ui::components::{Heading, MazePicture, Outputs, ProgressBar};
use crate::ui::hooks::{use_focus_rescue, use_printout};

/// What pointing at the paper does.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    None,
    Brush,
    EndsPicker,
}

#[derive(PartialEq, Properties)]
pub struct DesignerProps {
    pub form: PictureForm,
    pub maze: Result<Rc<Maze>, Progress>,
    pub on_edit: Callback<PictureEdit>,
}

#[component]
pub fn Designer(DesignerProps { form, maze, on_edit }: &DesignerProps) -> Html {
    let tool = use_state_eq(|| Tool::None);
    use_focus_rescue(*tool, "main");
    let switch_tool =
        use_callback((tool.setter(), on_edit.clone()), |(wanted, edit), (tool, on_edit)| {
            tool.set(wanted);
            if let Some(edit) = edit {
                on_edit.emit(edit);
            }
        });
    let is_painting = *tool == Tool::Brush && form.outline.chosen == OutlineSource::Painting;
    let is_picking = *tool == Tool::EndsPicker;
    let on_solve = on_edit.reform(|_| PictureEdit::Design(false));
    let rating = use_memo(maze.clone().ok(), |maze| maze.as_deref().map(Difficulty::of));
    let size = maze.as_ref().map(|maze| maze.size().to_string()).unwrap_or_default();
    html! {
        <div class="picture designer workbench">
            <Heading title={form.link.heading()} detail={size} />
            if is_painting {
                <Painter
                    stencil={form.stencil()}
                    can_undo={form.outline.can_undo_paint()}
                    on_edit={on_edit.reform(PictureEdit::Outline)}
                    on_done={switch_tool.reform(|()| (Tool::None, Some(PictureEdit::StopPainting)))}
                />
            } else if let Ok(maze) = maze {
                if is_picking {
                    <EndsPicker
                        key={form.link.address()}
                        {maze}
                        style={form.link.style}
                        on_done={switch_tool.reform(|ends: Option<_>| (Tool::None, ends.map(StageEdit::Ends).map(PictureEdit::Stage)))}
                    />
                } else {
                    <Preview {maze} form={form.clone()} on_solve={&on_solve} />
                }
            } else if let Err(progress) = *maze {
                <ProgressBar {progress} />
            }
            <div class="controls stack">
                <OutlineFields
                    form={form.clone()}
                    {is_painting}
                    {on_edit}
                    on_paint={switch_tool.reform(|_| (Tool::Brush, Some(PictureEdit::StartPainting)))}
                />
                <LevelChoices form={form.clone()} {on_edit} />
                <Outputs problem={form.problem().map(|it| it.message)}>
                    <div class="actions">
                        if let Ok(maze) = maze && !is_painting && !is_picking {
                            <PictureActions {maze} link={form.link.clone()} has_share=true on_switch={on_solve} />
                        }
                    </div>
                </Outputs>
                if let Some(difficulty) = *rating {
                    <p class="rating">{form.rating_sentence(difficulty)}</p>
                }
                <PictureSettings form={form.clone()} {on_edit} on_pick={switch_tool.reform(|_| (Tool::EndsPicker, None))} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    maze: Rc<Maze>,
    form: PictureForm,
    on_solve: Callback<MouseEvent>,
}

#[component]
fn Preview(PreviewProps { maze, form, on_solve }: &PreviewProps) -> Html {
    let style = form.link.style;
    let poster = Rc::new(Poster { maze: maze.clone(), style, paper: form.link.paper });
    use_printout(move || poster.clone());
    // The designer needs to see what is hidden. It is not printed, shared or saved.
    let shows_secret = maze.plan().stages().is_hidden && !style.solution;
    // The tap that picks a maze's finish ends on this preview, though it did not begin there.
    let is_pressed = use_state_eq(|| false);
    let on_press = is_pressed.setter();
    let onclick = (*is_pressed && form.problem().is_none()).then(|| on_solve.clone());
    html! {
        <div class="shown">
            <div class="paper preview" onpointerdown={move |_| on_press.set(true)} {onclick}>
                <MazePicture {maze} style={style.with_solution(style.solution || shows_secret)} />
                if shows_secret {
                    <p class="secret">{"Only you see the picture"}</p>
                }
            </div>
        </div>
    }
}
