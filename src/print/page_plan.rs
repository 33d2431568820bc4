//! What a page can hold, and the pages that a book may add to its mazes.

use std::ops::Range;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::choice::Choice;

/// The ranges are of mazes, counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum PageContents {
    Blank,
    Title,
    Copyright,
    BelongsTo,
    HowToPlay,
    Puzzles(Range<usize>),
    Answers(Range<usize>),
    Certificate,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Extra {
    #[strum(message = "“This book belongs to”")]
    BelongsTo,
    #[strum(message = "How to play")]
    HowToPlay,
    #[strum(message = "Certificate")]
    Certificate,
    #[strum(message = "Blank backs, for felt pens")]
    BlankBacks,
}

impl Choice for Extra {
    const NOUN: &'static str = "extra";
}

/// Pages in order. The first is on the right of an open book.
#[derive(Default)]
pub(super) struct PagePlan(Vec<PageContents>);

impl PagePlan {
    pub fn add(&mut self, contents: PageContents) {
        self.0.push(contents);
    }

    /// Leaves the back of the last page blank if need be, so that the next is on the right.
    pub fn finish_leaf(&mut self) {
        if !self.len().is_multiple_of(2) {
            self.add(PageContents::Blank);
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Pages are numbered from 1.
    pub fn page(&self, number: usize) -> &PageContents {
        &self.0[number - 1]
    }

    pub fn page_of_puzzle(&self, maze: usize) -> usize {
        let has_it =
            |page: &PageContents| matches!(page, PageContents::Puzzles(run) if run.contains(&maze));
        self.0.iter().position(has_it).expect("every maze has a page") + 1
    }
}
