//! The buttons that save a maze as a file.

use std::rc::Rc;

use gloo::file::Blob;
use yew::prelude::*;

use crate::app::jobs::{DataFormat, ExportMaze};
use crate::app::link::{PageLink, PictureLink};
use crate::app::print_job::PrintJob;
use crate::maze::render::{Picture, text};
use crate::maze::{Maze, Shape, Style, export};
use crate::ui::browser::canvas;
use crate::ui::browser::files::{download, text_blob};
use crate::ui::browser::tasks;
use crate::ui::browser::worker::Worker;
use crate::ui::components::{Button, PdfDownload};
use crate::ui::hooks::use_latest;

/// iOS makes no larger canvas.
const LONGEST_PNG_SIDE: i32 = 4096;
const NOT_MADE: &str =
    "That file could not be made. Check the connection, or try a smaller scale or SVG.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    pub link: Rc<PictureLink>,
}

#[derive(Clone, Copy, PartialEq)]
enum FileKind {
    Svg,
    Png,
    Text,
    Data(DataFormat),
    TileSet,
}

enum DownloadState {
    Working,
    /// A sentence that says what was saved. It is empty before the first download.
    Idle(String),
    Failed,
}

#[component]
pub fn Downloads(Props { maze, link }: &Props) -> Html {
    let state = use_state(|| DownloadState::Idle(String::new()));
    let on_save = use_latest({
        let state = state.setter();
        let maze = maze.clone();
        let link = link.clone();
        move |kind| save_and_tell(maze.clone(), link.clone(), kind, state.clone())
    });
    let button = |label: &'static str, kind| html! { <Button {label} onclick={on_save.reform(move |_| kind)} /> };
    let is_of_squares = maze.size().shape() == Shape::Square;
    let message = match &*state {
        DownloadState::Working => html! { <p class="working">{"Making the file…"}</p> },
        DownloadState::Idle(message) => html! { <p class="muted">{message}</p> },
        DownloadState::Failed => html! { <p class="problem" role="alert">{NOT_MADE}</p> },
    };
    html! {
        <div class="downloads stack">
            <PdfDownload job={PrintJob::Picture { address: link.address() }} />
            <div class="chips">
                {button("SVG", FileKind::Svg)}
                {button("PNG", FileKind::Png)}
                if is_of_squares {
                    {button("Text", FileKind::Text)}
                }
            </div>
            <p class="caption">{"For your own program or game"}</p>
            <div class="chips">
                {button("JSON", FileKind::Data(DataFormat::Json))}
                if is_of_squares {
                    {button("Tiles (CSV)", FileKind::Data(DataFormat::Tiles))}
                    {button("Tiled map", FileKind::Data(DataFormat::Tiled))}
                    {button("Its tile set", FileKind::TileSet)}
                }
            </div>
            <div aria-live="polite">{message}</div>
        </div>
    }
}

async fn save_and_tell(
    maze: Rc<Maze>,
    link: Rc<PictureLink>,
    kind: FileKind,
    state: UseStateSetter<DownloadState>,
) {
    state.set(DownloadState::Working);
    tasks::pause().await;
    let saved = save(&maze, &link, kind).await;
    state.set(saved.map_or(DownloadState::Failed, DownloadState::Idle));
}

/// Returns a sentence that says what was saved, or `None` if the file could not be made.
async fn save(maze: &Maze, link: &PictureLink, kind: FileKind) -> Option<String> {
    let style = link.style;
    let picture = Picture::new(maze, style);
    let scale = style.scale.min(picture.largest_scale(LONGEST_PNG_SIDE));
    let (blob, name) = match kind {
        FileKind::Svg => {
            (text_blob(picture.drawing().svg(), "image/svg+xml").await?, link.file_name("svg"))
        }
        FileKind::Png => {
            let bitmap = Picture::new(maze, Style { scale, ..style }).bitmap();
            (canvas::png(bitmap).await?, link.file_name("png"))
        }
        FileKind::Text => (
            text_blob(text::lines(maze, style, &text::ASCII), "text/plain").await?,
            link.file_name("txt"),
        ),
        FileKind::Data(format) => {
            let text =
                Worker::default().run(ExportMaze { address: link.address(), format }).await.ok()?;
            (Blob::new(&*text).into(), link.file_name(format.extension()))
        }
        FileKind::TileSet => (Blob::new(export::TILE_SET).into(), export::TILE_SET_FILE.to_owned()),
    };
    download(blob, &name)?;
    Some(match kind {
        FileKind::Png if scale < style.scale => format!(
            "Saved {name} at {scale} pixels a cell, as a PNG stops at {LONGEST_PNG_SIDE} pixels. SVG has no limit."
        ),
        FileKind::Data(DataFormat::Tiled) => {
            format!("Saved {name}. It needs its tile set in the same folder.")
        }
        _ => format!("Saved {name}."),
    })
}
