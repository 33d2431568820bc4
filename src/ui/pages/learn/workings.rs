//! The pseudocode, and the tables that fill as the steps go on.

use std::ops::Range;

use yew::prelude::*;

use crate::lesson::{Row, Workings};

#[derive(PartialEq, Properties)]
pub struct PseudocodeProps {
    pub lines: [&'static str; 5],
    pub current: Range<usize>,
}

#[component]
pub fn Pseudocode(PseudocodeProps { lines, current }: &PseudocodeProps) -> Html {
    html! {
        <div class="pseudocode">
            for (index, line) in lines.iter().enumerate() {
                <p class={classes!(current.contains(&index).then_some("current"), line.starts_with(' ').then_some("inner"))}>
                    {line.trim_start()}
                </p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub table: Workings,
}

#[component]
pub fn WorkingsTable(TableProps { table }: &TableProps) -> Html {
    html! {
        <table class={classes!("ledger", table.has_long_names.then_some("tight"))}>
            <caption class="caption">{&table.caption}</caption>
            <thead>
                <tr>
                    for heading in table.headings {
                        <th>{heading}</th>
                    }
                </tr>
            </thead>
            <tbody>
                for Row { cells, look } in &table.rows {
                    <tr class={<&str>::from(look)}>
                        for cell in cells {
                            <td>{cell}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// Kruskal's list in a few lines, for a phone or a frame, where its table is out of sight.
pub fn view_sorted_edges(table: &Workings) -> Html {
    html! {
        <p class="sorted" aria-hidden="true">
            for Row { cells: [edge, weight, decision, _], look } in &table.rows {
                <span class={classes!(<&str>::from(look), decision.to_ascii_lowercase())}>{edge}{" "}{weight}</span>
            }
        </p>
    }
}
