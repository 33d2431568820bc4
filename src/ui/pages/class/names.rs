//! The box for the students' names, and how it was read.

use yew::prelude::*;

use crate::app::class::{ClassEdit, ClassList, NameColumns};
use crate::english::count;
use crate::ui::browser::compose_accents;
use crate::ui::components::{TextBox, Toggle};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub class_list: ClassList,
    pub on_edit: Callback<ClassEdit>,
    pub on_leave: Callback<FocusEvent>,
}

#[component]
pub fn NamesBox(Props { text, class_list, on_edit, on_leave }: &Props) -> Html {
    let names = class_list.names.as_deref().unwrap_or_default();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_as_typed = lines.eq(names);
    html! {
        <>
            <div onfocusout={on_leave}>
                <TextBox
                    label="Names, one on each line"
                    {text}
                    problem={class_list.names.clone().err()}
                    on_text={on_edit.reform(|text: String| ClassEdit::Names(compose_accents(&text)))}
                />
            </div>
            if !class_list.column_labels.is_empty() {
                {view_columns(class_list, on_edit)}
            }
            <p class="muted" aria-live="polite">
                if !names.is_empty() {
                    {format!("{}. ", count(names.len(), "student"))}
                }
                for remark in &class_list.remarks {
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

fn view_columns(class_list: &ClassList, on_edit: &Callback<ClassEdit>) -> Html {
    let on_columns = on_edit.reform(ClassEdit::Columns);
    let on_column = |column| {
        let class_list = class_list.clone();
        on_columns.reform(move |holds_names| class_list.with_column(column, holds_names))
    };
    let on_every_cell = on_columns.reform(|is_on| {
        if is_on { NameColumns::EveryCell } else { NameColumns::These(Vec::new()) }
    });
    html! {
        <fieldset class="columns">
            <legend class="caption">{"A student is named in"}</legend>
            for (column, label) in class_list.column_labels.iter().cloned().enumerate() {
                <Toggle {label} checked={class_list.has_column(column)} on_toggle={on_column(column)} />
            }
            <Toggle
                label="Every cell: each is another student"
                checked={class_list.columns == Some(NameColumns::EveryCell)}
                on_toggle={on_every_cell}
            />
        </fieldset>
    }
}
