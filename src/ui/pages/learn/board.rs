//! Drawing a graph, by touch, mouse or keyboard.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::props::LearnProps;
use super::touch::Touchable;
use crate::app::learn::{Action, Board, Stroke};
use crate::graph::layout::{Badge, VERTEX_RADIUS};
use crate::graph::{Network, Vertex};
use crate::ui::browser::text::composed;
use crate::ui::browser::{self, focus, keyboard};
use crate::ui::components::{Button, Select, Status, TextField, icons};
use crate::ui::hooks::{use_effect_on_change, use_focus_rescue, use_keys, use_window_event};

/// How far an arrow key moves a vertex, in the drawing's units.
const NUDGE: f64 = 30.0;

#[component]
pub fn DrawingBoard(LearnProps { learn }: &LearnProps) -> Html {
    let on_stroke = learn.on_action().reform(Action::Draw);
    let state = learn.borrow();
    use_keys(stroke_for, on_stroke.clone());
    use_window_event("keydown", {
        let on_stroke = on_stroke.clone();
        Callback::from(move |key: Event| {
            if let Some(stroke) = key.dyn_ref().and_then(undo_or_redo) {
                key.prevent_default();
                on_stroke.emit(stroke);
            }
        })
    });
    use_effect_with((), |()| {
        focus::move_to(".sketchpad");
        if !browser::is_wide() {
            browser::scroll_to(".sketchpad");
        }
    });
    use_effect_on_change(state.board.as_ref().map(|board| board.joins), |_| {
        focus::select_text(".sketchpad input");
    });
    use_focus_rescue(state.board.as_ref().map(|board| board.selected), ".sketchpad");
    let Some(board) = &state.board else { return Html::default() };

    let on_done = learn.on_action().reform({
        let is_unclear = board.is_unclear();
        move |_| {
            if is_unclear {
                focus::select_text(".sketchpad input");
            }
            Action::SetDrawing(false)
        }
    });
    let on = |stroke: Stroke| on_stroke.reform(move |_| stroke.clone());
    html! {
        <div class="shown stack sketchpad" tabindex="-1">
            <div class="chips">
                <Button label="Add a vertex" onclick={on(Stroke::AddVertex)} />
                <Button label="Undo" icon={icons::UNDO} icon_only=true disabled={!board.can_undo()} onclick={on(Stroke::Undo)} />
                <Button label="Redo" icon={icons::REDO} icon_only=true disabled={!board.can_redo()} onclick={on(Stroke::Redo)} />
                <Button label="Clear" disabled={board.sketch.places.is_empty()} onclick={on(Stroke::Clear)} />
                <Button label="Done" primary=true onclick={on_done} />
            </div>
            <Touchable diagram={board.diagram()} label="The drawing" is_movable=true on_stroke={&on_stroke}>
                if let Some((vertex, to)) = board.drag {
                    <g class="pull">
                        <path d={format!("M{} {}L{} {}", board.sketch.places[vertex].x, board.sketch.places[vertex].y, to.x, to.y)} />
                        <circle cx={to.x.to_string()} cy={to.y.to_string()} r={VERTEX_RADIUS.to_string()} />
                    </g>
                }
            </Touchable>
            <Status text={board.hint()} />
            {view_selection(board, &on_stroke)}
            if let Some(Badge::Vertex(vertex)) = board.selected {
                <Joiner key={vertex} graph={&board.sketch.graph} {vertex} on_join={on_stroke.reform(Stroke::JoinTo)} />
            }
        </div>
    }
}

/// The lists do from a keyboard what tapping and dragging do.
fn view_selection(board: &Board, on_stroke: &Callback<Stroke>) -> Html {
    let (badges, labels): (Vec<_>, Vec<_>) = board.sketch.parts().into_iter().unzip();
    let chosen = badges.iter().position(|&badge| Some(badge) == board.selected);
    let on_select = on_stroke.reform(move |index: String| {
        Stroke::Select(index.parse().ok().and_then(|index: usize| badges.get(index).copied()))
    });
    let on_text = on_stroke.reform(|text: String| Stroke::Type(composed(&text)));
    let onsubmit = on_stroke.reform(|submit: SubmitEvent| {
        submit.prevent_default();
        Stroke::Confirm
    });
    let text = board.text.clone();
    let problem = board.problem.clone();
    html! {
        <form class="selection" {onsubmit}>
            <Select
                label="Selected"
                options={numbered("Nothing", labels.into_iter().enumerate())}
                chosen={chosen.map(|index| index.to_string()).unwrap_or_default()}
                on_choice={on_select}
            />
            if let Some(Badge::Vertex(_)) = board.selected {
                <TextField label="Name" {text} {problem} {on_text} />
            } else if board.selected.is_some() {
                <TextField label="Weight" inputmode="decimal" {text} {problem} {on_text} />
            } else if let Some(problem) = problem {
                <p class="problem" role="alert">{problem.to_string()}</p>
            }
            if board.selected.is_some() {
                <Button label="Delete" icon={icons::BIN} icon_only=true onclick={on_stroke.reform(|_| Stroke::Delete)} />
            }
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct JoinerProps {
    graph: Rc<Network>,
    vertex: Vertex,
    on_join: Callback<Vertex>,
}

/// The list alone would draw an edge to each vertex that the arrow keys pass.
#[component]
fn Joiner(JoinerProps { graph, vertex, on_join }: &JoinerProps) -> Html {
    let chosen = use_state(String::new);
    let others = graph.names().iter().cloned().enumerate().filter(|(other, _)| other != vertex);
    let other = chosen.parse().ok();
    let on_join = on_join.clone();
    let choose = chosen.setter();
    html! {
        <div class="selection">
            <Select label="Join to" options={numbered("…", others)} chosen={(*chosen).clone()} on_choice={move |it| choose.set(it)} />
            <Button label="Join" disabled={other.is_none()} onclick={move |_| other.into_iter().for_each(|it| on_join.emit(it))} />
        </div>
    }
}

fn numbered(
    none: &'static str,
    items: impl Iterator<Item = (usize, String)>,
) -> Vec<(AttrValue, AttrValue)> {
    let options = items.map(|(index, label)| (index.to_string().into(), label.into()));
    [(AttrValue::default(), none.into())].into_iter().chain(options).collect()
}

fn stroke_for(key: &KeyboardEvent) -> Option<Stroke> {
    match key.key().as_str() {
        "Delete" | "Backspace" => Some(Stroke::Delete),
        "Escape" => Some(Stroke::Select(None)),
        _ => keyboard::direction_of(key).map(|way| Stroke::Nudge(way.offset().scaled(NUDGE))),
    }
}

/// The graph's text box keeps the browser's own undo.
fn undo_or_redo(key: &KeyboardEvent) -> Option<Stroke> {
    let is_shortcut = (key.ctrl_key() || key.meta_key()) && !keyboard::is_within(key, "textarea");
    match key.key().to_ascii_lowercase().as_str() {
        "z" if is_shortcut && !key.shift_key() => Some(Stroke::Undo),
        "z" | "y" if is_shortcut => Some(Stroke::Redo),
        _ => None,
    }
}
