//! The picture's outline: a figure, a name, a picture or a painting.

use gloo::file::{File, ObjectUrl};
use yew::prelude::*;

use crate::Invalid;
use crate::app::forms::{OutlineEdit, OutlineSource, PictureEdit, PictureForm};
use crate::maze::Tracing;
use crate::maze::outline::Stencil;
use crate::maze::outline::lettering::Lettering;
use crate::maze::outline::silhouette::WHAT_WORKS;
use crate::maze::shape::CELL;
use crate::print::pencil_warning;
use crate::ui::browser::{files, focus, silhouettes};
use crate::ui::components::{
    Button, FileButton, OutlineChoices, RevealToggle, Slider, TextField, Toggle, icons,
};
use crate::ui::hooks::{use_effect_on_change, use_latest, use_shared, use_window_event};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: PictureForm,
    pub is_painting: bool,
    pub on_edit: Callback<PictureEdit>,
    pub on_paint: Callback<MouseEvent>,
}

#[component]
pub fn OutlineFields(Props { form, is_painting, on_edit, on_paint }: &Props) -> Html {
    let source = form.outline.chosen;
    let on_reveal = on_edit.reform(PictureEdit::Reveal);
    let on_edit = &on_edit.reform(PictureEdit::Outline);
    let (opened, on_file) = use_picture_files(on_edit.clone(), source);
    let has_text = !form.outline.text.is_empty();
    let has_rendered = use_mut_ref(|| false);
    use_effect_with(source, move |&source| {
        // A link that has a name already does not bring up a phone's keyboard.
        if source == OutlineSource::Text && (*has_rendered.borrow() || !has_text) {
            focus::move_to(".lettering input");
        }
        has_rendered.replace(true);
    });
    let choose = |source| on_edit.reform(move |_| OutlineEdit::Choose(source));
    // A painting starts blank, which is no problem yet. The text field shows its own problems.
    let problem = if *is_painting || source == OutlineSource::Text {
        None
    } else {
        form.mending.clone().err()
    };
    // While the user paints, a remark would push the cells about between strokes.
    let remark = if *is_painting { None } else { form.outline_remark() };
    html! {
        <>
            <OutlineChoices
                chosen={if let OutlineSource::Figure(figure) = source { Some(figure) } else { None }}
                on_choice={on_edit.reform(|figure| OutlineEdit::Choose(OutlineSource::Figure(figure)))}
            >
                for (label, icon, wanted, onclick) in [
                    ("No outline", icons::MAZE, OutlineSource::Nothing, choose(OutlineSource::Nothing)),
                    ("A name", icons::LETTERS, OutlineSource::Text, choose(OutlineSource::Text)),
                    ("Your picture", icons::PHOTO, OutlineSource::Picture, choose(OutlineSource::Picture)),
                    ("Paint cells", icons::BRUSH, OutlineSource::Painting, on_paint.clone()),
                ] {
                    <Button {label} {icon} icon_only=true pressed={source == wanted} {onclick} />
                }
            </OutlineChoices>
            if source == OutlineSource::Text {
                {view_text(form, on_edit)}
            } else if source == OutlineSource::Picture {
                {view_picture(form, opened.picture.as_ref(), on_edit, on_file)}
            }
            if let Some(problem) = opened.problem.clone().or(problem) {
                <p class="problem" role="alert">{problem.to_string()}</p>
            }
            <RevealToggle is_on={form.stages.is_hidden} on_toggle={on_reveal} />
            <div class="remark" aria-live="polite">
                if let Some(remark) = remark {
                    <p class="muted">{remark}</p>
                }
            </div>
        </>
    }
}

/// The latest picture that was opened, and why a later one was refused.
#[derive(Clone, Default)]
struct OpenedFiles {
    picture: Option<ObjectUrl>,
    problem: Option<Invalid>,
}

