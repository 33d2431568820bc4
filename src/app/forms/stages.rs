//! The settings that the picture and the worksheet share.

use crate::maze::{Ends, Loops, Marks, Stages, Style};

pub(crate) enum StageEdit {
    Loops(usize),
    Ends(Ends),
    Marks(Marks),
    Wall(usize),
}

impl StageEdit {
    pub(super) fn apply(self, stages: &mut Stages, look: &mut Style) {
        match self {
            Self::Loops(percent) => stages.loops = Loops::try_from(percent).unwrap_or(stages.loops),
            Self::Ends(ends) => stages.ends = ends,
            Self::Marks(marks) => look.marks = marks,
            Self::Wall(percent) => {
                look.wall = percent.clamp(*Style::WALLS.start(), *Style::WALLS.end())
            }
        }
    }
}
