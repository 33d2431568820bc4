//! The picture's settings. The fields keep what was typed, and the link the last that made sense.

use super::outline::{DrawLetters, OutlineEdit, OutlineForm, Source};
use super::{Form, MazeEdit, MazeForm, StageEdit};
use crate::app::link::PictureLink;
use crate::choice::Choice;
use crate::maze::outline::{Mask, Mending, Stencil};
use crate::maze::{Level, MazeSpec, Outline, Shape, Size, Stages};
use crate::{Invalid, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureForm {
    pub maze: MazeForm,
    pub outline: OutlineForm,
    pub stages: Stages,
    pub scale: String,
    pub link: PictureLink,
    /// What was done to make the outline one maze, or why it cannot be one.
    pub mending: Result<Mending, Invalid>,
    /// The size that the outline was last cut for. Another device's font may differ, so letters
    /// are not cut again for nothing.
    cut_for: Option<Size>,
    /// The maze as it was last typed or linked. Levels start from it, and so lead back to it.
    typed: MazeSpec,
    /// The maze before any shape was chosen. Shapes start from it likewise.
    unshaped: MazeSpec,
    /// The size before any outline was chosen, to go back to, unless another has been asked for.
    uncut: Option<Size>,
}

pub(crate) enum PictureEdit {
    Maze(MazeEdit),
    Level(Level),
    Shape(Shape),
    Outline(OutlineEdit),
    StartPainting,
    StopPainting,
    Stage(StageEdit),
    Scale(String),
    Solution(bool),
    Distances(bool),
}

impl PictureForm {
    pub fn of(link: PictureLink, draw: DrawLetters) -> Self {
        let (spec, stages) = (link.plan.spec(), link.plan.stages().clone());
        Self {
            maze: MazeForm::of(spec),
            outline: OutlineForm::of(stages.outline.as_ref(), &link.text, draw),
            stages,
            scale: link.style.scale.to_string(),
            mending: Ok(Mending::default()),
            cut_for: Some(spec.size),
            typed: spec.clone(),
            unshaped: spec.clone(),
            uncut: None,
            link,
        }
    }

    /// The level whose preset the maze is, if any.
    pub fn level(&self) -> Option<Level> {
        let spec = self.link.plan.spec();
        if !self.outline.is_made_to_measure() {
            return self.level_of(spec);
        }
        Level::ALL.iter().copied().find(|level| level.stroke_cells() == self.outline.thickness)
    }

    fn level_of(&self, spec: &MazeSpec) -> Option<Level> {
        let is_preset = |&level: &Level| self.preset(level, &spec.seed, spec.size.shape()) == *spec;
        Level::ALL.iter().copied().find(is_preset)
    }

    fn preset(&self, level: Level, seed: &Seed, shape: Shape) -> MazeSpec {
        let preset =
            level.sized_preset(seed.clone(), shape, self.outline.source != Source::Nothing);
        let fitting = |extent| Size::in_proportion(extent, shape, level.outline_cells());
        MazeSpec { size: self.outline.proportions().map_or(preset.size, fitting), ..preset }
    }

    pub fn scale_problem(&self) -> Option<Invalid> {
        self.link.style.with_scale(&self.scale).err()
    }

    /// A field is refused, so the maze on show is an older one.
    pub fn is_refused(&self) -> bool {
        self.maze.spec().is_err() || self.scale_problem().is_some() || self.mending.is_err()
    }

    /// Why the seed is not the one that was asked for.
    pub fn seed_remark(&self) -> Option<String> {
        let (asked, used) = (&self.typed.seed, &self.link.plan.spec().seed);
        let level = self.level_of(&self.unshaped).filter(|_| asked != used)?.label();
        Some(format!("Seed {asked} does not rate as {level}, so this is seed {used}."))
    }

    /// What painting starts from: the outline on show, or with none, the last painting or a blank.
    pub fn stencil(&self) -> Stencil {
        let (shown, painting) = (self.link.plan.spec().size, self.outline.painting());
        let outline = self.link.plan.stages().outline.as_ref();
        let size = match shown {
            _ if Mask::check(shown).is_ok() && (outline.is_some() || painting.is_some()) => shown,
            _ => Level::Medium.sized_preset(0.into(), rows_like(shown.shape()), true).size,
        };
        match (self.outline.source, outline, painting) {
            (Source::Painting, _, Some(painting)) => painting
                .resized(self.maze.size().filter(|&it| Mask::check(it).is_ok()).unwrap_or(size)),
            (_, Some(outline), _) => outline.stencil(size),
            (_, None, Some(painting)) => painting.clone(),
            (_, None, None) => Stencil::blank(size),
        }
    }

    fn choose_level(&mut self, level: Level) {
        let (seed, shape) = (&self.typed.seed, self.maze.shape);
        let preset = self.preset(level, seed, shape);
        let is_plain =
            self.outline.source == Source::Nothing && self.stages.loops == Default::default();
        self.unshaped =
            if is_plain && preset != self.typed { level.spec_from(seed, shape) } else { preset };
        self.maze = MazeForm::of(&self.unshaped);
        if std::mem::replace(&mut self.outline.thickness, level.stroke_cells())
            != level.stroke_cells()
        {
            self.cut_for = None;
        }
    }

    /// The seed always stays.
    fn choose_shape(&mut self, shape: Shape) {
        if shape == Shape::Circle {
            self.edit_outline(OutlineEdit::Choose(Source::Nothing));
        }
        // A size that one shape refuses may suit another.
        if self.maze.spec().is_err() {
            return self.edit_maze(MazeEdit::Shape(shape));
        }
        self.maze = MazeForm::of(&self.unshaped);
        match self.level_of(&self.unshaped) {
            Some(level) => {
                self.maze = MazeForm::of(&self.preset(level, &self.unshaped.seed, shape))
            }
            None if self.outline.source == Source::Nothing => {
                self.maze.edit(MazeEdit::Shape(shape))
            }
            None => self.maze.edit(MazeEdit::Size(self.unshaped.size.in_shape(shape))),
        }
    }

    fn edit_maze(&mut self, edit: MazeEdit) {
        self.maze.edit(edit);
        if let Ok(spec) = self.maze.spec() {
            (self.typed, self.unshaped) = (spec.clone(), spec);
        }
    }

    /// The size follows: a level stays that level, and any other size stays if it will do.
    fn edit_outline(&mut self, edit: OutlineEdit) {
        let (was, level) = (self.outline.source, self.level());
        let is_new_picture = matches!(edit, OutlineEdit::Picture(_));
        let is_stroke = matches!(edit, OutlineEdit::Paint(_) | OutlineEdit::UndoPaint);
        self.outline.edit(edit);
        self.cut_for = None;

        let source = self.outline.source;
        if was == Source::Nothing {
            self.uncut = self.maze.size();
        }
        let shape =
            if source == Source::Nothing { self.maze.shape } else { rows_like(self.maze.shape) };
        let will_do = |size: Size| match source {
            Source::Nothing => true,
            Source::Figure(_) => size.shape() == shape && size.width().min(size.height()) >= 20,
            _ => false,
        };
        let size = match (self.outline.painting(), self.uncut, level) {
            (Some(painting), ..) if is_stroke => painting.size,
            _ if source == was && !is_new_picture => return,
            (_, Some(uncut), _) if source == Source::Nothing => uncut,
            // A picture needs more cells than a figure to be recognised.
            _ if source == Source::Picture => {
                self.preset(Level::Hard, &self.typed.seed, shape).size
            }
            (.., Some(level)) => self.preset(level, &self.typed.seed, shape).size,
            _ => self
                .maze
                .size()
                .filter(|&size| will_do(size))
                .unwrap_or_else(|| self.preset(Level::Medium, &self.typed.seed, shape).size),
        };
        self.edit_maze(MazeEdit::Size(size));
    }

    fn update_link(&mut self, spec: MazeSpec) {
        if self.cut_for.replace(spec.size) != Some(spec.size) {
            self.stages.ends = self.stages.ends.unpicked();
            self.mending = self.outline.cut(spec.size).map(|(outline, mending)| {
                self.stages.outline = outline;
                let text =
                    if self.outline.source == Source::Text { self.outline.text.trim() } else { "" };
                self.link.text = text.to_owned();
                mending
            });
        }
        if self.mending.is_ok() {
            let size = self.stages.outline.as_ref().and_then(Outline::size).unwrap_or(spec.size);
            match (MazeSpec { size, ..spec }).with(self.stages.clone()) {
                Ok(plan) => self.link.plan = plan,
                Err(problem) => self.mending = Err(problem),
            }
        }
    }
}

/// An outline needs a shape with rows.
fn rows_like(shape: Shape) -> Shape {
    if shape == Shape::Circle { Shape::Square } else { shape }
}

impl Form for PictureForm {
    type Edit = PictureEdit;

    fn edit(&mut self, edit: PictureEdit) {
        use MazeEdit::{Height, Width};
        if let PictureEdit::Level(_)
        | PictureEdit::Shape(_)
        | PictureEdit::Maze(Width(_) | Height(_)) = edit
        {
            self.uncut = None;
        }
        match edit {
            PictureEdit::Maze(edit) => self.edit_maze(edit),
            PictureEdit::Level(level) => self.choose_level(level),
            PictureEdit::Shape(shape) => self.choose_shape(shape),
            PictureEdit::Outline(edit) => self.edit_outline(edit),
            PictureEdit::StartPainting => self.edit_outline(OutlineEdit::Paint(self.stencil())),
            PictureEdit::StopPainting if self.stencil().cells.is_clear() => {
                self.edit_outline(OutlineEdit::Choose(Source::Nothing))
            }
            PictureEdit::StopPainting => {}
            PictureEdit::Stage(edit) => edit.apply(&mut self.stages, &mut self.link.style),
            PictureEdit::Scale(text) => self.scale = text,
            PictureEdit::Solution(is_shown) => self.link.style.solution = is_shown,
            PictureEdit::Distances(are_shown) => self.link.style.distances = are_shown,
        }
        if let Ok(spec) = self.maze.spec() {
            self.update_link(spec);
        }
        if let Ok(style) = self.link.style.with_scale(&self.scale) {
            self.link.style = style;
        }
    }
}
