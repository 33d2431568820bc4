//! The words that a user writes for a worksheet or a book.

use std::ops::{Index, IndexMut};

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::choice::Choice;
use crate::invalid::{ErrorKind, Invalid};
use crate::typed_text::{is_stray_mark, sets_direction};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Wording {
    #[strum(message = "Title")]
    Title,
    #[strum(message = "Subtitle")]
    Subtitle,
    #[strum(message = "Author")]
    Author,
    #[strum(message = "Instruction")]
    Instruction,
    #[strum(message = "Copyright line")]
    Copyright,
    #[strum(message = "Blurb")]
    Blurb,
}

impl Wording {
    pub fn read(self, text: &str) -> Result<String, Invalid> {
        let (part, longest) = match self {
            Self::Title => ("title", 60),
            Self::Subtitle => ("subtitle", 80),
            Self::Author => ("author's name", 60),
            Self::Instruction => ("instruction", 120),
            Self::Copyright => ("copyright line", 300),
            Self::Blurb => ("blurb", 600),
        };
        let text = text.replace(|letter| is_stray_mark(letter) || sets_direction(letter), "");
        let length = text.trim().chars().count();
        if length > longest {
            let why = format!("The {part} has {length} characters, and the most is {longest}.");
            return Err(ErrorKind::OutOfRange.because(why));
        }
        Ok(text.trim().to_owned())
    }

    /// Whether a book prints it on its title page, or on the back of that.
    pub fn needs_title_page(self) -> bool {
        matches!(self, Self::Subtitle | Self::Author | Self::Copyright)
    }
}

impl Choice for Wording {
    const NOUN: &'static str = "wording";
}

/// Something for each wording, which is usually its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words<T = String>([T; Wording::VARIANTS.len()]);

impl<T> Index<Wording> for Words<T> {
    type Output = T;

    fn index(&self, wording: Wording) -> &T {
        &self.0[wording as usize]
    }
}

impl<T> IndexMut<Wording> for Words<T> {
    fn index_mut(&mut self, wording: Wording) -> &mut T {
        &mut self.0[wording as usize]
    }
}
