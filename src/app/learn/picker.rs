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
        let (mut size, mut rooms) = (DEFAULT_GRID, RoomCount::default());
        let (source, seed) = match subject {
            Subject::Example => (Source::Example, spare_seed),
            Subject::Grid(seed, own_size) => {
                size = *own_size;
                (Source::Grid, seed.clone())
            }
            Subject::Dungeon(spec) => {
                rooms = spec.rooms;
                (Source::Dungeon, spec.seed.clone())
            }
            Subject::Own(_) => (Source::Own, spare_seed),
        };
        Self {
            source,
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
