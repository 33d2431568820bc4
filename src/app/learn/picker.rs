//! Choosing what to study: the example, an exercise, a grid, a dungeon or one's own graph.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Seed;
use crate::app::forms::{DungeonForm, ExerciseForm, MazeForm};
use crate::choice::Choice;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::lesson::{DEFAULT_GRID, Subject, VertexCount};
use crate::maze::{Algorithm, MazeSpec};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
pub(crate) enum SubjectSource {
    Example,
    Exercise,
    Grid,
    Dungeon,
    #[strum(message = "Your graph")]
    Own,
}

impl SubjectSource {
    pub(super) fn of(subject: &Subject) -> Self {
        match subject {
            Subject::Example => Self::Example,
            Subject::Exercise(_) => Self::Exercise,
            Subject::Grid(..) => Self::Grid,
            Subject::Dungeon(_) => Self::Dungeon,
            Subject::Own(_) => Self::Own,
        }
    }
}

impl Choice for SubjectSource {
    const NOUN: &'static str = "subject";
}

#[derive(Clone, PartialEq)]
pub(crate) struct SubjectPicker {
    pub source: SubjectSource,
    pub exercise: ExerciseForm,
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
            Subject::Exercise(spec) => {
                seed = spec.seed;
                vertices = spec.vertices;
            }
            Subject::Grid(own_seed, own_size) => {
                seed = own_seed;
                size = own_size;
            }
            Subject::Dungeon(spec) => {
                seed = spec.seed;
                rooms = spec.rooms;
            }
            Subject::Example | Subject::Own(_) => {}
        }
        Self {
            source: SubjectSource::of(subject),
            exercise: ExerciseForm { seed: seed.to_string(), vertices },
            grid: MazeForm::of(&MazeSpec { seed: seed.clone(), size, algorithm: Algorithm::Prim }),
            dungeon: DungeonForm::of(&DungeonSpec { seed, rooms }),
        }
    }

    /// The subject that is picked. It is `None` while a field is wrong, and for one's own graph,
    /// which comes from the editor.
    pub(super) fn subject(&self) -> Option<Subject> {
        match self.source {
            SubjectSource::Example => Some(Subject::Example),
            SubjectSource::Exercise => self.exercise.spec().ok().map(Subject::Exercise),
            SubjectSource::Grid => {
                self.grid.spec().ok().map(|spec| Subject::Grid(spec.seed, spec.size))
            }
            SubjectSource::Dungeon => self.dungeon.spec().ok().map(Subject::Dungeon),
            SubjectSource::Own => None,
        }
    }
}
