//! The box for a graph's text. It marks the lines that were read, and lets some be chosen.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::app::learn::Highlights;
use crate::graph::read::Lines;
use crate::ui::browser;
use crate::ui::components::Button;
use crate::ui::hooks::{use_effect_on_change, use_id, use_window_event};

const LEAST_ROWS: usize = 5;
/// A longer text has no numbers or marks, which would slow its typing.
const MOST_MARKED_LINES: usize = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub placeholder: AttrValue,
    pub highlights: Highlights,
    /// The only lines that are being read.
    pub chosen: Option<Lines>,
    pub is_refused: bool,
    /// The id of the element that says how the text was read.
    pub status_id: AttrValue,
    pub on_text: Callback<String>,
    pub on_choose: Callback<Option<Lines>>,
}

#[component]
pub fn GraphTextBox(props: &Props) -> Html {
    let id = use_id();
    let field = use_node_ref();
    let scroller = use_node_ref();
    let selected = use_selected_lines(&field);
    use_effect_on_change(props.highlights.doubted, {
        let scroller = scroller.clone();
        move |_| browser::scroll_within(&scroller, ".doubted")
    });

    let oninput = props.on_text.reform({
        let selected = selected.setter();
        move |input: InputEvent| {
            selected.set(None);
            input.target_unchecked_into::<HtmlTextAreaElement>().value()
        }
    });
    let lines = props.text.split('\n').count();
    let is_marked = lines <= MOST_MARKED_LINES;
    let rows = if is_marked { lines.max(LEAST_ROWS) } else { LEAST_ROWS };
    let marked_lines = if is_marked { lines } else { 0 };
    let to_choose =
        if *selected == props.chosen || props.text.is_empty() { None } else { *selected };
    html! {
        <>
            <label class="caption" for={&id}>{"Edges, a table or code"}</label>
            <div class="graph-text" ref={scroller}>
                <div class="gutter" aria-hidden="true">
                    for line in 1..=marked_lines {
                        <div class={mark_of(line, &props.highlights)}>{line}</div>
                    }
                </div>
                <textarea
                    {id}
                    ref={field}
                    rows={rows.to_string()}
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    value={&props.text}
                    placeholder={&props.placeholder}
                    aria-invalid={props.is_refused.then_some("true")}
                    aria-describedby={&props.status_id}
                    {oninput}
                />
            </div>
            <div class="chips">
                if let Some(lines) = to_choose {
                    <Button label={format!("Read only {}", lines.in_words())} onclick={props.on_choose.reform(move |_| Some(lines))} />
                }
                if props.chosen.is_some() {
                    <Button label="Read all the lines" onclick={props.on_choose.reform(|_| None)} />
                }
            </div>
        </>
    }
}

fn mark_of(line: usize, highlights: &Highlights) -> Option<&'static str> {
    if highlights.doubted == Some(line) {
        return Some("doubted");
    }
    highlights.read.iter().any(|read| read.contains(line)).then_some("read")
}

/// The lines that a text box's selection touches. They stay chosen when the box loses the focus.
#[hook]
fn use_selected_lines(field: &NodeRef) -> UseStateHandle<Option<Lines>> {
    let selected = use_state_eq(|| None);
    let on_change = use_callback((field.clone(), selected.setter()), |_, (field, selected)| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>()
            && field.matches(":focus").unwrap_or(false)
        {
            let start = field.selection_start().ok().flatten().unwrap_or(0) as usize;
            let end = field.selection_end().ok().flatten().unwrap_or(0) as usize;
            selected.set((start < end).then(|| Lines::touched(&field.value(), start..end)));
        }
    });
    use_window_event("selectionchange", on_change);
    selected
}
