//! The pseudocode, and the table of edges in order that exams ask for.

use std::ops::Range;

use yew::prelude::*;

use crate::lesson::{PSEUDOCODE, TableRow};

#[derive(PartialEq, Properties)]
pub struct PseudocodeProps {
    pub current: Range<usize>,
}

#[component]
pub fn Pseudocode(PseudocodeProps { current }: &PseudocodeProps) -> Html {
    html! {
        <div class="pseudocode">
            for (index, line) in PSEUDOCODE.into_iter().enumerate() {
                <p class={current.contains(&index).then_some("current")}>{line}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct EdgeTableProps {
    pub caption: AttrValue,
    pub rows: Vec<TableRow>,
    /// The rows of later steps are left blank.
    pub filled: usize,
    #[prop_or_default]
    pub current: usize,
}

#[component]
pub fn EdgeTable(EdgeTableProps { caption, rows, filled, current }: &EdgeTableProps) -> Html {
    html! {
        <table>
            <caption class="caption">{caption}</caption>
            <thead>
                <tr><th>{"Step"}</th><th>{"Edge"}</th><th>{"Weight"}</th><th>{"Total"}</th></tr>
            </thead>
            <tbody>
                for TableRow { step, edge, weight, total } in rows {
                    if step <= filled {
                        <tr class={(step == current).then_some("current")}>
                            <td>{*step}</td>
                            <td>{edge}</td>
                            <td>{weight.to_string()}</td>
                            <td>{total.to_string()}</td>
                        </tr>
                    } else {
                        <tr class="to-come"><td>{*step}</td><td /><td /><td /></tr>
                    }
                }
            </tbody>
        </table>
    }
}
