//! The controls that lay out a worksheet's pages.

use yew::prelude::*;

use super::fields::{NumberSelect, SettingsProps, TypedField};
use crate::app::forms::{WorksheetEdit, WorksheetForm};
use crate::print::{Paper, Worksheet};
use crate::ui::components::{ChoiceSelect, Folded, Toggle};

#[component]
pub fn MainSettings(SettingsProps { form, on_edit }: &SettingsProps) -> Html {
    let WorksheetForm { title, worksheet, .. } = form.clone();
    html! {
        <>
            <div class="fields count">
                <NumberSelect
                    label="On each page"
                    options={Worksheet::PER_PAGE.as_slice()}
                    chosen={worksheet.per_page}
                    on_choice={on_edit.reform(WorksheetEdit::PerPage)}
                />
                <ChoiceSelect<Paper> label="Paper" chosen={worksheet.paper} on_choice={on_edit.reform(WorksheetEdit::Paper)} />
            </div>
            <TypedField label="Title" typed={title} on_text={on_edit.reform(WorksheetEdit::Title)} />
        </>
    }
}

#[component]
pub fn PageSettings(SettingsProps { form, on_edit }: &SettingsProps) -> Html {
    let WorksheetForm { author, instruction, worksheet, .. } = form.clone();
    html! {
        <Folded label="Pages and answers">
            <TypedField label="Instruction" typed={instruction} on_text={on_edit.reform(WorksheetEdit::Instruction)} />
            <div class="fields">
                <Toggle label="Name line" checked={worksheet.has_name_line} on_toggle={on_edit.reform(WorksheetEdit::NameLine)} />
                <Toggle label="Page numbers" checked={worksheet.has_page_numbers} on_toggle={on_edit.reform(WorksheetEdit::PageNumbers)} />
            </div>
            <div class="fields">
                <Toggle label="Title page" checked={worksheet.has_title_page} on_toggle={on_edit.reform(WorksheetEdit::TitlePage)} />
                <TypedField label="Author" typed={author} on_text={on_edit.reform(WorksheetEdit::Author)} />
            </div>
            <div class="fields">
                <Toggle label="Answer keys" checked={worksheet.has_answers} on_toggle={on_edit.reform(WorksheetEdit::Answers)} />
                <NumberSelect
                    label="Answers a page"
                    options={Worksheet::ANSWERS_PER_PAGE.as_slice()}
                    chosen={worksheet.answers_per_page}
                    on_choice={on_edit.reform(WorksheetEdit::AnswersPerPage)}
                />
            </div>
            <Toggle
                label="Plain: no QR codes, seeds, colour or mention of Primrose"
                checked={worksheet.is_plain}
                on_toggle={on_edit.reform(WorksheetEdit::Plain)}
            />
        </Folded>
    }
}
