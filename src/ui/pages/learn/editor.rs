//! Typing, pasting or opening one's own graph.

use gloo::file::File;
use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::props::LearnProps;
use super::text_box::GraphTextBox;
use crate::app::learn::{Account, Action, GraphEdit, Offer};
use crate::graph::read::{DecimalMark, Form, NoEdge, Options, check_length};
use crate::ui::browser::files;
use crate::ui::components::{Button, ChoiceSelect, Deleted, FileButton, Folded, Select, icons};
use crate::ui::hooks::use_id;

const PAUSE_MILLISECONDS: u32 = 250;
const WHILE_UNREAD: &str = "The picture is of the last graph that could be read. You can select \
                            some lines to read only those.";
const NO_WORKER: &str = "The part of Primrose that reads graphs could not be loaded. Check the \
                         connection and try again. If the site has just been updated, reload.";

#[component]
pub fn Editor(LearnProps { learn }: &LearnProps) -> Html {
    let account_id = use_id();
    let on_edit = learn.on_action().reform(Action::EditGraph);
    let state = learn.borrow();
    let editor = &state.editor;
    let is_drawing = state.board.is_some();
    let account = state.account();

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
    let drafts = &editor.drafts;
    let options = editor.drafts.options();
    let on_options = on_edit.reform(GraphEdit::ReadWith);
    let (text, placeholder) = if !drafts.is_too_long_to_show() {
        (drafts.text().to_owned(), "A B 4")
    } else if drafts.is_stored() {
        (String::new(), "This graph is saved, but is too long to show. Typing starts a new one.")
    } else {
        (String::new(), "This graph is too long to show or keep. Typing starts a new one.")
    };
    html! {
        <div class="editor">
            <GraphTextBox
                {text}
                {placeholder}
                marks={editor.marks.clone()}
                chosen={options.lines}
                is_refused={matches!(account, Account::Refused(..))}
                account_id={&account_id}
                on_text={on_edit.reform(GraphEdit::Type)}
                on_choose={on_options.reform(move |lines| Options { lines, ..options })}
            />
            <div id={account_id} aria-live="polite">
                <ReadingAccount {account} on_edit={&on_edit} />
            </div>
            <GraphList {learn} />
            <div class="chips">
                <Button
                    label="Draw"
                    icon={icons::PENCIL}
                    pressed={is_drawing}
                    onclick={learn.on_action().reform(move |_| Action::SetDrawing(!is_drawing))}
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

/// The graph in the editor, and the user's others.
#[component]
fn GraphList(LearnProps { learn }: &LearnProps) -> Html {
    let drafts = &learn.borrow().editor.drafts;
    let options: Vec<_> =
        drafts.choices().into_iter().map(|(id, title)| (id.into(), title.into())).collect();
    let on_edit = learn.on_action().reform(Action::EditGraph);
    html! {
        <div>
            if options.len() > 1 || drafts.is_stored() {
                <div class="selection">
                    <Select
                        label="Your graphs"
                        {options}
                        chosen={drafts.origin().id().to_owned()}
                        on_choice={on_edit.reform(GraphEdit::Show)}
                    />
                    if drafts.is_stored() {
                        <Button label="Delete this graph" icon={icons::BIN} icon_only=true onclick={on_edit.reform(|_| GraphEdit::Delete)} />
                    }
                </div>
            }
            <Deleted titles={drafts.bin.titles()} on_undo={on_edit.reform(GraphEdit::UndoDeletion)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct AccountProps {
    account: Account,
    on_edit: Callback<GraphEdit>,
}

#[component]
fn ReadingAccount(AccountProps { account, on_edit }: &AccountProps) -> Html {
    match account {
        Account::Reading => html! { <p class="working">{"Reading…"}</p> },
        Account::Read(sentences) => html! { <p class="muted">{sentences.join(" ")}</p> },
        Account::Refused(why, offers) => html! {
            <div>
                <p class="problem" role="alert">{why}</p>
                {view_offers(offers, on_edit)}
                <p class="muted">{WHILE_UNREAD}</p>
            </div>
        },
        Account::InDoubt(question, offers) => html! {
            <>
                <div class="doubt stack">
                    <p role="alert">{question}</p>
                    {view_offers(offers, on_edit)}
                </div>
                <p class="muted">{WHILE_UNREAD}</p>
            </>
        },
        Account::WorkerFailed => html! {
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
