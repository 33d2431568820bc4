//! A worksheet or a book as a PDF.

use super::file::{Pdf, composed};
use crate::Invalid;
use crate::print::booklet::Booklet;
use crate::print::face::check_letters;
use crate::print::sheet::Document;
use crate::print::worksheet::Worksheet;

impl Worksheet {
    /// Refuses letters that the font lacks at once, before any maze is grown.
    pub fn check_letters(&self) -> Result<(), Invalid> {
        let author = if self.has_title_page { &self.author } else { "" };
        let seed = if self.is_plain { String::new() } else { self.series.seed.printable() };
        check_letters(&composed(&[&self.title, author, &self.instruction, &seed].concat()))
    }

    pub(crate) fn empty_pdf(&self) -> Pdf {
        Pdf::new(self.title_or_default(), &self.author)
    }

    /// From the title's words, such as `mias-mazes.pdf`, or else from the seed.
    pub(crate) fn file_name(&self) -> String {
        let title = composed(&self.title).to_lowercase().replace(['\'', '’'], "");
        let words = title.split(|letter: char| !letter.is_alphanumeric());
        match words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").as_str() {
            "" => format!("mazes-{}.pdf", self.series.seed.printable()),
            name => format!("{name}.pdf"),
        }
    }
}

impl Booklet {
    pub fn pdf(&self) -> Result<Vec<u8>, Invalid> {
        let mut pdf = self.worksheet.empty_pdf();
        (1..=self.page_count()).try_for_each(|page| pdf.add(&self.sheet(page)))?;
        Ok(pdf.finish())
    }
}
