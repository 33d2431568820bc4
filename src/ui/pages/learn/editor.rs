//! Typing, pasting or opening one's own graph.

use gloo::file::File;
use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::text_box::GraphTextBox;
use crate::app::jobs::Offer;
use crate::app::learn::{EditorView, GraphChoices, GraphEdit, ReadingStatus};
use crate::graph::read::{DecimalMark, Form, NoEdge, Options, check_length};
use crate::ui::browser::files;
use crate::ui::components::{Button, ChoiceSelect, DeletedList, FileButton, Folded, Select, icons};
use crate::ui::hooks::use_id;

/// The text is read once the typing has paused for this long.
const PAUSE_MILLISECONDS: u32 = 250;
const WHILE_UNREAD: &str = "The picture is of the last graph that could be read. You can select \
                            some lines to read only those.";
const NO_WORKER: &str = "The part of Primrose that reads graphs could not be loaded. Check the \
                         connection and try again. If the site has just been updated, reload.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: EditorView,
    pub is_drawing: bool,
    pub on_edit: Callback<GraphEdit>,
    pub on_drawing: Callback<bool>,
}

#[component]
pub fn GraphEditor(&Props { ref editor, is_drawing, ref on_edit, ref on_drawing }: &Props) -> Html {
    let status_id = use_id();
    use_effect_with(editor.unread_edits, {
        let on_edit = on_edit.clone();
        move |&edits| {
            let read = move || on_edit.emit(GraphEdit::Read);
            let pause = (edits > 0).then(|| Timeout::new(PAUSE_MILLISECONDS, read));
            move || drop(pause)
        }
    });
    let on_file = use_callback(on_edit.clone(), |file: File, on_edit| {
        let on_edit = on_edit.clone();
        spawn_local(async move {
            on_edit.emit(GraphEdit::Open(files::read(&file, check_length).await))
        });
    });
    let options = editor.options;
    let on_options = on_edit.reform(GraphEdit::ReadWith);
    let placeholder = match editor.text {
        Some(_) => "A B 4",
        None if editor.graphs.is_chosen_stored => {
            "This graph is saved, but is too long to show. Typing starts a new one."
        }
        None => "This graph is too long to show or keep. Typing starts a new one.",
    };
    html! {
        <div class="editor">
            <GraphTextBox
                text={editor.text.clone().unwrap_or_default()}
                {placeholder}
                highlights={editor.highlights.clone()}
                chosen={options.lines}
                is_refused={matches!(editor.status, ReadingStatus::Refused(..))}
                status_id={&status_id}
                on_text={on_edit.reform(GraphEdit::Type)}
                on_choose={on_options.reform(move |lines| Options { lines, ..options })}
            />
            <div id={status_id} aria-live="polite">
                {view_status(&editor.status, on_edit)}
            </div>
            {view_graphs(&editor.graphs, on_edit)}
            <div class="chips">
                <Button
                    label="Draw"
                    icon={icons::PENCIL}
                    pressed={is_drawing}
                    onclick={on_drawing.reform(move |_| !is_drawing)}
                />
                <FileButton label="Open a file" {on_file} />
            </div>
            <Folded label="Read it differently">
                <ChoiceSelect<Form>
                    label="Read it as"
                    chosen={options.form}
                    on_choice={on_options.reform(move |form| Options { form, ..options })}
                />
                <ChoiceSelect<NoEdge>
                    label="In a matrix, no edge is"
                    chosen={options.no_edge}
                    on_choice={on_options.reform(move |no_edge| Options { no_edge, ..options })}
                />
                <ChoiceSelect<DecimalMark>
                    label="Decimal mark"
                    chosen={options.decimal_mark}
                    on_choice={on_options.reform(move |decimal_mark| Options { decimal_mark, ..options })}
                />
            </Folded>
        </div>
    }
}

fn view_graphs(graphs: &GraphChoices, on_edit: &Callback<GraphEdit>) -> Html {
    let options: Vec<_> =
        graphs.all.iter().cloned().map(|(id, title)| (id.into(), title.into())).collect();
    html! {
        <div>
            if options.len() > 1 || graphs.is_chosen_stored {
                <div class="selection">
                    <Select
                        label="Your graphs"
                        {options}
                        chosen={graphs.chosen.clone()}
                        on_choice={on_edit.reform(GraphEdit::Show)}
                    />
                    if graphs.is_chosen_stored {
                        <Button label="Delete this graph" icon={icons::BIN} icon_only=true onclick={on_edit.reform(|_| GraphEdit::Delete)} />
                    }
                </div>
            }
            <DeletedList titles={graphs.deleted_titles.clone()} on_undo={on_edit.reform(GraphEdit::UndoDeletion)} />
        </div>
    }
}

fn view_status(status: &ReadingStatus, on_edit: &Callback<GraphEdit>) -> Html {
    match status {
        ReadingStatus::Reading => html! { <p class="working">{"Reading…"}</p> },
        ReadingStatus::Read(sentences) => html! { <p class="muted">{sentences.join(" ")}</p> },
        ReadingStatus::Refused(why, offers) => html! {
            <div>
                <p class="problem" role="alert">{why}</p>
                {view_offers(offers, on_edit)}
                <p class="muted">{WHILE_UNREAD}</p>
            </div>
        },
        ReadingStatus::InDoubt(question, offers) => html! {
            <>
                <div class="doubt stack">
                    <p role="alert">{question}</p>
                    {view_offers(offers, on_edit)}
                </div>
                <p class="muted">{WHILE_UNREAD}</p>
            </>
        },
        ReadingStatus::WorkerFailed => html! {
            <div class="stack">
                <p class="problem" role="alert">{NO_WORKER}</p>
                <Button label="Try again" onclick={on_edit.reform(|_| GraphEdit::Read)} />
            </div>
        },
    }
}

fn view_offers(offers: &[Offer], on_edit: &Callback<GraphEdit>) -> Html {
    html! {
        <div class="chips">
            for (label, options) in offers.iter().cloned() {
                <Button {label} onclick={on_edit.reform(move |_| GraphEdit::ReadWith(options))} />
            }
        </div>
    }
}
