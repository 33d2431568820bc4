//! The table of marks, who is missing, and the links that do not count.

use yew::prelude::*;

use crate::app::class::{Line, Results};
use crate::english::list;
use crate::ui::browser::{address, files};
use crate::ui::components::{Button, Status, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub results: Results,
    pub file_name: AttrValue,
}

#[component]
pub fn ResultsTable(Props { results, file_name }: &Props) -> Html {
    let download = use_callback((results.clone(), file_name.clone()), |_, (results, name)| {
        files::download_csv(&results.csv(&address::site()), name);
    });
    let has_names = !(results.lines.is_empty() && results.missing.is_empty());
    html! {
        <>
            if has_names {
                <Status text={results.summary()} />
            }
            if !results.lines.is_empty() {
                <table class="ledger">
                    <caption class="muted">{"Scores are worked out again from the picks. A name opens its replay."}</caption>
                    <thead>
                        <tr><th>{"Name"}</th><th>{"Score"}</th><th>{"First wrong step"}</th><th>{"Resembles"}</th></tr>
                    </thead>
                    <tbody>{for results.lines.iter().map(view_line)}</tbody>
                </table>
            }
            if !results.missing.is_empty() {
                <p><b>{"Missing: "}</b>{list(&results.missing, "and")}</p>
            }
            if !results.strays.is_empty() {
                <h3>{"Links that do not count"}</h3>
                <ul class="strays">
                    for (link, why) in &results.strays {
                        <li>{why}<span class="muted">{link}</span></li>
                    }
                </ul>
            }
            if has_names {
                <Button label="Download as CSV" icon={icons::DOWNLOAD} onclick={download} />
            }
        </>
    }
}

fn view_line(line: &Line) -> Html {
    html! {
        <tr>
            <td>
                <a href={address::absolute(&line.address)} target="_blank">{&line.name}</a>
                if !line.notes.is_empty() {
                    <span class="muted">{format!(" ({})", line.notes.join("; "))}</span>
                }
            </td>
            <td>{format!("{}\u{a0}of\u{a0}{}", line.grade.score, line.grade.out_of)}</td>
            <td>{line.first_wrong_step()}</td>
            <td>{line.mistakes().join(", or ")}</td>
        </tr>
    }
}
