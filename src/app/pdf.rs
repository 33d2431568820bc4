//! Making the PDF of a worksheet, a picture or a class from its link.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::link::{self, ClassLink, PageLink, PictureLink, shared_link};
use crate::Invalid;
use crate::gradual::Pace;
use crate::maze::Maze;
use crate::print::{Booklet, Pdf, Poster, RatedMaze, Worksheet};

/// A PDF to make. `address` is that of its page, and `site` goes in front of the links in its QR
/// codes.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum PdfJob {
    Worksheet { address: String, site: String },
    Picture { address: String },
    Class { address: String, site: String },
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct PdfFile {
    pub name: String,
    /// What the user should know of the file.
    pub remark: Option<String>,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl PdfJob {
    /// Pauses after each maze that it grows, and after each page that it writes.
    pub async fn make(self, pace: &Pace) -> Result<PdfFile, Invalid> {
        match self {
            Self::Worksheet { address, site } => {
                let worksheet: Worksheet = link::read_own(&address)?;
                worksheet.check_letters()?;
                let count = worksheet.series.count;
                let mazes = worksheet.series.mazes_gradually(worksheet.page_count(), pace).await;
                let name = worksheet.file_name();
                let pdf = worksheet.empty_pdf();
                let booklet = booklet(worksheet, mazes.into(), &site);
                let bytes = pdf.write_document(&booklet, count, pace).await?;
                Ok(PdfFile { name, remark: None, bytes })
            }
            Self::Picture { address } => {
                let link: PictureLink = link::read_own(&address)?;
                let maze = Rc::new(link.plan.grow());
                let poster = Poster { maze, style: link.style, paper: link.paper };
                let bytes = Pdf::new(&link.title(), "").write_document(&poster, 0, pace).await?;
                Ok(PdfFile { name: link.file_name("pdf"), remark: None, bytes })
            }
            Self::Class { address, site } => {
                let link: ClassLink = link::read_own(&address)?;
                let mut pack = link.pack(&site);
                let remark = pack.blank_unprintable_names();
                let bytes = Pdf::new(&link.title(), "").write_document(&pack, 0, pace).await?;
                Ok(PdfFile { name: link.file_name(".pdf"), remark, bytes })
            }
        }
    }
}

/// The pages of a worksheet, with codes that open its mazes on this site.
pub(crate) fn booklet(worksheet: Worksheet, mazes: Rc<[RatedMaze]>, site: &str) -> Booklet {
    let style = worksheet.look;
    Booklet::new(worksheet, mazes).with_codes(|maze: &Maze| {
        let address =
            PictureLink { style, ..PictureLink::plain(maze.plan().clone()) }.to_solve().address();
        shared_link(site, &address)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::jobs::{JobError, JobResult, run_now};
    use crate::gradual::pauses_of;

    fn worksheet(address: &str) -> PdfJob {
        PdfJob::Worksheet { address: address.into(), site: "https://example.org".into() }
    }

    fn file_of(address: &str) -> JobResult<PdfJob> {
        run_now(worksheet(address))
    }

    fn steps_of(address: &str) -> Vec<(usize, usize)> {
        let pauses = pauses_of(async |pace| worksheet(address).make(pace).await);
        pauses.iter().map(|progress| (progress.done, progress.total)).collect()
    }

    #[test]
    fn a_book_made_in_steps_is_the_book_made_at_once() {
        let address = "/worksheet/7?count=20&to=medium&paper=a5&plain=1&title=Mia's: %2F..%2FBook";
        let bytes = Booklet::grow(link::read_own(address).unwrap()).unwrap().pdf().unwrap();
        assert_eq!(steps_of(address), Vec::from_iter((1..=45).map(|done| (done, 45))));
        assert_eq!(
            file_of(address),
            Ok(PdfFile { name: "mias-book.pdf".into(), remark: None, bytes })
        );
    }

    #[test]
    fn a_name_that_the_font_lacks_is_left_to_be_written_in() {
        let address = "/class/迷#names=Ann~王芳".into();
        let file = run_now(PdfJob::Class { address, site: String::new() }).unwrap();
        assert!(file.remark.unwrap().contains("write in “王芳” on sheet 2."));
    }

    #[test]
    fn an_accent_typed_apart_gives_the_same_file() {
        assert_eq!(file_of("/worksheet/7?title=Zoe\u{308}"), file_of("/worksheet/7?title=Zoë"));
    }

    #[test]
    fn a_missing_letter_is_refused_before_any_work_unless_it_is_not_printed() {
        for address in ["/worksheet/7?title=迷", "/worksheet/7?instruction=迷", "/worksheet/迷"]
        {
            let Err(JobError::Refused(why)) = file_of(address) else { panic!("{address}") };
            assert!(steps_of(address).is_empty() && why.message.contains("no “迷”"), "{address}");
        }
        assert_eq!(file_of("/worksheet/迷?plain=1").unwrap().name, "mazes-迷.pdf");
    }
}
