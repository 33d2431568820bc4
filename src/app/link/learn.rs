//! The three pages at `/learn`: a lesson, its figure alone for a frame, or a test.

use html_escape::encode_double_quoted_attribute;

use super::lesson::lesson_address;
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::spelling::shared_link;
use super::test_link::TestLink;
use crate::lesson::LessonSpec;

const FRAME_WIDTH: usize = 720;
const FRAME_HEIGHT: usize = 480;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LearnLink {
    Lesson(LessonSpec),
    Embedded(LessonSpec),
    Test(TestLink),
}

impl LearnLink {
    /// The HTML that embeds this page in another.
    pub fn snippet(&self, site: &str) -> String {
        let link = shared_link(site, &self.address());
        let link = encode_double_quoted_attribute(&link);
        let title = self.title();
        let title = encode_double_quoted_attribute(&title);
        format!(
            "<iframe src=\"{link}\" title=\"{title}\" width=\"{FRAME_WIDTH}\" \
             height=\"{FRAME_HEIGHT}\" style=\"border: 0; max-width: 100%\"></iframe>"
        )
    }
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
            Self::Embedded(spec) => lesson_address(spec).with("embed", 1).finish(),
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
