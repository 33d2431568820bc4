//! The picture's settings. Each field keeps what was typed, and the link keeps the last value that
//! made sense.

use super::maze::MazeProblems;
use super::outline::{DrawLetters, OutlineEdit, OutlineForm, OutlineSource};
use super::sizing::{Sizing, level_of};
use super::{FormState, MazeEdit, MazeForm, StageEdit};
use crate::Invalid;
use crate::app::link::{PictureLink, PictureStart};
use crate::choice::Choice;
use crate::maze::outline::lettering::Lettering;
use crate::maze::outline::silhouette::remark_on_tracing;
use crate::maze::outline::{BuiltInOutline, Mask, Mending, Stencil};
use crate::maze::{
    Algorithm, Difficulty, Ends, Level, Loops, MazePlan, MazeSpec, Outline, Shape, Size, Stages,
};
use crate::print::Paper;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureForm {
    sizing: Sizing,
    pub outline: OutlineForm,
    pub stages: Stages,
    pub scale: String,
    pub link: PictureLink,
    /// What was done to make the outline one maze, or why it cannot be one.
    pub mending: Result<Mending, Invalid>,
    /// The size that the outline was last cut for. Another device's font may differ, so letters
    /// are not cut again for nothing.
    cut_for: Option<Size>,
    /// Whether the last edit took the outline off, by choosing a circle.
    has_lost_outline: bool,
}

pub(crate) enum PictureEdit {
    Maze(MazeEdit),
    /// Goes from solving to designing, or back.
    Design(bool),
    Reveal(bool),
    Level(Level),
    Shape(Shape),
    Outline(OutlineEdit),
    StartPainting,
    StopPainting,
    Stage(StageEdit),
    Scale(String),
    Paper(Paper),
    Solution(bool),
    Distances(bool),
}

impl PictureForm {
    pub fn of(link: PictureLink, draw: DrawLetters) -> Self {
        let spec = link.plan.spec();
        let stages = link.plan.stages().clone();
        let start = link.start;
        let mut form = Self {
            sizing: Sizing::of(spec),
            outline: OutlineForm::of(stages.outline.as_ref(), &link.text, draw),
            stages,
            scale: link.style.scale.to_string(),
            mending: Ok(Mending::default()),
            cut_for: Some(spec.size),
            has_lost_outline: false,
            link,
        };
        if start == PictureStart::HiddenName {
            form.edit(PictureEdit::Reveal(true));
        }
        if matches!(start, PictureStart::Name | PictureStart::HiddenName) {
            form.edit(PictureEdit::Design(true));
            form.edit(PictureEdit::Outline(OutlineEdit::Choose(OutlineSource::Text)));
        }
        form
    }

    pub fn maze(&self) -> &MazeForm {
        &self.sizing.fields
    }

    pub fn is_designing(&self) -> bool {
        self.link.start != PictureStart::Solve
    }

    /// The level whose preset the maze is, if any. A hidden picture has no choice of generator.
    pub fn level(&self) -> Option<Level> {
        let spec = self.maze().spec().ok()?;
        let algorithms = if self.stages.is_hidden { Algorithm::ALL } else { &[spec.algorithm] };
        algorithms
            .iter()
            .find_map(|&algorithm| level_of(&MazeSpec { algorithm, ..spec.clone() }, &self.outline))
    }

    /// How the maze rates, and why if that is not the level that is pressed.
    pub fn rating_sentence(&self, measured: Difficulty) -> String {
        let rating = Level::describe(measured);
        match self.level() {
            Some(level) if level != Level::of(measured) && !self.outline.is_sized_by_text() => {
                let level = level.label();
                format!(
                    "{rating} It has the size for {level}, but its outline, loops or seed change how hard it is."
                )
            }
            _ => rating,
        }
    }

    pub fn scale_problem(&self) -> Option<Invalid> {
        self.link.style.with_scale(&self.scale).err()
    }

    /// Why a field is refused, if one is. The maze on show is then an older one.
    pub fn problem(&self) -> Option<Invalid> {
        let MazeProblems { seed, width, height } = self.maze().spec().err().unwrap_or_default();
        width.or(height).or(seed).or(self.scale_problem()).or(self.mending.clone().err())
    }

    pub fn seed_remark(&self) -> Option<String> {
        self.sizing.seed_remark(&self.link.plan.spec().seed, &self.outline)
    }

    pub fn outline_remark(&self) -> Option<String> {
        if self.has_lost_outline {
            return Some("A circle cannot have an outline, so it was taken off.".to_owned());
        }
        if self.stages.is_hidden
            && self.stages.outline.is_none()
            && self.outline.chosen == OutlineSource::Nothing
        {
            return Some("Choose a figure, a name or a picture to hide.".to_owned());
        }
        let mending = *self.mending.as_ref().ok()?;
        match self.stages.outline.as_ref()?.mask() {
            Some(mask) if self.outline.source == OutlineSource::Picture => {
                remark_on_tracing(mask, mending)
            }
            _ => mending.remark(),
        }
    }

    /// What is painted on: the outline on show, or with none, the last painting or a blank.
    pub fn stencil(&self) -> Stencil {
        let can_be_painted = |size: &Size| Mask::check(*size).is_ok();
        let usual = Level::Medium.sized_preset(0.into(), self.maze().shape.with_rows(), true).size;
        let shown = Some(self.link.plan.spec().size).filter(can_be_painted);
        match (&self.link.plan.stages().outline, self.outline.painting()) {
            (_, Some(painting)) if self.outline.source == OutlineSource::Painting => {
                painting.resized(self.maze().size().filter(can_be_painted).unwrap_or(painting.size))
            }
            (Some(outline), _) => outline.stencil(shown.unwrap_or(usual)),
            (None, Some(painting)) => painting.clone(),
            (None, None) => Stencil::blank(usual),
        }
    }

