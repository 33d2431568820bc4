//! The page that previews a worksheet or a book, and sets it up.

mod book_settings;
mod fields;
mod maze_settings;
mod page_settings;
mod pictures;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::forms::WorksheetForm;
use crate::app::link::PageLink;
use crate::app::print_job::{self, PrintJob};
use crate::print::{Booklet, Document, MazeSet, RatedMaze, Worksheet};
use crate::ui::browser::address;
use crate::ui::components::{
    DocumentPreview, Heading, Outputs, PdfDownload, PrintButton, ProgressBar, ShareButton, Status,
};
use crate::ui::hooks::{use_address, use_form, use_gradual, use_printout};
use book_settings::{BookSettings, CoverSettings};
use maze_settings::{LevelSettings, MazeSettings};
use page_settings::{MainSettings, PageSettings};
use pictures::{CoverPreview, StartingPoints};

/// A worksheet's pages, with what they are made from and what should be said of them.
struct LaidOut {
    set: Rc<MazeSet>,
    booklet: Rc<Booklet>,
    warnings: Vec<String>,
}

impl LaidOut {
    fn of(worksheet: &Worksheet, mazes: Rc<[RatedMaze]>) -> Self {
        let set = MazeSet::new(worksheet.clone(), mazes);
        let booklet = print_job::booklet(set.clone(), &address::site());
        Self { set: Rc::new(set), warnings: booklet.warnings(), booklet: Rc::new(booklet) }
    }
}

#[component]
pub(crate) fn WorksheetPage(PageProps { link }: &PageProps<Worksheet>) -> Html {
    let (form, on_edit) = use_form(|| WorksheetForm::of(link.clone()));
    let worksheet = form.worksheet.clone();
    use_address(&worksheet);

    let mazes = use_gradual(worksheet.series.clone(), async |series, pace| {
        Rc::<[_]>::from(series.mazes_gradually(0, pace).await)
    });
    let laid_out = use_memo((worksheet.clone(), mazes.is_ok()), |(worksheet, _)| {
        Some(LaidOut::of(worksheet, mazes.clone().ok()?))
    });
    use_printout({
        let laid_out = laid_out.clone();
        let worksheet = worksheet.clone();
        move || match &*laid_out {
            Some(ready) => ready.booklet.clone(),
            None => LaidOut::of(&worksheet, worksheet.series.mazes().into()).booklet,
        }
    });

    let address = worksheet.address();
    let is_book = worksheet.is_book();
    let job = PrintJob::Worksheet { address: address.clone(), site: address::site() };
    let cover =
        is_book.then(|| ("Download the cover", PrintJob::Cover { address: address.clone() }));
    let archive =
        ("Download the pictures as a ZIP", PrintJob::Archive { address: address.clone() });
    html! {
        <div class="worksheet workbench">
            <Heading title={if is_book { "Puzzle book" } else { "Worksheets" }} />
            if let Some(LaidOut { set, booklet, .. }) = &*laid_out {
                <DocumentPreview document={booklet.clone() as Rc<dyn Document>} {is_book}>
                    if is_book {
                        <CoverPreview {set} />
                    }
                </DocumentPreview>
            } else if let Err(progress) = mazes {
                <ProgressBar {progress} />
            }
            <div class="controls stack">
                <StartingPoints current={worksheet.clone()} />
                <Status text={worksheet.summary()} />
                <div class="remarks">
                    if let Some(LaidOut { booklet, warnings, .. }) = &*laid_out {
                        for warning in warnings {
                            <p class="caution" role="alert">{warning}</p>
                        }
                        for note in booklet.notes() {
                            <p class="muted">{note}</p>
                        }
                    }
                </div>
                <Outputs problem={form.problem().map(|it| it.message)}>
                    <PdfDownload {job} primary=true others={Vec::from_iter(cover.into_iter().chain([archive]))}>
                        <PrintButton primary=false />
                        <ShareButton label="Share" {address} />
                    </PdfDownload>
                </Outputs>
                <LevelSettings form={form.clone()} on_edit={&on_edit} />
                <MainSettings form={form.clone()} on_edit={&on_edit} />
                <div class="folds">
                    <MazeSettings form={form.clone()} on_edit={&on_edit} />
                    <PageSettings form={form.clone()} on_edit={&on_edit} />
                    <BookSettings form={form.clone()} on_edit={&on_edit} />
                    if is_book {
                        <CoverSettings {form} {on_edit} />
                    }
                </div>
                <p class="muted">{"What you make is yours, and you may sell it."}</p>
            </div>
        </div>
    }
}
