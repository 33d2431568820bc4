//! The controls that lay out a worksheet's pages.

use yew::prelude::*;

use super::fields::{NumberSelect, SettingsProps};
use crate::app::forms::WorksheetEdit;
use crate::print::{Language, Paper, Wording, Worksheet};
use crate::ui::components::{ChoiceSelect, Folded, SeedField};

#[component]
pub fn MainSettings(props: &SettingsProps) -> Html {
    let SettingsProps { form, on_edit } = props;
    let worksheet = &form.worksheet;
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
            <div class="fields count">
                <ChoiceSelect<Language> label="Language" chosen={worksheet.language} on_choice={on_edit.reform(WorksheetEdit::Language)} />
                <SeedField label="Seed" text={form.seed.text.clone()} problem={form.seed.problem.clone()} on_text={on_edit.reform(WorksheetEdit::Seed)} />
            </div>
            {props.view_words(Wording::Title)}
            if worksheet.is_book() {
                {props.view_words(Wording::Author)}
            }
        </>
    }
}

#[component]
pub fn PageSettings(props: &SettingsProps) -> Html {
    let worksheet = &props.form.worksheet;
    html! {
        <Folded label="Pages and answers">
            {props.view_words(Wording::Instruction)}
            <div class="fields">
                {props.view_toggle("Name line", worksheet.has_name_line, WorksheetEdit::NameLine)}
                {props.view_toggle("Page numbers", worksheet.has_page_numbers, WorksheetEdit::PageNumbers)}
            </div>
            <div class="fields">
                {props.view_toggle("Answer keys", worksheet.has_answers, WorksheetEdit::Answers)}
                <NumberSelect
                    label="Answers a page"
                    options={Worksheet::ANSWERS_PER_PAGE.as_slice()}
                    chosen={worksheet.answers_per_page}
                    on_choice={props.on_edit.reform(WorksheetEdit::AnswersPerPage)}
                />
            </div>
            {props.view_toggle("Outlines in colour", worksheet.has_colour(), WorksheetEdit::Colour)}
            {props.view_toggle("Plain: no QR codes, seeds or mention of Primrose", worksheet.is_plain, WorksheetEdit::Plain)}
        </Folded>
    }
}
