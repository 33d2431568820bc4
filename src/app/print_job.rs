//! Making the files of a worksheet, a picture or a class from its link.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::link::{self, ClassLink, PageLink, PictureLink, shared_link};
use crate::Invalid;
use crate::gradual::Pace;
use crate::maze::Maze;
use crate::print::{Archive, Booklet, Cover, Language, MazeSet, Pdf, Poster, Worksheet};

/// A file to make. `address` is that of its page, and `site` goes in front of the links in its QR
/// codes.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum PrintJob {
    Worksheet { address: String, site: String },
    Cover { address: String },
    Archive { address: String },
    Picture { address: String },
    Class { address: String, site: String },
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct PrintFile {
    pub name: String,
    /// What the user should know of the file.
    pub remark: Option<String>,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl PrintJob {
    /// Pauses after each maze that it grows, and after each page that it writes.
    pub async fn make(self, pace: &Pace) -> Result<PrintFile, Invalid> {
        match self {
            Self::Worksheet { address, site } => {
                let worksheet: Worksheet = link::read_own(&address)?;
                worksheet.check_letters()?;
                let name = worksheet.file_name(".pdf");
                let pdf = worksheet.empty_pdf();
                let count = worksheet.series.count;
                let set = grow(&worksheet, worksheet.page_count(), pace).await;
                let bytes = pdf.write_document(&booklet(set, &site), count, pace).await?;
                Ok(PrintFile { name, remark: None, bytes })
            }
            Self::Cover { address } => {
                let worksheet: Worksheet = link::read_own(&address)?;
                worksheet.check_cover()?;
                let bytes = Cover::of(grow(&worksheet, 1, pace).await)?.pdf()?;
                let pages = worksheet.page_count();
                let spine = worksheet.spine_width()?;
                let remark = format!(
                    "Its spine is {spine} in. Make it again if the book's {pages} pages change."
                );
                Ok(PrintFile {
                    name: worksheet.file_name("-cover.pdf"),
                    remark: Some(remark),
                    bytes,
                })
            }
            Self::Archive { address } => {
                let worksheet: Worksheet = link::read_own(&address)?;
                let count = worksheet.series.count;
                let set = grow(&worksheet, count, pace).await;
                let bytes = Archive(&set).zip_gradually(count, pace).await;
                Ok(PrintFile { name: worksheet.file_name(".zip"), remark: None, bytes })
            }
            Self::Picture { address } => {
                let link: PictureLink = link::read_own(&address)?;
                let maze = Rc::new(link.plan.grow());
                let poster = Poster { maze, style: link.style, paper: link.paper };
                let bytes = Pdf::new(&link.title(), "", Language::English)
                    .write_document(&poster, 0, pace)
                    .await?;
                Ok(PrintFile { name: link.file_name("pdf"), remark: None, bytes })
            }
            Self::Class { address, site } => {
                let link: ClassLink = link::read_own(&address)?;
                let mut pack = link.pack(&site);
                let remark = pack.blank_unprintable_names();
                let bytes = Pdf::new(&link.title(), "", Language::English)
                    .write_document(&pack, 0, pace)
                    .await?;
                Ok(PrintFile { name: link.file_name(".pdf"), remark, bytes })
            }
        }
    }
}

async fn grow(worksheet: &Worksheet, steps_after: usize, pace: &Pace) -> MazeSet {
    let mazes = worksheet.series.mazes_gradually(steps_after, pace).await;
    MazeSet::new(worksheet.clone(), mazes.into())
}

/// The pages of a worksheet, with codes that open its mazes on this site.
pub(crate) fn booklet(set: MazeSet, site: &str) -> Booklet {
    Booklet::of(set).with_codes(|maze: &Maze, style| {
        let link = PictureLink { style, ..PictureLink::plain(maze.plan().clone()) };
        shared_link(site, &link.to_solve().address())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::jobs::{JobError, JobResult, run_now};
    use crate::gradual::pauses_of;

    fn worksheet(address: &str) -> PrintJob {
        PrintJob::Worksheet { address: address.into(), site: "https://example.org".into() }
    }

    fn file_of(address: &str) -> JobResult<PrintJob> {
        run_now(worksheet(address))
    }

    fn steps_of(address: &str) -> Vec<(usize, usize)> {
        let pauses = pauses_of(async |pace| worksheet(address).make(pace).await);
        let mut steps =
            Vec::from_iter(pauses.iter().map(|progress| (progress.done, progress.total)));
        steps.dedup();
        steps
    }

    #[test]
    fn a_book_made_in_steps_is_the_book_made_at_once() {
        let address = "/worksheet/7?count=20&to=medium&paper=a5&plain=1&title=Mia's: %2F..%2FBook";
        let bytes =
            Booklet::of(MazeSet::grow(link::read_own(address).unwrap(), &mut drop).unwrap())
                .pdf(&mut drop)
                .unwrap();
        assert_eq!(
            steps_of(address),
            Vec::from_iter((0..20).chain(21..=46).map(|done| (done, 46)))
        );
        assert_eq!(
            file_of(address),
            Ok(PrintFile { name: "mias-book.pdf".into(), remark: None, bytes })
        );
    }

    #[test]
    fn a_cover_and_an_archive_are_named_after_their_book() {
        let address = || "/worksheet/7?count=1&paper=a5&title=Mia&blurb=迷".to_owned();
        assert_eq!(run_now(PrintJob::Archive { address: address() }).unwrap().name, "mia.zip");
        let cover = |address| run_now(PrintJob::Cover { address });
        assert!(matches!(cover(address()), Err(JobError::Refused(_))));
        assert_eq!(cover(address().replace('迷', "Hello")).unwrap().name, "mia-cover.pdf");
    }

    #[test]
    fn a_name_that_the_font_lacks_is_left_to_be_written_in() {
        let address = "/class/迷#names=Ann~王芳".into();
        let file = run_now(PrintJob::Class { address, site: String::new() }).unwrap();
        assert!(file.remark.unwrap().contains("write in “王芳” on sheet 2."));
    }

    #[test]
    fn an_accent_typed_apart_gives_the_same_file() {
        assert_eq!(file_of("/worksheet/7?title=Zoe\u{308}"), file_of("/worksheet/7?title=Zoë"));
    }

    #[test]
    fn a_missing_letter_is_refused_before_any_work_unless_it_is_not_printed() {
        for address in [
            "/worksheet/7?title=迷",
            "/worksheet/7?instruction=迷",
            "/worksheet/迷?difficulty=hard",
        ] {
            let Err(JobError::Refused(why)) = file_of(address) else { panic!("{address}") };
            assert!(steps_of(address).is_empty() && why.message.contains("no “迷”"), "{address}");
        }
        assert_eq!(file_of("/worksheet/迷?plain=1").unwrap().name, "mazes-迷.pdf");
    }
}
