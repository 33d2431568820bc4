//! The buttons that save a maze as a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::maze::render::{Picture, text};
use crate::maze::{Maze, Shape, Style};
use crate::ui::browser::canvas;
use crate::ui::browser::files::{download, text_blob};
use crate::ui::browser::tasks::{self, Task};
use crate::ui::components::{Button, icons};

/// iOS makes no larger canvas.
const LONGEST_PNG_SIDE: i32 = 4096;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
enum FileKind {
    Svg,
    Png,
    Text,
}

enum DownloadState {
    Working,
    /// A sentence that says what was saved. It is empty before the first download.
    Idle(String),
    Failed,
}

#[component]
pub fn Downloads(Props { maze, style }: &Props) -> Html {
    let state = use_state(|| DownloadState::Idle(String::new()));
    let task = use_mut_ref(|| None::<Task>);
    let on_save = use_callback((maze.clone(), *style), {
        let state = state.setter();
        move |kind, (maze, style)| {
            let state = state.clone();
            let maze = maze.clone();
            let style = *style;
            state.set(DownloadState::Working);
            task.replace(Some(tasks::spawn(async move {
                tasks::pause().await;
                let saved = save(&maze, style, kind).await;
                state.set(saved.map_or(DownloadState::Failed, DownloadState::Idle));
            })));
        }
    });
    let message = match &*state {
        DownloadState::Working => html! { <p class="working">{"Making the file…"}</p> },
        DownloadState::Idle(message) => html! { <p class="muted">{message}</p> },
        DownloadState::Failed => html! {
            <p class="problem" role="alert">
                {"This browser could not make that file. Try a smaller scale, or SVG."}
            </p>
        },
    };
    html! {
        <div role="group" aria-label="Download">
            <div class="chips">
                <Button label="SVG" icon={icons::DOWNLOAD} onclick={on_save.reform(|_| FileKind::Svg)} />
                <Button label="PNG" icon={icons::DOWNLOAD} onclick={on_save.reform(|_| FileKind::Png)} />
                if maze.spec().size.shape() == Shape::Square {
                    <Button label="Text" icon={icons::DOWNLOAD} onclick={on_save.reform(|_| FileKind::Text)} />
                }
            </div>
            <div aria-live="polite">{message}</div>
        </div>
    }
}

/// Returns a sentence that says what was saved, or `None` if the browser could not make the file.
async fn save(maze: &Maze, style: Style, kind: FileKind) -> Option<String> {
    let picture = Picture::new(maze, style);
    let scale = style.scale.min(picture.largest_scale(LONGEST_PNG_SIDE));
    let (blob, extension) = match kind {
        FileKind::Svg => (text_blob(picture.drawing().svg(), "image/svg+xml").await?, "svg"),
        FileKind::Png => {
            (canvas::png(Picture::new(maze, Style { scale, ..style }).bitmap()).await?, "png")
        }
        FileKind::Text => {
            (text_blob(text::lines(maze, style, &text::ASCII), "text/plain").await?, "txt")
        }
    };
    let name = maze.plan().file_name(style, extension);
    download(blob, &name)?;
    Some(if kind == FileKind::Png && scale < style.scale {
        format!(
            "Saved {name} at {scale} pixels a cell, as a PNG stops at {LONGEST_PNG_SIDE} pixels. SVG has no limit."
        )
    } else {
        format!("Saved {name}.")
    })
}