    fn choose_level(&mut self, level: Level) {
        let plan_of = |spec: MazeSpec| {
            let (outline, _) = self.outline.cut(spec.size).ok()?;
            plan_with(
                spec,
                Stages { outline, ends: self.stages.ends.unpicked(), ..self.stages.clone() },
            )
            .ok()
        };
        self.sizing.choose_level(level, &self.outline, plan_of);
    }

    /// Thin letters make a hidden name of a size that fits a phone or a sheet.
    fn hide_picture(&mut self, is_hidden: bool) {
        self.stages.is_hidden = is_hidden;
        if is_hidden {
            self.choose_shape(Shape::Square);
            self.outline.edit(OutlineEdit::Thickness(*Lettering::THICKNESSES.start()));
            if self.outline.is_sized_by_text() {
                self.cut_for = None;
            }
        }
    }

    fn choose_shape(&mut self, shape: Shape) {
        if shape == Shape::Circle {
            self.has_lost_outline = self.outline.source != OutlineSource::Nothing;
            self.edit_outline(OutlineEdit::Choose(OutlineSource::Nothing));
        }
        self.sizing.choose_shape(shape, &self.outline);
    }

    fn edit_outline(&mut self, edit: OutlineEdit) {
        let was = self.outline.source;
        let level = self.level();
        let brings_a_size = matches!(
            edit,
            OutlineEdit::Picture(_) | OutlineEdit::Paint(_) | OutlineEdit::UndoPaint
        );
        self.outline.edit(edit);
        self.cut_for = None;
        if was == OutlineSource::Nothing {
            self.sizing.remember_size();
        }
        if brings_a_size || self.outline.source != was {
            self.sizing.fit_outline(&self.outline, level);
        }
    }

    fn cut(&mut self, size: Size) {
        self.cut_for = Some(size);
        self.stages.ends = self.stages.ends.unpicked();
        match self.outline.cut(size) {
            Ok((outline, mending)) => {
                let is_text = self.outline.source == OutlineSource::Text;
                let text = if is_text { self.outline.text.trim() } else { "" };
                self.link.text = text.to_owned();
                self.stages.outline = outline;
                self.mending = Ok(mending);
            }
            Err(problem) => self.mending = Err(problem),
        }
    }

    fn update_plan(&mut self, spec: MazeSpec) {
        if self.cut_for != Some(spec.size) {
            self.cut(spec.size);
        }
        if self.mending.is_ok() {
            match plan_with(spec, self.stages.clone()) {
                Ok(plan) => self.link.plan = plan,
                Err(problem) => self.mending = Err(problem),
            }
        }
    }
}

/// Sets aside what a hidden picture cannot have, so that it all comes back with the plain outline.
fn plan_with(spec: MazeSpec, mut stages: Stages) -> Result<MazePlan, Invalid> {
    stages.is_hidden &= stages.outline.is_some();
    if stages.is_hidden {
        stages = Stages { loops: Loops::NONE, ends: Ends::default(), ..stages };
    }
    let size = stages.outline.as_ref().and_then(Outline::size).unwrap_or(spec.size);
    MazeSpec { size, algorithm: stages.algorithm_or(spec.algorithm), ..spec }.with(stages)
}

impl FormState for PictureForm {
    type Edit = PictureEdit;

    fn edit(&mut self, edit: PictureEdit) {
        self.has_lost_outline = false;
        match edit {
            PictureEdit::Maze(edit) => self.sizing.edit(edit),
            PictureEdit::Design(true) => self.link.start = PictureStart::Design,
            PictureEdit::Design(false) => self.link.start = PictureStart::Solve,
            PictureEdit::Reveal(is_hidden) => self.hide_picture(is_hidden),
            PictureEdit::Level(level) => self.choose_level(level),
            PictureEdit::Shape(shape) => self.choose_shape(shape),
            PictureEdit::Outline(edit) => self.edit_outline(edit),
            PictureEdit::StartPainting => self.edit_outline(OutlineEdit::Paint(self.stencil())),
            PictureEdit::StopPainting if self.stencil().cells.is_clear() => {
                self.edit_outline(OutlineEdit::Choose(OutlineSource::Nothing));
            }
            // A figure that has not been changed keeps its curve.
            PictureEdit::StopPainting => {
                if let Some(figure) = BuiltInOutline::with_cells(&self.stencil()) {
                    self.edit_outline(OutlineEdit::Choose(OutlineSource::Figure(figure)));
                }
            }
            PictureEdit::Stage(edit) => edit.apply(&mut self.stages, &mut self.link.style),
            PictureEdit::Scale(text) => self.scale = text,
            PictureEdit::Paper(paper) => self.link.paper = paper,
            PictureEdit::Solution(is_shown) => self.link.style.solution = is_shown,
            PictureEdit::Distances(are_shown) => self.link.style.distances = are_shown,
        }
        if let Ok(spec) = self.maze().spec() {
            self.update_plan(spec);
        }
        if let Ok(style) = self.link.style.with_scale(&self.scale) {
            self.link.style = style;
        }
    }
}
