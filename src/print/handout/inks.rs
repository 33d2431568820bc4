//! The colours of a marked figure, as the light theme has them.

use crate::draw::Colour;

pub(super) const NEWEST: Colour = Colour(0xe08600);
pub(super) const CANDIDATE: Colour = Colour(0x1a5fb4);
pub(super) const WRONG: Colour = Colour(0xb3261e);
pub(super) const BETTER: Colour = Colour(0x1d6f42);
