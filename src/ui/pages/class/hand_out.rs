//! The students' links, and their sheets.

use yew::prelude::*;

use crate::app::link::{ClassLink, PageLink};
use crate::app::print_job::PrintJob;
use crate::print::Paper;
use crate::ui::browser::{address, files};
use crate::ui::components::{Button, CopyButton, PdfDownload, PrintButton, Toggle, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: ClassLink,
    pub on_paper: Callback<Paper>,
}

#[component]
pub fn HandOut(Props { link, on_paper }: &Props) -> Html {
    let site = address::site();
    let download = use_callback(link.clone(), |_, link| {
        files::download_csv(&link.links_csv(&address::site()), &link.file_name("-links.csv"));
    });
    let paper_if = |is_letter| if is_letter { Paper::Letter } else { Paper::A4 };
    html! {
        <>
            <h3>{"On a screen"}</h3>
            <p class="muted">{"Each link is a test. It ends with a result link, which the student sends back to you."}</p>
            <div class="chips">
                <CopyButton label="Copy all the links" text={link.links_text(&site)} primary=true />
                <Button label="Download the links" icon={icons::DOWNLOAD} onclick={download} />
            </div>
            <ul class="students">
                for student in link.assignments(&site) {
                    <li key={student.name.clone()}>
                        <a href={student.link.clone()} target="_blank">{&student.name}</a>
                        <CopyButton label={format!("Copy the link for {}", student.name)} text={student.link} icon_only=true />
                    </li>
                }
            </ul>
            <h3>{"On paper"}</h3>
            <p class="muted">{"A sheet for each student, with a code that opens their test, and then a key for you."}</p>
            <PdfDownload job={PrintJob::Class { address: link.address(), site }}>
                <PrintButton primary=false />
            </PdfDownload>
            <Toggle label="Letter paper, not A4" checked={link.paper == Paper::Letter} on_toggle={on_paper.reform(paper_if)} />
        </>
    }
}
