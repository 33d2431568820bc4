//! The three pages at `/learn`: a lesson, its figure alone for a frame, or a test.

use super::address::{Address, short_request};
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::test::TestLink;
use crate::lesson::LessonSpec;

const FRAME: [usize; 2] = [720, 480];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LearnLink {
    Lesson(LessonSpec),
    Embedded(LessonSpec),
    Test(TestLink),
}

impl PageLink for LearnLink {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        if reader.switch("test", false) {
            TestLink::read(reader).map(Self::Test)
        } else if reader.switch("embed", false) {
            LessonSpec::read(reader).map(Self::Embedded)
        } else {
            LessonSpec::read(reader).map(Self::Lesson)
        }
    }

    fn address(&self) -> String {
        match self {
            Self::Lesson(spec) => spec.address(),
            Self::Embedded(spec) => Address::of_lesson(spec).with("embed", 1).finish(),
            Self::Test(test) => test.address(),
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Lesson(spec) | Self::Embedded(spec) => spec.title(),
            Self::Test(test) => test.title(),
        }
    }
}

impl LearnLink {
    /// The HTML that puts this page in another.
    pub fn snippet(&self, site: &str) -> String {
        let link = site.to_owned() + &short_request(site, &self.address());
        let [link, title] = [link, self.title()]
            .map(|it| html_escape::encode_double_quoted_attribute(&it).into_owned());
        let [width, height] = FRAME;
        format!(
            "<iframe src=\"{link}\" title=\"{title}\" width=\"{width}\" height=\"{height}\" \
             style=\"border: 0; max-width: 100%\"></iframe>"
        )
    }
}
