//! The designs that a cover can have, and their colours.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Invalid;
use crate::choice::Choice;
use crate::draw::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CoverDesign {
    #[default]
    #[strum(message = "Sunshine")]
    Sunshine,
    #[strum(message = "Midnight")]
    Midnight,
    #[strum(message = "Rainbow")]
    Rainbow,
}

#[derive(Clone, Copy)]
pub(super) struct CoverColours {
    pub ground: Colour,
    /// The panel on the back, and the words on it.
    pub card: Colour,
    pub words: Colour,
    pub accent: Colour,
    /// The walls of a maze that is flooded with colour.
    pub walls: Colour,
}

impl CoverDesign {
    pub(super) fn colours(self) -> CoverColours {
        let [ground, card, words, accent, walls] = match self {
            Self::Sunshine => [0xffd23f, 0xfffdf4, 0x2b2350, 0xd81e5b, 0x2b2350],
            Self::Midnight => [0x0e1c36, 0x16294c, 0xffffff, 0xffc53d, 0x16294c],
            Self::Rainbow => [0xfdc268, 0x24163f, 0xffffff, 0xfee685, 0x24163f],
        }
        .map(Colour);
        CoverColours { ground, card, words, accent, walls }
    }
}

impl Choice for CoverDesign {
    const NOUN: &'static str = "cover's design";
}

impl FromStr for CoverDesign {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}
