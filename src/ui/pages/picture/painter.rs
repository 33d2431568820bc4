//! Painting an outline's cells by hand.

use yew::prelude::*;

use super::cell_board::{CellBoard, Touch, view_cursor};
use crate::app::forms::OutlineEdit;
use crate::draw::Point;
use crate::maze::outline::{Brush, Stencil};
use crate::maze::shape::CELL;
use crate::ui::components::{Button, Slider, icons};
use crate::ui::hooks::use_shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stencil: Stencil,
    pub can_undo: bool,
    pub on_edit: Callback<OutlineEdit>,
    pub on_done: Callback<()>,
}

#[component]
pub fn Painter(Props { stencil, can_undo, on_edit, on_done }: &Props) -> Html {
    let size = stencil.size;
    let brush =
        use_state(|| Brush { erases: false, width: if stencil.cells.is_clear() { 3 } else { 1 } });
    // The stencil as the stroke under way has left it, and where the brush is.
    let stroke = use_shared(|| None::<(Stencil, Point)>);
    // On a slow device, a stroke can begin before the last one has come back as a property.
    let latest = use_mut_ref(|| stencil.clone());
    latest.replace(stencil.clone());
    let on_touch = stroke.callback({
        let brush = *brush;
        let on_edit = on_edit.clone();
        move |stroke, touch| match (touch, stroke.take()) {
            (Touch::Press(spot), _) => {
                *stroke = Some((latest.borrow().painted(spot, spot, brush), spot))
            }
            (Touch::Drag(spot), Some((so_far, from))) => {
                *stroke = Some((so_far.painted(from, spot, brush), spot))
            }
            (Touch::Lift, Some((finished, _))) => {
                latest.replace(finished.clone());
                on_edit.emit(OutlineEdit::Paint(finished));
            }
            (_, None) => {}
        }
    });
    let svg = use_node_ref();
    let grid = size.grid();
    let cursor = use_shared(|| size.next_centre(grid.extent().scaled(0.5), Point::default()));
    let had_a_painting = use_state(|| *can_undo);
    let grid_lines = use_memo(size, |&size| AttrValue::from(Stencil::grid_lines(size).to_string()));

    let area = stroke.borrow().as_ref().map_or(stencil, |(so_far, _)| so_far).area();
    let now = *brush;
    let setter = brush.setter();
    let set_brush = Callback::from(move |brush| setter.set(brush));
    html! {
        <div class="shown stack">
            <CellBoard label="The cells to paint" {size} svg={&svg} cursor={&cursor} {on_touch}>
                <svg ref={&svg} class="maze-picture" viewBox={grid.bounds().grown(CELL / 2).view_box()} aria-hidden="true">
                    <path class="painted" d={area.to_string()} />
                    <path class="ruling" d={&*grid_lines} />
                    {view_cursor(*cursor.borrow())}
                </svg>
            </CellBoard>
            <div class="palette">
                <div class="chips">
                    <Button label="Draw" pressed={!now.erases} onclick={set_brush.reform(move |_| Brush { erases: false, ..now })} />
                    <Button label="Erase" pressed={now.erases} onclick={set_brush.reform(move |_| Brush { erases: true, ..now })} />
                    <Button label="Clear" onclick={on_edit.reform(move |_| OutlineEdit::Paint(Stencil::blank(size)))} />
                    <Button label="Undo" icon={icons::UNDO} icon_only=true disabled={!can_undo} onclick={on_edit.reform(|_| OutlineEdit::UndoPaint)} />
                    <Button label="Done" primary=true onclick={on_done.reform(drop)} />
                </div>
                <Slider
                    label="Brush"
                    value={now.width}
                    min=1
                    max=9
                    reading={now.width.to_string()}
                    on_slide={set_brush.reform(move |width| Brush { width, ..now })}
                />
            </div>
            if *had_a_painting {
                <p class="muted">{"Undo goes back through what you painted before."}</p>
            }
        </div>
    }
}
