//! Opening dead ends, so that there is more than one way. Links depend on every draw.

use std::{fmt, str::FromStr};

use super::passages::Passages;
use crate::Invalid;
use crate::gradual::Pace;
use crate::seed::Stream;
use crate::whole_number::{whole_number, within};

const NOUN: &str = "share of loops";

/// The share of a maze's dead ends that are opened into loops: 0 to 100 per cent.
///
/// `Loops::try_from(30)` makes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loops(pub(crate) usize);

impl Loops {
    pub(crate) const NONE: Self = Self(0);

    /// Opens this share of the dead ends, each through a random wall into a carved cell.
    pub(super) async fn open(self, passages: &mut Passages, mut stream: Stream, pace: &Pace) {
        if self == Self::NONE {
            return;
        }
        let cells = passages.grid.cell_count();
        let mut dead_ends = Vec::new();
        for cell in 0..cells {
            pace.step("Finding dead ends", cell, cells).await;
            if passages.exits(cell).len() == 1 {
                dead_ends.push(cell);
            }
        }
        let wanted = (dead_ends.len() * self.0).div_ceil(100);
        let mut opened = 0;
        while opened < wanted && !dead_ends.is_empty() {
            pace.step("Opening loops", opened, wanted).await;
            let cell = dead_ends.swap_remove(stream.below(dead_ends.len()));
            if passages.exits(cell).len() > 1 {
                continue;
            }
            let walls = passages.grid.links_where(cell, |link| {
                !passages.open.contains(link.edge) && !passages.exits(link.to).is_empty()
            });
            if let Some(wall) = stream.pick(&walls) {
                // There may be a dead end on each side of the wall.
                opened += 1 + usize::from(passages.exits(wall.to).len() == 1);
                passages.open.insert(wall.edge);
            }
        }
    }
}

impl TryFrom<usize> for Loops {
    type Error = Invalid;

    fn try_from(percent: usize) -> Result<Self, Invalid> {
        within(NOUN, percent, 0..=100).map(Self)
    }
}

impl FromStr for Loops {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        whole_number(NOUN, text.trim().trim_end_matches('%'), 0..=100).map(Self)
    }
}

impl fmt::Display for Loops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
