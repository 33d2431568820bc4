//! Choosing what to study: the example, a grid, a dungeon or one's own graph.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Seed;
use crate::app::forms::{DungeonForm, MazeForm};
use crate::choice::Choice;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::lesson::{DEFAULT_GRID, Subject};
use crate::maze::{Algorithm, MazeSpec};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
pub(crate) enum Source {
    Example,
    Grid,
    Dungeon,
    #[strum(message = "Your graph")]
    Own,
}

impl Source {
    pub(super) fn of(subject: &Subject) -> Self {
        match subject {
            Subject::Example => Self::Example,
            Subject::Grid(..) => Self::Grid,
            Subject::Dungeon(_) => Self::Dungeon,
            Subject::Own(_) => Self::Own,
        }
    }
}

impl Choice for Source {
    const PART: &'static str = "subject";
}

pub(crate) struct SubjectPicker {
    pub source: Source,
    pub grid: MazeForm,
    pub dungeon: DungeonForm,
}

impl SubjectPicker {
    pub(super) fn on(subject: &Subject, spare_seed: Seed) -> Self {
        let (seed, size, rooms) = match subject {
            Subject::Grid(seed, size) => (seed.clone(), *size, RoomCount::default()),
            Subject::Dungeon(spec) => (spec.seed.clone(), DEFAULT_GRID, spec.rooms),
            _ => (spare_seed, DEFAULT_GRID, RoomCount::default()),
        };
        Self {
            source: Source::of(subject),
            grid: MazeForm::of(&MazeSpec { seed: seed.clone(), size, algorithm: Algorithm::Prim }),
            dungeon: DungeonForm::of(&DungeonSpec { seed, rooms }),
        }
    }

    /// `None` while a field is wrong, and for one's own graph, which comes from the editor.
    pub(super) fn subject(&self) -> Option<Subject> {
        match self.source {
            Source::Example => Some(Subject::Example),
            Source::Grid => self.grid.spec().ok().map(|spec| Subject::Grid(spec.seed, spec.size)),
            Source::Dungeon => self.dungeon.spec().ok().map(Subject::Dungeon),
            Source::Own => None,
        }
    }
}
