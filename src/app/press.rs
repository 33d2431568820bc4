//! From a link to its PDF, a few steps at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::link::{self, ClassLink, PageLink, PictureLink, short_request};
use crate::Invalid;
use crate::maze::Maze;
use crate::print::{Booklet, Document, Pdf, Poster, RatedMaze, Worksheet};

/// Mazes grown, or pages written, between one report and the next.
const STEPS: usize = 10;

/// Each has the address of its page.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Order {
    /// The site is for the QR codes.
    Worksheet {
        address: String,
        site: String,
    },
    Picture {
        address: String,
    },
    Class {
        address: String,
        site: String,
    },
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Pressing {
    UnderWay(Progress),
    Done {
        name: String,
        /// What the user should know of the file.
        remark: Option<String>,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Progress {
    pub done: usize,
    pub total: usize,
}

pub(crate) enum Press {
    Growing(Box<Growing>),
    Writing(Box<Writing>),
}

pub(crate) struct Growing {
    worksheet: Worksheet,
    site: String,
    mazes: Vec<RatedMaze>,
    rest: Box<dyn Iterator<Item = RatedMaze>>,
}

pub(crate) struct Writing {
    document: Box<dyn Document>,
    name: String,
    remark: Option<String>,
    pdf: Pdf,
    pages_written: usize,
    /// Counted as work that is done.
    mazes_grown: usize,
}

/// The pages of a worksheet, with codes that open its mazes on this site.
pub(crate) fn booklet(worksheet: Worksheet, mazes: Rc<[RatedMaze]>, site: &str) -> Booklet {
    let style = worksheet.look;
    Booklet::new(worksheet, mazes).with_codes(|maze: &Maze| {
        let address = PictureLink { style, ..PictureLink::plain(maze.plan().clone()) }.address();
        site.to_owned() + &short_request(site, &address)
    })
}

impl Press {
    pub fn start(order: Order) -> Result<Self, Invalid> {
        Ok(match order {
            Order::Worksheet { address, site } => {
                let worksheet: Worksheet = link::read_own(&address)?;
                worksheet.check_letters()?;
                let rest = worksheet.series.grow();
                Self::Growing(Box::new(Growing { worksheet, site, mazes: Vec::new(), rest }))
            }
            Order::Picture { address } => {
                let link: PictureLink = link::read_own(&address)?;
                let name = link.plan.file_name(link.style, "pdf");
                let pdf = Pdf::new(&link.title(), "");
                let poster = Poster {
                    maze: Rc::new(link.plan.grow()),
                    style: link.style,
                    paper: link.paper,
                };
                Self::Writing(Box::new(Writing::new(Box::new(poster), name, pdf)))
            }
            Order::Class { address, site } => {
                let link: ClassLink = link::read_own(&address)?;
                let mut pack = link.pack(&site);
                let remark = pack.suit_the_font();
                let pdf = Pdf::new(&link.title(), "");
                let writing = Writing::new(Box::new(pack), link.file_name(".pdf"), pdf);
                Self::Writing(Box::new(Writing { remark, ..writing }))
            }
        })
    }

    /// Also gives the press back, unless it has finished.
    pub fn advance(self) -> Result<(Pressing, Option<Self>), Invalid> {
        let press = match self {
            Self::Growing(growing) => growing.advance(),
            Self::Writing(writing) if writing.pages_written == writing.document.page_count() => {
                let Writing { name, remark, pdf, .. } = *writing;
                return Ok((Pressing::Done { name, remark, bytes: pdf.finish() }, None));
            }
            Self::Writing(mut writing) => {
                writing.advance()?;
                Self::Writing(writing)
            }
        };
        Ok((Pressing::UnderWay(press.progress()), Some(press)))
    }

    fn progress(&self) -> Progress {
        match self {
            Self::Growing(growing) => Progress {
                done: growing.mazes.len(),
                total: growing.worksheet.series.count + growing.worksheet.page_count(),
            },
            Self::Writing(writing) => Progress {
                done: writing.mazes_grown + writing.pages_written,
                total: writing.mazes_grown + writing.document.page_count(),
            },
        }
    }
}

impl Growing {
    fn advance(mut self: Box<Self>) -> Press {
        self.mazes.extend(self.rest.by_ref().take(STEPS));
        if self.mazes.len() < self.worksheet.series.count {
            return Press::Growing(self);
        }
        let Self { worksheet, site, mut mazes, .. } = *self;
        worksheet.series.put_in_order(&mut mazes);
        let name = worksheet.file_name();
        let pdf = worksheet.empty_pdf();
        let mazes_grown = mazes.len();
        let writing = Writing::new(Box::new(booklet(worksheet, mazes.into(), &site)), name, pdf);
        Press::Writing(Box::new(Writing { mazes_grown, ..writing }))
    }
}

impl Writing {
    fn new(document: Box<dyn Document>, name: String, pdf: Pdf) -> Self {
        Self { document, name, remark: None, pdf, pages_written: 0, mazes_grown: 0 }
    }

    fn advance(&mut self) -> Result<(), Invalid> {
        for page in (self.pages_written + 1..=self.document.page_count()).take(STEPS) {
            self.pdf.add(&self.document.sheet(page))?;
            self.pages_written = page;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::jobs::{Job, Outcome};

    type NamedFile = (String, Vec<u8>);

    /// The work done at each report, and then the file or the refusal.
    fn pressed(address: &str) -> (Vec<usize>, Result<NamedFile, String>) {
        let order =
            Order::Worksheet { address: address.into(), site: "https://example.org".into() };
        let mut job = Job::StartPdf(order);
        let mut press = None;
        let mut reports = Vec::new();
        loop {
            let Outcome::Pressed(pressing) = job.run(&mut press) else { panic!("another job") };
            match pressing {
                Ok(Pressing::UnderWay(progress)) => {
                    reports.push(100 * progress.done / progress.total)
                }
                Ok(Pressing::Done { name, bytes, .. }) => return (reports, Ok((name, bytes))),
                Err(why) => return (reports, Err(why)),
            }
            job = Job::ContinuePdf;
        }
    }

    #[test]
    fn a_book_made_in_steps_is_the_book_made_at_once() {
        let address = "/worksheet/7?count=20&to=medium&paper=a5&plain=1&title=Mia's: %2F..%2FBook";
        let whole = Booklet::grow(link::read_own(address).unwrap()).unwrap().pdf().unwrap();
        let (reports, file) = pressed(address);
        assert_eq!(reports, [22, 44, 66, 88, 100]);
        assert_eq!(file, Ok(("mias-book.pdf".to_owned(), whole)));
    }

    #[test]
    fn a_name_that_the_font_lacks_is_left_to_be_written_in() {
        let address = "/class/迷#names=Ann~王芳".into();
        let mut press = Press::start(Order::Class { address, site: String::new() }).ok();
        while let Some(unfinished) = press {
            let pressing;
            (pressing, press) = unfinished.advance().unwrap();
            if let Pressing::Done { remark, .. } = pressing {
                return assert!(remark.unwrap().contains("write in “王芳” on sheet 2."));
            }
        }
        panic!("no file was made");
    }

    #[test]
    fn an_accent_typed_apart_gives_the_same_file() {
        assert_eq!(pressed("/worksheet/7?title=Zoe\u{308}"), pressed("/worksheet/7?title=Zoë"));
    }

    #[test]
    fn a_missing_letter_is_refused_before_any_work_unless_it_is_not_printed() {
        for address in ["/worksheet/7?title=迷", "/worksheet/7?instruction=迷", "/worksheet/迷"]
        {
            let (reports, file) = pressed(address);
            assert!(reports.is_empty() && file.unwrap_err().contains("no “迷”"), "{address}");
        }
        assert_eq!(pressed("/worksheet/迷?plain=1").1.unwrap().0, "mazes-迷.pdf");
    }
}
