//! The controls that choose a worksheet's mazes.

use yew::prelude::*;
use yew_router::AnyRoute;
use yew_router::prelude::*;

use super::fields::SettingsProps;
use crate::app::forms::{StageEdit, WorksheetEdit, WorksheetForm};
use crate::app::link::{PageLink, PictureLink, PictureStart};
use crate::choice::Choice;
use crate::maze::outline::BuiltInOutline;
use crate::maze::{Level, Outline, Shape};
use crate::ui::browser::address;
use crate::ui::components::{
    Button, Chips, Folded, MarkChoices, OutlineChoices, RevealToggle, Select, StageFields,
    TextField, icons,
};

#[component]
pub fn LevelSettings(SettingsProps { form, on_edit }: &SettingsProps) -> Html {
    let series = &form.worksheet.series;
    let higher = Level::ALL
        .iter()
        .filter(|&&level| level > series.level || Some(level) == series.last_level);
    let mut options = vec![("".into(), "Stays the same".into())];
    for level in higher {
        options.push((level.name().into(), format!("Rises to {}", level.label()).into()));
    }
    html! {
        <>
            <fieldset class="levels">
                <legend>{"Difficulty"}</legend>
                <Chips<Level> chosen={series.level} on_choice={on_edit.reform(WorksheetEdit::Level)} />
            </fieldset>
            <div class="fields count">
                <TextField
                    label="Mazes"
                    inputmode="numeric"
                    text={form.count.text.clone()}
                    problem={form.count.problem.clone()}
                    on_text={on_edit.reform(WorksheetEdit::Count)}
                />
                <Select
                    label="From first to last"
                    {options}
                    chosen={series.last_level.map_or("", Choice::name)}
                    on_choice={on_edit.reform(|name: String| WorksheetEdit::LastLevel(name.parse().ok()))}
                />
            </div>
        </>
    }
}

#[component]
pub fn MazeSettings(SettingsProps { form, on_edit }: &SettingsProps) -> Html {
    let WorksheetForm { worksheet, own_outline, .. } = form.clone();
    let series = &worksheet.series;
    let mut design = PictureLink::starting(PictureStart::Name, series.seed.clone());
    design.paper = worksheet.paper;
    let has_mask = worksheet.series.mask_size().is_some();
    let is_text =
        own_outline.as_ref().and_then(Outline::mask).is_some_and(|mask| mask.reading.is_some());
    let own_icon = if is_text { icons::LETTERS } else { icons::BRUSH };
    let choose =
        |outline: Option<Outline>| on_edit.reform(move |_| WorksheetEdit::Outline(outline.clone()));
    html! {
        <>
            <Folded label="Shapes and outlines">
                if !has_mask && !series.stages.is_hidden {
                    <Chips<Shape> chosen={(!series.mixes_shapes).then_some(series.shape)} on_choice={on_edit.reform(WorksheetEdit::Shape)}>
                        <Button label="Mixed" pressed={series.mixes_shapes} onclick={on_edit.reform(|_| WorksheetEdit::MixShapes)} />
                    </Chips<Shape>>
                }
                <OutlineChoices
                    chosen={series.stages.outline.as_ref().and_then(Outline::figure)}
                    on_choice={on_edit.reform(|figure: BuiltInOutline| WorksheetEdit::Outline(Some(figure.into())))}
                >
                    <Button label="No outline" icon={icons::MAZE} icon_only=true pressed={!series.has_outline()} onclick={choose(None)} />
                    if own_outline.is_some() {
                        <Button label="Your outline" icon={own_icon} icon_only=true pressed={has_mask} onclick={choose(own_outline)} />
                    }
                    <Button
                        label="Every outline in turn"
                        icon={icons::SHUFFLE}
                        icon_only=true
                        pressed={series.mixes_outlines}
                        onclick={on_edit.reform(|_| WorksheetEdit::MixOutlines)}
                    />
                </OutlineChoices>
                if has_mask && series.shape != Shape::Square {
                    <p class="muted">{"Only a name or a picture made of squares can be hidden."}</p>
                } else {
                    <RevealToggle is_on={series.stages.is_hidden} on_toggle={on_edit.reform(WorksheetEdit::Reveal)} />
                }
                <p class="muted">
                    {"For a name or your own picture, "}
                    <Link<AnyRoute> to={address::route(&design.address())}>{"design one maze of it"}</Link<AnyRoute>>
                    {" and choose “More”, then “Make worksheets”."}
                </p>
            </Folded>
            <MarkChoices chosen={(!worksheet.mixes_marks).then_some(worksheet.look.marks)} on_choice={on_edit.reform(|marks| WorksheetEdit::Stage(StageEdit::Marks(marks)))}>
                <Button label="Mixed" pressed={worksheet.mixes_marks} onclick={on_edit.reform(|_| WorksheetEdit::MixMarks)} />
            </MarkChoices>
            <StageFields stages={series.stages.clone()} look={worksheet.look} on_edit={on_edit.reform(WorksheetEdit::Stage)} />
        </>
    }
}
