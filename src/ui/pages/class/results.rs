//! The table of marks, who is missing, and the links that do not count.

use yew::prelude::*;

use crate::app::class::{ClassEdit, ResultLine, Results};
use crate::english::list;
use crate::invalid::quoted;
use crate::ui::browser::{address, files};
use crate::ui::components::{Button, Select, Status, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub results: Results,
    pub names: Vec<String>,
    pub file_name: AttrValue,
    pub on_edit: Callback<ClassEdit>,
}

#[component]
pub fn ResultsTable(Props { results, names, file_name, on_edit }: &Props) -> Html {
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
            for (name, student) in &results.other_names {
                {view_owner_choice(name, student.as_deref(), names, on_edit)}
            }
            if !results.missing.is_empty() {
                <p><b>{"Missing: "}</b>{list(&results.missing, "and")}</p>
            }
            if !results.rejected_links.is_empty() {
                <h3>{"Links that do not count"}</h3>
                <ul class="strays">
                    for (link, why) in &results.rejected_links {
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

/// A result was handed in under a name that is not in the list. This asks which student it is for.
fn view_owner_choice(
    name: &str,
    student: Option<&str>,
    names: &[String],
    on_edit: &Callback<ClassEdit>,
) -> Html {
    let mut options = vec![("".into(), "Nobody in the list".into())];
    options.extend(names.iter().map(|name| (name.clone().into(), name.clone().into())));
    let handed_in_as = name.to_owned();
    let on_choice = on_edit.reform(move |student: String| ClassEdit::Owner {
        handed_in_as: handed_in_as.clone(),
        student: if student.is_empty() { None } else { Some(student) },
    });
    html! {
        <Select
            label={format!("What was handed in as {} counts for", quoted(name))}
            {options}
            chosen={student.unwrap_or_default().to_owned()}
            {on_choice}
        />
    }
}

fn view_line(line: &ResultLine) -> Html {
    html! {
        <tr>
            <td>
                <a href={address::shared(&line.address)} target="_blank">{&line.name}</a>
                if !line.notes.is_empty() {
                    <small class="muted">{format!(" ({})", line.notes.join("; "))}</small>
                }
            </td>
            <td>{format!("{}\u{a0}of\u{a0}{}", line.grade.score, line.grade.out_of)}</td>
            <td>{line.first_wrong_step()}</td>
            <td>{line.mistakes().join(", or ")}</td>
        </tr>
    }
}
