//! A whole maze on screen: vectors when it is small enough, and a bitmap when it is not.

use std::rc::Rc;

use gloo::file::ObjectUrl;
use yew::prelude::*;

use crate::draw::{Frame, Layer};
use crate::maze::render::Picture;
use crate::maze::shape::CELL;
use crate::maze::{Maze, Style};
use crate::ui::browser::{canvas, tasks};
use crate::ui::hooks::use_task;

/// Beyond this many cells, a browser takes too long over each repaint of the vectors.
const MOST_VECTOR_CELLS: usize = 16_000;
/// A close view is drawn afresh at every pan, so it may hold only this many cells.
const MOST_DETAIL_CELLS: i32 = 9000;
const PREVIEW_PIXELS: i32 = 2200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    #[prop_or_default]
    pub style: Style,
    /// The part on show, when zoomed in.
    #[prop_or_default]
    pub view: Option<Frame>,
    #[prop_or_default]
    pub node: NodeRef,
    /// Drawn over the walls, in the maze's own units.
    #[prop_or_default]
    pub children: Html,
    /// Drawn over everything, even the start and the finish.
    #[prop_or_default]
    pub topmost: Html,
}

/// The floor and the walls of the maze, without anything that is drawn over them.
#[derive(Clone)]
enum MazeBody {
    Vectors(Html),
    Bitmap(ObjectUrl),
    Failed,
}

#[component]
pub fn MazePicture(Props { maze, style, view, node, children, topmost }: &Props) -> Html {
    let picture = Picture::new(maze, *style);
    let close_view = view.filter(|&view| is_close(view));
    // When few enough cells of a large maze are in view, vectors of them replace its bitmap.
    let detailed_view = if maze.cell_count() > MOST_VECTOR_CELLS { close_view } else { None };

    let look = Style { solution: false, scale: Style::default().scale, ..*style };
    let body = use_task((maze.clone(), look), draw_body);
    let detail = use_memo((maze.clone(), look, detailed_view), |_| {
        detailed_view.map(|view| MazeBody::Vectors(paths(picture.detail(view))))
    });
    let overlays =
        use_memo((maze.clone(), style.solution, style.marks, close_view.is_some()), |_| {
            paths(picture.overlays(close_view.is_some()))
        });

    let body = (*detail).clone().or(body);
    let whole = picture.frame();
    html! {
        <>
            <svg
                ref={node}
                class="maze-picture"
                viewBox={view.unwrap_or(whole).view_box()}
                role="img"
                aria-label={format!("Maze {}, {}", maze.spec().seed, maze.size())}
            >
                <g>
                    if let Some(MazeBody::Vectors(paths)) = &body {
                        {paths.clone()}
                    } else if let Some(MazeBody::Bitmap(url)) = &body {
                        <image
                            href={url.to_string()}
                            x={whole.corner.x.to_string()}
                            y={whole.corner.y.to_string()}
                            width={whole.extent.x.to_string()}
                            height={whole.extent.y.to_string()}
                            preserveAspectRatio="none"
                        />
                    }
                </g>
                <g>{children.clone()}</g>
                <g>{(*overlays).clone()}</g>
                {topmost.clone()}
            </svg>
            if body.is_none() {
                <p class="working" role="status">{"Drawing the maze…"}</p>
            } else if let Some(MazeBody::Failed) = body {
                <p class="problem" role="alert">{"This browser could not draw a maze so large."}</p>
            }
        </>
    }
}

async fn draw_body((maze, look): (Rc<Maze>, Style)) -> MazeBody {
    if maze.cell_count() <= MOST_VECTOR_CELLS {
        return MazeBody::Vectors(paths(Picture::new(&maze, look).body()));
    }
    tasks::pause().await;
    let png = canvas::png(Picture::preview(&maze, look, PREVIEW_PIXELS)).await;
    png.map_or(MazeBody::Failed, |png| MazeBody::Bitmap(png.into()))
}

fn is_close(view: Frame) -> bool {
    let cells = view.extent.scaled(1.0 / f64::from(CELL));
    cells.x * cells.y <= MOST_DETAIL_CELLS
}

fn paths(layers: impl IntoIterator<Item = Layer>) -> Html {
    html! {
        for Layer { name, paint, path } in layers {
            <path
                class={name}
                d={path.to_string()}
                fill={paint.svg_fill()}
                stroke={paint.colour.to_string()}
                stroke-width={paint.stroke_width.to_string()}
            />
        }
    }
}
