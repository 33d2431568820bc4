//! The box for the names, and what was made of it.

use yew::prelude::*;

use crate::app::class::{ClassEdit, ClassList, NameColumns};
use crate::english::count;
use crate::ui::browser::text::composed;
use crate::ui::components::{TextBox, Toggle};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub roll: ClassList,
    pub on_edit: Callback<ClassEdit>,
    pub on_leave: Callback<FocusEvent>,
}

#[component]
pub fn Names(Props { text, roll, on_edit, on_leave }: &Props) -> Html {
    let names = roll.names.as_deref().unwrap_or_default();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_as_typed = lines.eq(names);
    html! {
        <>
            <div onfocusout={on_leave}>
                <TextBox
                    label="Names, one on each line"
                    {text}
                    problem={roll.names.clone().err()}
                    on_text={on_edit.reform(|text: String| ClassEdit::Names(composed(&text)))}
                />
            </div>
            if !roll.column_labels.is_empty() {
                {view_columns(roll, on_edit)}
            }
            <p class="muted" aria-live="polite">
                if !names.is_empty() {
                    {format!("{}. ", count(names.len(), "student"))}
                }
                for remark in &roll.remarks {
                    {remark}{" "}
                }
                {"The names stay in this browser, and after the # of a link, which is never sent."}
            </p>
            if !is_as_typed && !names.is_empty() {
                <ul class="found" aria-label="The students that were found">
                    for name in names {
                        <li>{name}</li>
                    }
                </ul>
            }
        </>
    }
}

fn view_columns(roll: &ClassList, on_edit: &Callback<ClassEdit>) -> Html {
    let on_columns = on_edit.reform(ClassEdit::Columns);
    let on_column = |column| {
        let roll = roll.clone();
        on_columns.reform(move |holds_names| roll.with_column(column, holds_names))
    };
    let on_every_cell = on_columns.reform(|is_on| match is_on {
        true => NameColumns::EveryCell,
        false => NameColumns::These(Vec::new()),
    });
    html! {
        <fieldset class="columns">
            <legend class="caption">{"A student is named in"}</legend>
            for (column, label) in roll.column_labels.iter().cloned().enumerate() {
                <Toggle {label} checked={roll.has_column(column)} on_toggle={on_column(column)} />
            }
            <Toggle
                label="Every cell: each is another student"
                checked={roll.columns == Some(NameColumns::EveryCell)}
                on_toggle={on_every_cell}
            />
        </fieldset>
    }
}
