//! The controls for a book's own pages and its cover.

use yew::prelude::*;

use super::fields::SettingsProps;
use crate::app::forms::{FieldText, WorksheetEdit};
use crate::choice::Choice;
use crate::print::{CoverDesign, Extra, Printer, Wording};
use crate::ui::components::{Chips, ChoiceSelect, Folded, TextField};

#[component]
pub fn BookSettings(props: &SettingsProps) -> Html {
    let worksheet = &props.form.worksheet;
    html! {
        <Folded label="Title page and extras">
            {props.view_toggle("Title page", worksheet.has_title_page, WorksheetEdit::TitlePage)}
            {props.view_words(Wording::Subtitle)}
            {props.view_words(Wording::Copyright)}
            for &extra in Extra::ALL {
                {props.view_toggle(extra.label(), worksheet.extras.contains(&extra), move |is_on| WorksheetEdit::Extra(extra, is_on))}
            }
        </Folded>
    }
}

#[component]
pub fn CoverSettings(props: &SettingsProps) -> Html {
    let SettingsProps { form, on_edit } = props;
    let worksheet = &form.worksheet;
    let FieldText { text, problem } = form.spine.clone();
    html! {
        <Folded label="Cover and printer">
            <Chips<CoverDesign> chosen={worksheet.cover} on_choice={on_edit.reform(WorksheetEdit::Cover)} />
            {props.view_words(Wording::Blurb)}
            <ChoiceSelect<Printer> label="Printer" chosen={worksheet.printer} on_choice={on_edit.reform(WorksheetEdit::Printer)} />
            <TextField label="Spine, if the printer tells you its width" {text} {problem} on_text={on_edit.reform(WorksheetEdit::Spine)} />
        </Folded>
    }
}
