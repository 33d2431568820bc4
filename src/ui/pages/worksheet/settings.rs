//! The worksheet's controls.

use yew::prelude::*;

use crate::app::forms::{WorksheetEdit, WorksheetForm};
use crate::maze::{Level, Shape};
use crate::print::PerPage;
use crate::ui::components::{Chips, ChoiceSelect, Options, SeedField, TextField, Toggle};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: WorksheetForm,
    pub on_edit: Callback<WorksheetEdit>,
}

#[component]
pub fn Settings(Props { form, on_edit }: &Props) -> Html {
    let WorksheetForm { seed, count, title, worksheet } = form.clone();
    html! {
        <>
            <Chips<Shape> chosen={worksheet.shape} on_choice={on_edit.reform(WorksheetEdit::Shape)} />
            <Chips<Level> chosen={worksheet.level} on_choice={on_edit.reform(WorksheetEdit::Level)} />
            <div class="stack">
                <div class="fields">
                    <TextField
                        label="Mazes"
                        inputmode="numeric"
                        text={count.text}
                        problem={count.problem}
                        on_text={on_edit.reform(WorksheetEdit::Count)}
                    />
                    <ChoiceSelect<PerPage>
                        label="On each page"
                        chosen={worksheet.per_page}
                        on_choice={on_edit.reform(WorksheetEdit::PerPage)}
                    />
                </div>
                <Options label="More options">
                    <TextField
                        label="Title"
                        text={title.text}
                        problem={title.problem}
                        on_text={on_edit.reform(WorksheetEdit::Title)}
                    />
                    <SeedField
                        label="Seed"
                        text={seed.text}
                        problem={seed.problem}
                        on_text={on_edit.reform(WorksheetEdit::Seed)}
                    />
                    <div class="fields">
                        <Toggle
                            label="Name line"
                            checked={worksheet.has_name_line}
                            on_toggle={on_edit.reform(WorksheetEdit::NameLine)}
                        />
                        <Toggle
                            label="Answer keys"
                            checked={worksheet.has_answers}
                            on_toggle={on_edit.reform(WorksheetEdit::Answers)}
                        />
                    </div>
                </Options>
            </div>
        </>
    }
}