/// Opens a picture that is chosen, pasted or dropped. One that is refused changes nothing.
#[hook]
fn use_picture_files(
    on_edit: Callback<OutlineEdit>,
    source: OutlineSource,
) -> (OpenedFiles, Callback<File>) {
    let opened = use_shared(OpenedFiles::default);
    use_effect_on_change(source, {
        let opened = opened.clone();
        move |_| opened.update(|opened| opened.problem = None)
    });
    let on_file = use_latest({
        let opened = opened.clone();
        move |file: File| {
            let on_edit = on_edit.clone();
            let opened = opened.clone();
            async move {
                match silhouettes::open_picture(file.clone()).await {
                    Ok(picture) => {
                        on_edit.emit(OutlineEdit::Picture(picture));
                        opened.update(|it| {
                            *it = OpenedFiles { picture: Some(file.into()), problem: None }
                        });
                    }
                    Err(why) => opened.update(|opened| opened.problem = Some(why)),
                }
            }
        }
    });
    let on_paste_or_drop = use_callback(on_file.clone(), |event: Event, on_file| {
        if let Some(file) = files::pasted_or_dropped(&event) {
            event.prevent_default();
            on_file.emit(file);
        }
    });
    use_window_event("paste", on_paste_or_drop.clone());
    use_window_event("drop", on_paste_or_drop);
    use_window_event("dragover", Callback::from(|drag: Event| drag.prevent_default()));
    let files = opened.borrow().clone();
    (files, on_file)
}

fn view_text(form: &PictureForm, on_edit: &Callback<OutlineEdit>) -> Html {
    let size = form.link.plan.size();
    let warning =
        if form.outline.is_sized_by_text() { pencil_warning(size, form.link.paper) } else { None };
    let is_thinnest = form.outline.thickness == *Lettering::THICKNESSES.start();
    let remedy = if is_thinnest { "Fewer" } else { "Thinner or fewer" };
    html! {
        <>
            <div class="lettering fields">
                <TextField
                    label="Name or word"
                    text={form.outline.text.clone()}
                    problem={form.mending.clone().err()}
                    on_text={on_edit.reform(|text| OutlineEdit::Text(text, silhouettes::draw_letters))}
                />
                <Slider
                    label="Letter thickness"
                    value={form.outline.thickness}
                    min={*Lettering::THICKNESSES.start()}
                    max={*Lettering::THICKNESSES.end()}
                    reading={form.outline.thickness.to_string()}
                    on_slide={on_edit.reform(OutlineEdit::Thickness)}
                />
            </div>
            if let Some(warning) = warning {
                <p class="muted">{warning}{" "}{remedy}{" letters make wider paths, and an easier maze."}</p>
            }
        </>
    }
}

fn view_picture(
    form: &PictureForm,
    original: Option<&ObjectUrl>,
    on_edit: &Callback<OutlineEdit>,
    on_file: Callback<File>,
) -> Html {
    let tracing = form.outline.tracing;
    let retrace = on_edit.reform(OutlineEdit::Tracing);
    html! {
        <>
            <div class="fields opening">
                <FileButton label="Open a picture" {on_file} />
                <p class="muted">{"Or paste one. It never leaves this device."}</p>
            </div>
            if form.outline.picture.is_none() {
                <p class="muted">{WHAT_WORKS}</p>
            } else {
                <div class="traced-from">
                    if let Some(url) = original {
                        <img src={url.to_string()} alt="Your picture" />
                    }
                    {view_stencil(&form.stencil())}
                </div>
                <Slider
                    label="Threshold"
                    value={tracing.threshold}
                    min=1
                    max=99
                    reading={tracing.threshold.to_string()}
                    on_slide={retrace.reform(move |threshold| Tracing { threshold, ..tracing })}
                />
                <div class="fields">
                    <Toggle label="Invert" checked={tracing.is_inverted} on_toggle={retrace.reform(move |is_on| tracing.inverted(is_on))} />
                    <Toggle label="Fill it in" checked={tracing.is_filled} on_toggle={retrace.reform(move |is_on| tracing.filled(is_on))} />
                </div>
            }
        </>
    }
}

fn view_stencil(stencil: &Stencil) -> Html {
    let frame = stencil.size.grid().bounds().grown(CELL);
    html! {
        <svg viewBox={frame.view_box()} role="img" aria-label="The outline that it gives">
            <path class="painted" d={stencil.area().to_string()} />
        </svg>
    }
}
