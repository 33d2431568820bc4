//! Choosing what to study: the example, an exercise, a grid, a dungeon or one's own graph.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Seed;
use crate::app::forms::{DungeonForm, MazeForm, PracticeForm};
use crate::choice::Choice;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::lesson::{DEFAULT_GRID, Subject, VertexCount};
use crate::maze::{Algorithm, MazeSpec};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
pub(crate) enum Source {
    Example,
    Exercise,
    Grid,
    Dungeon,
    #[strum(message = "Your graph")]
    Own,
}

impl Source {
    pub(super) fn of(subject: &Subject) -> Self {
        match subject {
            Subject::Example => Self::Example,
            Subject::Practice(_) => Self::Exercise,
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
    pub practice: PracticeForm,
    pub grid: MazeForm,
    pub dungeon: DungeonForm,
}

impl SubjectPicker {
    pub(super) fn on(subject: &Subject, spare_seed: Seed) -> Self {
        let mut size = DEFAULT_GRID;
        let mut rooms = RoomCount::default();
        let mut seed = spare_seed;
        let mut vertices = VertexCount::default();
        match subject.clone() {
            Subject::Practice(spec) => (seed, vertices) = (spec.seed, spec.vertices),
            Subject::Grid(own_seed, own_size) => (seed, size) = (own_seed, own_size),
            Subject::Dungeon(spec) => (seed, rooms) = (spec.seed, spec.rooms),
            Subject::Example | Subject::Own(_) => {}
        }
        Self {
            source: Source::of(subject),
            practice: PracticeForm { seed: seed.to_string(), vertices },
            grid: MazeForm::of(&MazeSpec { seed: seed.clone(), size, algorithm: Algorithm::Prim }),
            dungeon: DungeonForm::of(&DungeonSpec { seed, rooms }),
        }
    }

    /// `None` while a field is wrong, and for one's own graph, which comes from the editor.
    pub(super) fn subject(&self) -> Option<Subject> {
        match self.source {
            Source::Example => Some(Subject::Example),
            Source::Exercise => self.practice.spec().ok().map(Subject::Practice),
            Source::Grid => self.grid.spec().ok().map(|spec| Subject::Grid(spec.seed, spec.size)),
            Source::Dungeon => self.dungeon.spec().ok().map(Subject::Dungeon),
            Source::Own => None,
        }
    }
}
