//! The worksheet's controls.

use yew::prelude::*;

use crate::app::forms::{WorksheetEdit, WorksheetForm};
use crate::maze::outline::Figure;
use crate::maze::{Level, Outline, Shape};
use crate::print::PerPage;
use crate::ui::components::{
    Button, Chips, ChoiceSelect, Options, OutlineChoices, SeedField, StageFields, TextField,
    Toggle, icons,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: WorksheetForm,
    pub on_edit: Callback<WorksheetEdit>,
}

#[component]
pub fn Settings(Props { form, on_edit }: &Props) -> Html {
    let WorksheetForm { seed, count, title, worksheet, own_outline } = form.clone();
    let outline = worksheet.stages.outline.as_ref();
    let is_text =
        own_outline.as_ref().and_then(Outline::mask).is_some_and(|mask| mask.reading.is_some());
    let own_icon = if is_text { icons::LETTERS } else { icons::BRUSH };
    let choose =
        |outline: Option<Outline>| on_edit.reform(move |_| WorksheetEdit::Outline(outline.clone()));
    html! {
        <>
            if !worksheet.has_mask() {
                <Chips<Shape> chosen={worksheet.shape} on_choice={on_edit.reform(WorksheetEdit::Shape)} />
            }
            <Chips<Level> chosen={worksheet.level} on_choice={on_edit.reform(WorksheetEdit::Level)} />
            <OutlineChoices
                chosen={outline.and_then(Outline::figure)}
                on_choice={on_edit.reform(|figure: Figure| WorksheetEdit::Outline(Some(figure.into())))}
            >
                <Button label="No outline" icon={icons::MAZE} icon_only=true pressed={outline.is_none()} onclick={choose(None)} />
                if own_outline.is_some() {
                    <Button label="Your outline" icon={own_icon} icon_only=true pressed={worksheet.has_mask()} onclick={choose(own_outline)} />
                }
            </OutlineChoices>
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
                    <StageFields stages={worksheet.stages.clone()} look={worksheet.look} on_edit={on_edit.reform(WorksheetEdit::Stage)} />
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
                    <p class="muted">{"For a name or your own picture, make one maze of it and choose “Make worksheets”."}</p>
                </Options>
            </div>
        </>
    }
}
