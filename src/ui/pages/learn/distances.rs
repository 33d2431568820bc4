//! A table of distances, in which the learner may pick entries.

use yew::prelude::*;

use crate::graph::Edge;
use crate::graph::diagram::EdgeLook;
use crate::lesson::{DistanceCell, DistanceRow, DistanceTable};
use crate::ui::hooks::use_effect_on_change;

/// What a tap on an entry has hit.
#[derive(Clone)]
enum EntryTap {
    Open(Edge),
    /// The entry's row, which has this name, is struck out.
    InStruckRow(String),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: DistanceTable,
    pub on_pick: Option<Callback<Edge>>,
}

#[component]
pub fn DistanceTableView(Props { table, on_pick }: &Props) -> Html {
    let rows = &table.rows;
    let struck_row = use_state_eq(|| None);
    use_effect_on_change(table.clone(), {
        let struck_row = struck_row.setter();
        move |_| struck_row.set(None)
    });
    let on_tap = on_pick.clone().map(|on_pick| {
        let struck_row = struck_row.setter();
        Callback::from(move |tap| match tap {
            EntryTap::Open(edge) => {
                struck_row.set(None);
                on_pick.emit(edge);
            }
            EntryTap::InStruckRow(name) => struck_row.set(Some(name)),
        })
    });
    let style = format!("--vertices:{};--letters:{}", rows.len(), table.widest_cell());
    html! {
        <div class={classes!("distances", table.has_long_names().then_some("named"))} {style}>
            // A wide table scrolls, so a keyboard has to be able to reach it.
            <div role="group" aria-label="The distance table" tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <td />
                            for DistanceRow { name, tag, number, .. } in rows {
                                <th scope="col" title={name.clone()} class={number.map(|_| "numbered")}>
                                    <b>{number.map(|number| number.to_string())}</b>
                                    {tag}
                                </th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for row in rows {
                            <tr class={row.number.map(|_| "struck")}>
                                <th scope="row">
                                    if row.name != row.tag {
                                        <span>{&row.name}{" "}</span>
                                    }
                                    {&row.tag}
                                    if row.number.is_some() {
                                        <i class="for-readers">{", struck out"}</i>
                                    }
                                </th>
                                for (entry, column) in row.entries.iter().zip(rows) {
                                    {view_entry(entry.as_ref(), column, row, on_tap.as_ref())}
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            if let Some(name) = &*struck_row {
                <p class="problem centred" role="alert">{format!("Row {name} is struck out, so no entry in it can be ringed.")}</p>
            }
        </div>
    }
}

/// What the tags stand for, where a table has no room for the names.
pub fn view_tags(table: &DistanceTable) -> Html {
    html! {
        <div class="tags" aria-hidden="true">
            <p class="muted">
                for row in table.rows.iter().filter(|row| row.name != row.tag) {
                    <span><b>{&row.tag}</b>{" "}{&row.name}</span>
                }
            </p>
        </div>
    }
}

fn view_entry(
    entry: Option<&DistanceCell>,
    column: &DistanceRow,
    row: &DistanceRow,
    on_tap: Option<&Callback<EntryTap>>,
) -> Html {
    let Some(&DistanceCell { edge, ref weight, look, is_open }) = entry else {
        return html! { <td class="muted"><span>{"–"}</span></td> };
    };
    let is_ringed = matches!(look, EdgeLook::Tree | EdgeLook::Chosen | EdgeLook::Cycle);
    let tap = if is_open { EntryTap::Open(edge) } else { EntryTap::InStruckRow(row.name.clone()) };
    html! {
        <td class={<&str>::from(look)}>
            if let Some(on_tap) = on_tap {
                // A closed entry stays a button, so that the focus does not jump.
                <button
                    type="button"
                    aria-disabled={(!is_open).then_some("true")}
                    tabindex={(!is_open).then_some("-1")}
                    onclick={(!is_ringed).then(|| on_tap.reform(move |_| tap.clone()))}
                >
                    <data aria-hidden="true">{weight}</data>
                    <i class="for-readers">{format!("{}–{} ({weight})", column.name, row.name)}</i>
                </button>
            } else {
                <span>{weight}</span>
            }
            if is_ringed {
                <i class="for-readers">{", ringed"}</i>
            }
        </td>
    }
}
