//! Forms. Each keeps what was typed, right or wrong, and says what it would make.

mod dungeon;
mod exercise;
mod home;
mod maze;
mod outline;
mod picture;
#[cfg(test)]
mod picture_tests;
mod sizing;
mod stages;
mod worksheet;

pub(crate) use dungeon::{DungeonEdit, DungeonForm};
pub(crate) use exercise::{ExerciseEdit, ExerciseForm};
pub(crate) use home::{HomeEdit, HomeForm};
pub(crate) use maze::{MazeEdit, MazeForm};
pub(crate) use outline::{OutlineEdit, OutlineSource};
pub(crate) use picture::{PictureEdit, PictureForm};
pub(crate) use stages::StageEdit;
pub(crate) use worksheet::{FieldText, WorksheetEdit, WorksheetForm};

pub(crate) trait FormState: Clone + PartialEq + 'static {
    type Edit;

    fn edit(&mut self, edit: Self::Edit);
}
