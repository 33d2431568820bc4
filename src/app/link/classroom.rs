//! The three pages at `/learn`: a lesson, its figure alone for a frame, or a test.

use super::address::{Address, short_request};
use super::page_link::{OtherPage, PageLink};
use super::reader::Reader;
use super::test::TestLink;
use crate::lesson::Exercise;

const FRAME: [usize; 2] = [720, 480];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LearnLink {
    Lesson(Exercise),
    Embedded(Exercise),
    Test(TestLink),
}

impl PageLink for LearnLink {
    fn read(reader: &mut Reader) -> Result<Self, OtherPage> {
        if reader.switch("test", false) {
            TestLink::read(reader).map(Self::Test)
        } else if reader.switch("embed", false) {
            Exercise::read(reader).map(Self::Embedded)
        } else {
            Exercise::read(reader).map(Self::Lesson)
        }
    }

    fn address(&self) -> String {
        match self {
            Self::Lesson(exercise) => exercise.address(),
            Self::Embedded(exercise) => Address::of_exercise(exercise).with("embed", 1).finish(),
            Self::Test(test) => test.address(),
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Lesson(exercise) | Self::Embedded(exercise) => exercise.title(),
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
