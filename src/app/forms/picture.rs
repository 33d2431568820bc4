//! The picture's settings. The fields keep what was typed, and the link the last that made sense.

use super::{Form, MazeEdit, MazeForm};
use crate::Invalid;
use crate::app::link::PictureLink;
use crate::choice::Choice;
use crate::maze::{Level, MazeSpec, Shape};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureForm {
    pub maze: MazeForm,
    pub scale: String,
    pub link: PictureLink,
    /// The maze as it was last typed or linked. Levels start from it, and so lead back to it.
    typed: MazeSpec,
    /// The maze before any shape was chosen. Shapes start from it likewise.
    unshaped: MazeSpec,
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
        let (maze, scale) = (MazeForm::of(&link.spec), link.style.scale.to_string());
        Self { maze, scale, typed: link.spec.clone(), unshaped: link.spec.clone(), link }
    }

    /// The level whose preset the maze is, if any.
    pub fn level(&self) -> Option<Level> {
        Level::of_preset(&self.link.spec)
    }

    pub fn scale_problem(&self) -> Option<Invalid> {
        self.link.style.with_scale(&self.scale).err()
    }

    /// A field is refused, so the maze on show is an older one.
    pub fn is_refused(&self) -> bool {
        self.maze.spec().is_err() || self.scale_problem().is_some()
    }

    /// Why the seed is not the one that was asked for.
    pub fn seed_remark(&self) -> Option<String> {
        let (asked, used) = (&self.typed.seed, &self.link.spec.seed);
        let level = Level::of_preset(&self.unshaped).filter(|_| asked != used)?.label();
        Some(format!("Seed {asked} does not rate as {level}, so this is seed {used}."))
    }

    fn choose_level(&mut self, level: Level) {
        let (seed, shape) = (&self.typed.seed, self.maze.shape);
        let is_typed = level.preset(seed.clone(), shape) == self.typed;
        self.unshaped = if is_typed { self.typed.clone() } else { level.spec_from(seed, shape) };
        self.maze = MazeForm::of(&self.unshaped);
    }

    /// The seed always stays.
    fn choose_shape(&mut self, shape: Shape) {
        self.maze = MazeForm::of(&self.unshaped);
        match Level::of_preset(&self.unshaped) {
            Some(level) => {
                self.maze = MazeForm::of(&level.preset(self.unshaped.seed.clone(), shape))
            }
            None => self.maze.edit(MazeEdit::Shape(shape)),
        }
    }
}

impl Form for PictureForm {
    type Edit = PictureEdit;

    fn edit(&mut self, edit: PictureEdit) {
        match edit {
            PictureEdit::Maze(edit) => {
                self.maze.edit(edit);
                if let Ok(spec) = self.maze.spec() {
                    (self.typed, self.unshaped) = (spec.clone(), spec);
                }
            }
            PictureEdit::Level(level) => self.choose_level(level),
            // A size that one shape refuses may suit another.
            PictureEdit::Shape(shape) if self.maze.spec().is_err() => {
                self.edit(PictureEdit::Maze(MazeEdit::Shape(shape)));
            }
            PictureEdit::Shape(shape) => self.choose_shape(shape),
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
    fn shapes_keep_the_seed_and_lead_back_to_the_same_maze() {
        for address in ["/maze/ava/11/11", "/maze/ava/20/28", "/maze/ava/14/14"] {
            let mut form = after(address, []);
            for shape in [Shape::Triangle, Shape::Circle, Shape::Hexagon, Shape::Square] {
                form.edit(PictureEdit::Shape(shape));
                assert_eq!(form.maze.seed, "ava");
            }
            assert_eq!(form.link.address(), address);
        }
    }

    #[test]
    fn a_level_that_needs_another_seed_says_so_and_leads_back() {
        let mut remarks = 0;
        for address in (0..30).map(|seed| format!("/maze/{seed}/11/11")) {
            let mut form = after(&address, [PictureEdit::Level(Level::First)]);
            assert_eq!(form.seed_remark().is_some(), form.link.spec.seed != form.typed.seed);
            remarks += form.seed_remark().iter().len();
            form.edit(PictureEdit::Level(Level::Easy));
            assert_eq!((form.link.address(), form.seed_remark()), (address, None));
        }
        assert!(remarks > 0);
    }

    #[test]
    fn a_preset_keeps_its_level_in_another_shape() {
        let edits = [PictureEdit::Level(Level::Hard), PictureEdit::Shape(Shape::Circle)];
        let form = after("/maze/42/4/3", edits);
        assert_eq!((form.level(), form.link.spec.size.shape()), (Some(Level::Hard), Shape::Circle));
    }
}
