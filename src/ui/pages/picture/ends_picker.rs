//! Picking the start and the finish on the picture.

use std::rc::Rc;

use yew::prelude::*;

use super::cell_board::{CellBoard, Touch, view_cursor};
use crate::maze::{Cell, Ends, Maze, Style};
use crate::ui::components::{Button, MazePicture, Status};
use crate::ui::hooks::use_shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    pub style: Style,
    /// Receives the ends that were picked, or `None` if the user cancels.
    pub on_done: Callback<Option<Ends>>,
}

#[component]
pub fn EndsPicker(Props { maze, style, on_done }: &Props) -> Html {
    let start = use_shared(|| None::<Cell>);
    let svg = use_node_ref();
    let cursor = use_shared(|| maze.grid().centre(maze.start()));
    let on_touch = start.callback({
        let maze = maze.clone();
        let on_done = on_done.clone();
        move |start, touch| {
            let Touch::Press(spot) = touch else { return };
            match (
                *start,
                maze.geometry().cell_at(spot).unwrap_or_else(|| maze.grid().nearest_cell(spot)),
            ) {
                (None, cell) => *start = Some(cell),
                (Some(start), finish) if start != finish => {
                    on_done.emit(Some(Ends::Picked([start, finish])))
                }
                _ => {}
            }
        }
    });
    let start = *start.borrow();
    html! {
        <div class="shown stack">
            <CellBoard label="The maze, to pick its ends" size={maze.spec().size} svg={&svg} cursor={&cursor} {on_touch}>
                <MazePicture {maze} style={style.with_solution(false)} node={&svg}>
                    if let Some(place) = start.map(|cell| maze.geometry().centre(cell)) {
                        <path class="line head" d={format!("M{} {}h0", place.x, place.y)} />
                    }
                    {view_cursor(*cursor.borrow())}
                </MazePicture>
            </CellBoard>
            <div class="solving">
                <Status text={if start.is_none() { "Tap where the maze should start." } else { "Now tap the finish." }} />
                <Button label="Cancel" onclick={on_done.reform(|_| None)} />
            </div>
        </div>
    }
}
