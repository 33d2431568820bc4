//! The pseudocode, and the tables that fill as the steps go on.

use yew::prelude::*;

use crate::lesson::{Pseudocode, Workings, WorkingsRow};

pub fn view_pseudocode(Pseudocode { lines, current }: &Pseudocode) -> Html {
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
pub struct WorkingsTableProps {
    pub table: Workings,
}

#[component]
pub fn WorkingsTable(WorkingsTableProps { table }: &WorkingsTableProps) -> Html {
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
                for WorkingsRow { cells, look } in &table.rows {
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
            for WorkingsRow { cells: [edge, weight, decision, _], look } in &table.rows {
                <span class={classes!(<&str>::from(look), decision.to_ascii_lowercase())}>{edge}{" "}{weight}</span>
            }
        </p>
    }
}
