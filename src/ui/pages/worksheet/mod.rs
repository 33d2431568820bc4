//! The page that sets up a worksheet or a book, and previews it.

mod fields;
mod maze_settings;
mod page_settings;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::forms::WorksheetForm;
use crate::app::link::{PageLink, PictureLink, PictureStart};
use crate::app::pdf::{self, PdfJob};
use crate::app::starting_points::StartingPoint;
use crate::print::{Booklet, Document, RatedMaze, Worksheet};
use crate::ui::browser::address;
use crate::ui::components::{
    ButtonLink, DocumentPreview, Heading, Outputs, PdfDownload, PrintButton, ProgressBar,
    ShareButton, Status,
};
use crate::ui::hooks::{use_address, use_form, use_gradual, use_printout};
use maze_settings::{LevelSettings, MazeSettings};
use page_settings::{MainSettings, PageSettings};

#[component]
pub(crate) fn WorksheetPage(PageProps { link }: &PageProps<Worksheet>) -> Html {
    let (form, on_edit) = use_form(|| WorksheetForm::of(link.clone()));
    let worksheet = form.worksheet.clone();
    use_address(&worksheet);

    let mazes = use_gradual(worksheet.series.clone(), async |series, pace| {
        Rc::<[_]>::from(series.mazes_gradually(0, pace).await)
    });
    let booklet = use_memo((worksheet.clone(), mazes.is_ok()), |(worksheet, _)| {
        Some(lay_out(worksheet, mazes.clone().ok()?))
    });
    use_printout({
        let booklet = booklet.clone();
        let worksheet = worksheet.clone();
        move || {
            let at_once = || lay_out(&worksheet, worksheet.series.mazes().into());
            (*booklet).clone().unwrap_or_else(at_once)
        }
    });

    let address = worksheet.address();
    let name_maze = PictureLink::starting(PictureStart::Name, worksheet.series.seed.clone());
    let title = if worksheet.has_title_page { "Puzzle book" } else { "Worksheets" };
    html! {
        <div class="worksheet workbench">
            <div class="controls stack">
                <Heading {title}>
                    if form.problem().is_none() {
                        <PrintButton />
                    }
                </Heading>
                <div class="starts" role="group" aria-label="Starting points">
                    <span class="muted">{"Start from"}</span>
                    for point in StartingPoint::ALL {
                        <ButtonLink label={point.label()} to={point.worksheet(&worksheet).address()} />
                    }
                    <ButtonLink label="Name maze" to={name_maze.address()} />
                </div>
                <LevelSettings form={form.clone()} on_edit={&on_edit} />
                <MainSettings form={form.clone()} on_edit={&on_edit} />
                <Status text={worksheet.summary()} />
                <div class="remarks">
                    if let Some(booklet) = &*booklet {
                        for warning in booklet.warnings() {
                            <p class="caution" role="alert">{warning}</p>
                        }
                        for note in booklet.notes() {
                            <p class="muted">{note}</p>
                        }
                    }
                </div>
                <Outputs problem={form.problem().map(|it| it.message)}>
                    <PdfDownload job={PdfJob::Worksheet { address: address.clone(), site: address::site() }}>
                        <ShareButton label="Share" {address} />
                    </PdfDownload>
                </Outputs>
                <p class="muted">{"What you make is yours, and you may sell it."}</p>
                <div class="folds">
                    <PageSettings form={form.clone()} on_edit={&on_edit} />
                    <MazeSettings {form} {on_edit} />
                </div>
            </div>
            if let Some(booklet) = (*booklet).clone() {
                <DocumentPreview document={booklet as Rc<dyn Document>} />
            } else if let Err(progress) = mazes {
                <ProgressBar {progress} />
            }
        </div>
    }
}

fn lay_out(worksheet: &Worksheet, mazes: Rc<[RatedMaze]>) -> Rc<Booklet> {
    Rc::new(pdf::booklet(worksheet.clone(), mazes, &address::site()))
}
