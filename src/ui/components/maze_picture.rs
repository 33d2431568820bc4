//! A whole maze on screen: vectors when it is small enough, and a bitmap when it is not.

use std::rc::Rc;

use yew::prelude::*;

use super::text::{alert, working};
use crate::maze::render::{Drawing, Frame, Layer};
use crate::maze::{Maze, Style};
use crate::ui::browser::bitmap::{BlobUrl, png};
use crate::ui::browser::pace::Task;

/// Beyond this many cells, a browser takes too long over each repaint of the vectors.
const MOST_VECTOR_CELLS: usize = 16_000;
/// These are drawn afresh at every pan.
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
}

pub struct MazePicture {
    body: Body,
    /// Stands in for the bitmap when few enough cells are in view.
    detail: Option<Html>,
    overlays: Html,
}

enum Body {
    Vectors(Html),
    Painting { _task: Task },
    Bitmap(Option<BlobUrl>),
}

impl Component for MazePicture {
    type Message = Option<BlobUrl>;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            body: body(context),
            detail: detail(context.props()),
            overlays: overlays(context.props()),
        }
    }

    fn update(&mut self, _: &Context<Self>, bitmap: Option<BlobUrl>) -> bool {
        self.body = Body::Bitmap(bitmap);
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let new = context.props();
        if (&new.maze, new.style.distances) != (&old.maze, old.style.distances) {
            self.body = body(context);
        }
        if (&new.maze, new.style.distances, new.view) != (&old.maze, old.style.distances, old.view)
        {
            self.detail = detail(new);
        }
        if (&new.maze, new.style.solution, is_close(new))
            != (&old.maze, old.style.solution, is_close(old))
        {
            self.overlays = overlays(new);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { maze, style, view, node, children } = context.props();
        let whole = Drawing::new(maze, *style).frame();
        let (body, notice) = match &self.body {
            _ if self.detail.is_some() => {
                (self.detail.clone().unwrap_or_default(), Html::default())
            }
            Body::Vectors(paths) => (paths.clone(), Html::default()),
            Body::Painting { .. } => (Html::default(), working("Drawing the maze…")),
            Body::Bitmap(Some(url)) => (image(url, whole), Html::default()),
            Body::Bitmap(None) => {
                (Html::default(), alert("This browser could not draw a maze so large."))
            }
        };
        let label = format!("Maze {}, {}", maze.spec().seed, maze.spec().size);
        html! {
            <>
                <svg ref={node} class="maze-picture" viewBox={view.unwrap_or(whole).view_box()} role="img" aria-label={label}>
                    <g>{body}</g>
                    <g>{children.clone()}</g>
                    <g>{self.overlays.clone()}</g>
                </svg>
                {notice}
            </>
        }
    }
}

fn body(context: &Context<MazePicture>) -> Body {
    let (maze, style) = (context.props().maze.clone(), context.props().style);
    if maze.cell_count() <= MOST_VECTOR_CELLS {
        return Body::Vectors(paths(Drawing::new(&maze, style).body().collect()));
    }
    let scope = context.link().clone();
    let _task = Task::start(|mut pace| {
        Box::pin(async move {
            pace.breathe().await?;
            let drawing = Drawing::new(&maze, style);
            let scale = drawing.frame().largest_scale(PREVIEW_PIXELS);
            let blob = png(&mut drawing.body(), drawing.frame(), scale, &mut pace).await;
            pace.breathe().await?;
            scope.send_message(blob.as_ref().and_then(BlobUrl::new));
            Some(())
        })
    });
    Body::Painting { _task }
}

fn is_close(props: &Props) -> bool {
    props
        .view
        .map(|view| view.pixels(1))
        .is_some_and(|cells| cells.x * cells.y <= MOST_DETAIL_CELLS)
}

fn detail(props: &Props) -> Option<Html> {
    let view =
        props.view.filter(|_| is_close(props) && props.maze.cell_count() > MOST_VECTOR_CELLS)?;
    Some(paths(Drawing::new(&props.maze, props.style).detail(view)))
}

fn overlays(props: &Props) -> Html {
    paths(Drawing::new(&props.maze, props.style).overlays(is_close(props)))
}

fn paths(layers: Vec<Layer>) -> Html {
    let path = |Layer { name, paint, path }: Layer| {
        html! {
            <path class={name} d={path} fill={paint.fill()} stroke={paint.colour}
                stroke-width={paint.stroke_width.to_string()} />
        }
    };
    layers.into_iter().map(path).collect()
}

fn image(url: &BlobUrl, Frame { corner, extent }: Frame) -> Html {
    let [x, y, width, height] = [corner.x, corner.y, extent.x, extent.y].map(|n| n.to_string());
    html! { <image href={url.0.clone()} {x} {y} {width} {height} preserveAspectRatio="none" /> }
}
