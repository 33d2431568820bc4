//! The figure as a file, and the lesson as a frame in another page.

use gloo::file::Blob;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::app::link::LearnLink;
use crate::lesson::{LessonSpec, Slide};
use crate::print::figure_sheet;
use crate::ui::browser::{address, canvas, files};
use crate::ui::components::{Button, CopyButton, Folded, icons};

/// At this scale, a PNG is sharp on a projector of 1920 pixels.
const PNG_SCALE: f64 = 2.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Option<LessonSpec>,
    /// A large figure is slow to make, so it is asked for only when it is saved.
    pub get_slide: Callback<(), Option<Slide>>,
}

#[component]
pub fn SlideExports(Props { link, get_slide }: &Props) -> Html {
    let message = use_state(String::new);
    let on_save =
        use_callback((get_slide.clone(), message.setter()), |extension, (get_slide, message)| {
            let saving = save(get_slide.emit(()), extension);
            let message = message.clone();
            spawn_local(async move { message.set(saving.await.unwrap_or_else(str::to_owned)) });
        });
    let snippet = link.clone().map(|link| LearnLink::Embedded(link).snippet(&address::site()));
    html! {
        <Folded label="For slides and course pages">
            <div class="chips" role="group" aria-label="Download the figure at this step">
                <Button label="SVG" icon={icons::DOWNLOAD} onclick={on_save.reform(|_| "svg")} />
                <Button label="PNG" icon={icons::DOWNLOAD} onclick={on_save.reform(|_| "png")} />
            </div>
            <p class="muted" aria-live="polite">
                {if message.is_empty() { "These save the figure at this step." } else { &message }}
            </p>
            if let Some(snippet) = snippet {
                <label class="share-text">
                    {"Code for a course page"}
                    <textarea readonly=true rows="3" value={snippet.clone()} />
                </label>
                <CopyButton label="Copy the code" text={snippet} />
            }
        </Folded>
    }
}

/// Says what was saved, or why nothing was.
async fn save(slide: Option<Slide>, extension: &'static str) -> Result<String, &'static str> {
    let Slide { figure, title, file_stem } =
        slide.ok_or("This graph is too large for a figure.")?;
    let sheet = figure_sheet(&figure);
    let svg = Blob::new_with_options(&*sheet.svg_file(&title), Some("image/svg+xml"));
    let file = match extension {
        "png" => canvas::png_of_picture(svg, sheet.pixels().scaled(PNG_SCALE)).await,
        _ => Some(svg.into()),
    };
    let name = format!("{file_stem}.{extension}");
    let saved = file.and_then(|file| files::download(file, &name));
    saved.map(|()| format!("Saved {name}.")).ok_or("This browser could not make that file.")
}
