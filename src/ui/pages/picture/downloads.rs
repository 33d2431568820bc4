//! The buttons that save a maze as a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::maze::render::Drawing;
use crate::maze::{Format, Maze, Shape, Style};
use crate::ui::browser::bitmap::png;
use crate::ui::browser::files::{download, text_blob};
use crate::ui::browser::pace::{Pace, Task};
use crate::ui::components::controls::button;
use crate::ui::components::icons;
use crate::ui::components::text::{alert, group, paragraph};
use crate::ui::send;

/// iOS makes no larger canvas.
const LONGEST_PNG_SIDE: i32 = 4096;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Svg,
    Png,
    Text,
}

#[derive(Clone)]
pub enum Intent {
    Save(Kind),
    Done(Option<String>),
}

pub enum Downloads {
    Working { _task: Task },
    Said(String),
    Failed,
}

impl Component for Downloads {
    type Message = Intent;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::Said(String::new())
    }

    fn update(&mut self, context: &Context<Self>, intent: Intent) -> bool {
        let (maze, style, scope) =
            (context.props().maze.clone(), context.props().style, context.link().clone());
        *self = match intent {
            Intent::Done(news) => news.map_or(Self::Failed, Self::Said),
            Intent::Save(kind) => Self::Working {
                _task: Task::start(|mut pace| {
                    Box::pin(async move {
                        let news = save(&maze, style, kind, &mut pace).await;
                        pace.breathe().await?;
                        scope.send_message(Intent::Done(news));
                        Some(())
                    })
                }),
            },
        };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let save = |label, kind| {
            button(label, send(context, Intent::Save(kind))).icon(icons::DOWNLOAD).view()
        };
        let mut buttons = vec![save("SVG", Kind::Svg), save("PNG", Kind::Png)];
        if context.props().maze.spec().size.shape() == Shape::Square {
            buttons.push(save("Text", Kind::Text));
        }
        let news = match self {
            Self::Working { .. } => paragraph("working", "Making the file…"),
            Self::Said(news) => paragraph("muted", news),
            Self::Failed => {
                alert("This browser could not make that file. Try a smaller scale, or SVG.")
            }
        };
        html! { <div role="group" aria-label="Download">{group("chips", buttons)}<div aria-live="polite">{news}</div></div> }
    }
}

/// Says what was saved.
async fn save(maze: &Maze, style: Style, kind: Kind, pace: &mut Pace) -> Option<String> {
    pace.breathe().await?;
    let drawing = Drawing::new(maze, style);
    let png_scale = style.scale.min(drawing.frame().largest_scale(LONGEST_PNG_SIDE));
    let (blob, extension) = match kind {
        Kind::Svg => (text_blob(&mut drawing.svg(), "image/svg+xml", pace).await?, "svg"),
        Kind::Png => (png(&mut drawing.layers(), drawing.frame(), png_scale, pace).await?, "png"),
        Kind::Text => {
            let mut text = maze.render(Format::Ascii, style).into_iter();
            (text_blob(&mut text, "text/plain", pace).await?, "txt")
        }
    };
    let name = maze.spec().file_name(style, extension);
    download(&blob, &name)?;
    Some(if kind == Kind::Png && png_scale < style.scale {
        format!(
            "Saved {name} at {png_scale} pixels a cell, as a PNG stops at {LONGEST_PNG_SIDE} pixels. SVG has no limit."
        )
    } else {
        format!("Saved {name}.")
    })
}
