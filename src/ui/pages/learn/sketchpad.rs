//! Drawing a graph, by touch, mouse or keyboard.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::touch::TouchableDiagram;
use crate::app::learn::{BoardView, DrawingEdit};
use crate::graph::layout::{TapTarget, VERTEX_RADIUS};
use crate::graph::{Network, Vertex};
use crate::ui::browser::{self, compose_accents, focus, keyboard};
use crate::ui::components::{Button, Select, Status, TextField, icons};
use crate::ui::hooks::{use_effect_on_change, use_focus_rescue, use_keys, use_window_event};

/// How far an arrow key moves a vertex, in the drawing's units.
const NUDGE: f64 = 30.0;

#[derive(PartialEq, Properties)]
pub struct SketchpadProps {
    pub board: BoardView,
    pub on_edit: Callback<DrawingEdit>,
    pub on_done: Callback<()>,
}

#[component]
pub fn Sketchpad(SketchpadProps { board, on_edit, on_done }: &SketchpadProps) -> Html {
    use_keys(edit_for, on_edit.clone());
    use_window_event("keydown", {
        let on_edit = on_edit.clone();
        Callback::from(move |key: Event| {
            if let Some(edit) = key.dyn_ref().and_then(undo_or_redo) {
                key.prevent_default();
                on_edit.emit(edit);
            }
        })
    });
    use_effect_with((), |()| {
        focus::move_to(".sketchpad");
        if !browser::is_wide() {
            browser::scroll_to(".sketchpad");
        }
    });
    use_effect_on_change(board.joins, |_| {
        focus::select_text(".sketchpad input");
    });
    use_focus_rescue(board.selected, ".sketchpad");

    let on_done = on_done.reform({
        let is_unclear = board.is_unclear;
        move |_| {
            if is_unclear {
                focus::select_text(".sketchpad input");
            }
        }
    });
    let on = |edit: DrawingEdit| on_edit.reform(move |_| edit.clone());
    html! {
        <div class="shown stack sketchpad" tabindex="-1">
            <div class="chips">
                <Button label="Add a vertex" onclick={on(DrawingEdit::AddVertex)} />
                <Button label="Undo" icon={icons::UNDO} icon_only=true disabled={!board.can_undo} onclick={on(DrawingEdit::Undo)} />
                <Button label="Redo" icon={icons::REDO} icon_only=true disabled={!board.can_redo} onclick={on(DrawingEdit::Redo)} />
                <Button label="Clear" disabled={board.sketch.places.is_empty()} onclick={on(DrawingEdit::Clear)} />
                <Button label="Done" primary=true onclick={on_done} />
            </div>
            <TouchableDiagram diagram={board.diagram.clone()} label="The drawing" is_movable=true on_edit={on_edit}>
                if let Some((vertex, to)) = board.drag {
                    <g class="pull">
                        <path d={format!("M{} {}L{} {}", board.sketch.places[vertex].x, board.sketch.places[vertex].y, to.x, to.y)} />
                        <circle cx={to.x.to_string()} cy={to.y.to_string()} r={VERTEX_RADIUS.to_string()} />
                    </g>
                }
            </TouchableDiagram>
            <Status text={board.hint} />
            {view_selection(board, on_edit)}
            if let Some(TapTarget::Vertex(vertex)) = board.selected {
                <JoinField key={vertex} graph={&board.sketch.graph} {vertex} on_join={on_edit.reform(DrawingEdit::JoinTo)} />
            }
        </div>
    }
}

/// The fields for the selected vertex or edge. The list lets a keyboard select what a tap would.
fn view_selection(board: &BoardView, on_edit: &Callback<DrawingEdit>) -> Html {
    let (targets, labels): (Vec<_>, Vec<_>) = board.sketch.parts().into_iter().unzip();
    let chosen = targets.iter().position(|&target| Some(target) == board.selected);
    let on_select = on_edit.reform(move |index: String| {
        DrawingEdit::Select(index.parse().ok().and_then(|index: usize| targets.get(index).copied()))
    });
    let on_text = on_edit.reform(|text: String| DrawingEdit::Type(compose_accents(&text)));
    let onsubmit = on_edit.reform(|submit: SubmitEvent| {
        submit.prevent_default();
        DrawingEdit::Confirm
    });
    let text = board.text.clone();
    let problem = board.problem.clone();
    html! {
        <form class="selection" {onsubmit}>
            <Select
                label="Selected"
                options={numbered_options("Nothing", labels.into_iter().enumerate())}
                chosen={chosen.map(|index| index.to_string()).unwrap_or_default()}
                on_choice={on_select}
            />
            if let Some(TapTarget::Vertex(_)) = board.selected {
                <TextField label="Name" {text} {problem} {on_text} />
            } else if board.selected.is_some() {
                <TextField label="Weight" inputmode="decimal" {text} {problem} {on_text} />
            } else if let Some(problem) = problem {
                <p class="problem" role="alert">{problem.to_string()}</p>
            }
            if board.selected.is_some() {
                <Button label="Delete" icon={icons::BIN} icon_only=true onclick={on_edit.reform(|_| DrawingEdit::Delete)} />
            }
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct JoinFieldProps {
    graph: Rc<Network>,
    vertex: Vertex,
    on_join: Callback<Vertex>,
}

/// Joins two vertices from a keyboard. It needs its button, because the list alone would draw an
/// edge to each vertex that the arrow keys pass.
#[component]
fn JoinField(JoinFieldProps { graph, vertex, on_join }: &JoinFieldProps) -> Html {
    let chosen = use_state(String::new);
    let others = graph.names().iter().cloned().enumerate().filter(|(other, _)| other != vertex);
    let other = chosen.parse().ok();
    let on_choice = use_callback(chosen.setter(), |index: String, chosen| chosen.set(index));
    let onclick = {
        let on_join = on_join.clone();
        move |_| {
            if let Some(other) = other {
                on_join.emit(other);
            }
        }
    };
    html! {
        <div class="selection">
            <Select label="Join to" options={numbered_options("…", others)} chosen={(*chosen).clone()} {on_choice} />
            <Button label="Join" disabled={other.is_none()} {onclick} />
        </div>
    }
}

/// Options whose values are their indices, after one for choosing none.
fn numbered_options(
    none: &'static str,
    items: impl Iterator<Item = (usize, String)>,
) -> Vec<(AttrValue, AttrValue)> {
    let options = items.map(|(index, label)| (index.to_string().into(), label.into()));
    [(AttrValue::default(), none.into())].into_iter().chain(options).collect()
}

fn edit_for(key: &KeyboardEvent) -> Option<DrawingEdit> {
    match key.key().as_str() {
        "Delete" | "Backspace" => Some(DrawingEdit::Delete),
        "Escape" => Some(DrawingEdit::Select(None)),
        _ => keyboard::direction_of(key).map(|way| DrawingEdit::Nudge(way.offset().scaled(NUDGE))),
    }
}

/// Reads the shortcuts for Undo and Redo. The graph's text box keeps the browser's own undo.
fn undo_or_redo(key: &KeyboardEvent) -> Option<DrawingEdit> {
    let is_shortcut = (key.ctrl_key() || key.meta_key()) && !keyboard::is_within(key, "textarea");
    match key.key().to_ascii_lowercase().as_str() {
        "z" if is_shortcut && !key.shift_key() => Some(DrawingEdit::Undo),
        "z" | "y" if is_shortcut => Some(DrawingEdit::Redo),
        _ => None,
    }
}
