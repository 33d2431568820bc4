//! The figure as a file, and the lesson as a frame in another page.

use gloo::file::Blob;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::props::LearnProps;
use crate::app::link::LearnLink;
use crate::lesson::Lesson;
use crate::print::Sheet;
use crate::ui::browser::{address, canvas, files};
use crate::ui::components::{Button, CopyButton, Folded, icons};

/// Sharp on a projector of 1920 pixels.
const PNG_SCALE: f64 = 2.0;

#[component]
pub fn ForSlides(LearnProps { learn }: &LearnProps) -> Html {
    let news = use_state(String::new);
    let on_save = use_callback((learn.clone(), news.setter()), |extension, (learn, news)| {
        let saving = save(&learn.borrow().lesson, extension);
        let news = news.clone();
        spawn_local(async move { news.set(saving.await.unwrap_or_else(str::to_owned)) });
    });
    let snippet =
        learn.borrow().link().map(|it| LearnLink::Embedded(it.clone()).snippet(&address::site()));
    html! {
        <Folded label="For slides and course pages">
            <div class="chips" role="group" aria-label="Download the figure at this step">
                <Button label="SVG" icon={icons::DOWNLOAD} onclick={on_save.reform(|_| "svg")} />
                <Button label="PNG" icon={icons::DOWNLOAD} onclick={on_save.reform(|_| "png")} />
            </div>
            <p class="muted" aria-live="polite">
                {if news.is_empty() { "These save the figure at this step." } else { &news }}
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
fn save(
    lesson: &Lesson,
    extension: &'static str,
) -> impl Future<Output = Result<String, &'static str>> + use<> {
    let sheet = lesson.figure(&lesson.run).map(|figure| Sheet::of_figure(&figure));
    let name = lesson.file_name(extension);
    let title = lesson.sentence(&lesson.run);
    async move {
        let sheet = sheet.ok_or("This graph is too large for a figure.")?;
        let svg = Blob::new_with_options(&*sheet.svg_file(&title), Some("image/svg+xml"));
        let file = match extension {
            "png" => canvas::png_of_picture(svg, sheet.pixels().scaled(PNG_SCALE)).await,
            _ => Some(svg.into()),
        };
        let saved = file.and_then(|file| files::download(file, &name));
        saved.map(|()| format!("Saved {name}.")).ok_or("This browser could not make that file.")
    }
}
