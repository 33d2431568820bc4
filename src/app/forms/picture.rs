//! The picture's settings. The fields keep what was typed, and the link the last that made sense.

use super::{Form, MazeEdit, MazeForm};
use crate::Invalid;
use crate::app::link::PictureLink;
use crate::maze::{Level, Shape};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureForm {
    pub maze: MazeForm,
    pub scale: String,
    pub link: PictureLink,
}

pub(crate) enum PictureEdit {
    Maze(MazeEdit),
    Level(Level),
    Shape(Shape),
    Scale(String),
    Solution(bool),
    Distances(bool),
}

impl PictureForm {
    pub fn of(link: PictureLink) -> Self {
        Self { maze: MazeForm::of(&link.spec), scale: link.style.scale.to_string(), link }
    }

    /// The level whose preset the maze is, if any.
    pub fn level(&self) -> Option<Level> {
        Level::of_preset(&self.link.spec)
    }

    pub fn scale_problem(&self) -> Option<Invalid> {
        self.link.style.with_scale(&self.scale).err()
    }

    fn take_preset(&mut self, level: Level, shape: Shape) {
        self.maze = MazeForm::of(&level.spec_from(&self.link.spec.seed, shape));
    }
}

impl Form for PictureForm {
    type Edit = PictureEdit;

    fn edit(&mut self, edit: PictureEdit) {
        match edit {
            PictureEdit::Maze(edit) => self.maze.edit(edit),
            PictureEdit::Level(level) => self.take_preset(level, self.maze.shape),
            PictureEdit::Shape(shape) => match self.level() {
                Some(level) => self.take_preset(level, shape),
                None => self.maze.edit(MazeEdit::Shape(shape)),
            },
            PictureEdit::Scale(text) => self.scale = text,
            PictureEdit::Solution(is_shown) => self.link.style.solution = is_shown,
            PictureEdit::Distances(are_shown) => self.link.style.distances = are_shown,
        }
        if let Ok(spec) = self.maze.spec() {
            self.link.spec = spec;
        }
        if let Ok(style) = self.link.style.with_scale(&self.scale) {
            self.link.style = style;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::link::{self, PageLink};

    fn after(address: &str, edits: impl IntoIterator<Item = PictureEdit>) -> PictureForm {
        let mut form = PictureForm::of(link::read(address, 0.into()).unwrap().link);
        edits.into_iter().for_each(|edit| form.edit(edit));
        form
    }

    #[test]
    fn a_refused_field_keeps_its_text_and_leaves_the_picture_as_it_was() {
        let edits = [
            PictureEdit::Maze(MazeEdit::Width("8".into())),
            PictureEdit::Maze(MazeEdit::Height("0".into())),
            PictureEdit::Scale("big".into()),
            PictureEdit::Solution(true),
        ];
        let form = after("/maze/42/4/3", edits);
        assert_eq!(form.link.address(), "/maze/42/8/3?solution=1");
        assert_eq!((form.maze.height.as_str(), form.scale_problem().is_some()), ("0", true));
    }

    #[test]
    fn a_preset_keeps_its_level_in_another_shape() {
        let edits = [PictureEdit::Level(Level::Hard), PictureEdit::Shape(Shape::Circle)];
        let form = after("/maze/42/4/3", edits);
        assert_eq!((form.level(), form.link.spec.size.shape()), (Some(Level::Hard), Shape::Circle));
    }
}
