//! The picture's seed, size and generator, as its level, its shape and its outline decide them.
//! Whatever is tried, going back gives the maze that was there before.

use super::outline::{OutlineForm, OutlineSource};
use super::{FormState, MazeEdit, MazeForm};
use crate::Seed;
use crate::choice::Choice;
use crate::maze::{Level, MazePlan, MazeSpec, Shape, Size};

/// On fewer cells each way, a figure is hard to recognise.
const ROOM_FOR_A_FIGURE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sizing {
    pub fields: MazeForm,
    /// The maze as it was last typed or linked. Levels start from it.
    typed: MazeSpec,
    /// The maze before any shape was chosen. Shapes start from it.
    before_shape: MazeSpec,
    /// The size before any outline was chosen, unless another has been asked for since.
    size_before_outline: Option<Size>,
}

impl Sizing {
    pub fn of(spec: &MazeSpec) -> Self {
        Self {
            fields: MazeForm::of(spec),
            typed: spec.clone(),
            before_shape: spec.clone(),
            size_before_outline: None,
        }
    }

    /// Why the seed is not the one that was asked for.
    pub fn seed_remark(&self, used: &Seed, outline: &OutlineForm) -> Option<String> {
        let asked = &self.typed.seed;
        if asked == used {
            return None;
        }
        let level = level_of(&self.before_shape, outline)?.label();
        Some(format!("Seed {asked} does not rate as {level}, so this is seed {used}."))
    }

    pub fn edit(&mut self, edit: MazeEdit) {
        if matches!(edit, MazeEdit::Width(_) | MazeEdit::Height(_)) {
            self.size_before_outline = None;
        }
        self.fields.edit(edit);
        if let Ok(spec) = self.fields.spec() {
            self.typed = spec.clone();
            self.before_shape = spec;
        }
    }

    /// Takes a level's preset, with another seed if this one does not rate as that level. `plan_of`
    /// adds the stages to a spec.
    pub fn choose_level(
        &mut self,
        level: Level,
        outline: &OutlineForm,
        plan_of: impl Fn(MazeSpec) -> Option<MazePlan>,
    ) {
        let seed = &self.typed.seed;
        let preset = preset(level, seed, self.fields.shape, outline);
        let plan = if preset == self.typed { None } else { plan_of(preset.clone()) };
        let seed = plan.and_then(|plan| level.seed_for(&plan)).unwrap_or(seed.clone());
        self.before_shape = MazeSpec { seed, ..preset };
        self.fields = MazeForm::of(&self.before_shape);
        self.size_before_outline = None;
    }

    /// Changes the shape, and never the seed.
    pub fn choose_shape(&mut self, shape: Shape, outline: &OutlineForm) {
        self.size_before_outline = None;
        // A size that one shape refuses may suit another.
        if self.fields.spec().is_err() {
            self.edit(MazeEdit::Shape(shape));
            return;
        }
        let MazeSpec { seed, size, .. } = &self.before_shape;
        self.fields = MazeForm::of(&self.before_shape);
        self.fields.edit(match (level_of(&self.before_shape, outline), outline.source) {
            (Some(level), _) => MazeEdit::Size(preset(level, seed, shape, outline).size),
            (None, OutlineSource::Picture | OutlineSource::Painting) => {
                MazeEdit::Size(size.in_shape(shape))
            }
            (None, _) => MazeEdit::Shape(shape),
        });
    }

    /// Keeps the size that a maze has without an outline, to go back to.
    pub fn remember_size(&mut self) {
        self.size_before_outline = self.fields.size();
    }

    /// Fits the size to a new outline. A level stays that level, and any other size stays if it
    /// will do.
    pub fn fit_outline(&mut self, outline: &OutlineForm, level: Option<Level>) {
        let shape = self.fields.shape.with_rows();
        let at = |level| preset(level, &self.typed.seed, shape, outline).size;
        let own = self.fields.size().filter(|size| size.shape() == shape);
        let size = match outline.source {
            OutlineSource::Nothing => self.size_before_outline.or(level.map(at)),
            OutlineSource::Figure(_) => {
                let roomy = own.filter(|size| size.width().min(size.height()) >= ROOM_FOR_A_FIGURE);
                level.map(at).or(roomy).or(Some(at(Level::Medium)))
            }
            // A picture needs more cells than a figure to be recognised.
            OutlineSource::Picture => Some(at(Level::Hard)),
            OutlineSource::Painting => outline.painting().map(|painting| painting.size),
            OutlineSource::Text => own.or(Some(at(Level::Medium))),
        };
        if let Some(size) = size {
            self.edit(MazeEdit::Size(size));
        }
    }
}

/// The level whose preset this is, if any.
pub(super) fn level_of(spec: &MazeSpec, outline: &OutlineForm) -> Option<Level> {
    let is_preset = |&level: &Level| preset(level, &spec.seed, spec.size.shape(), outline) == *spec;
    Level::ALL.iter().copied().find(is_preset)
}

fn preset(level: Level, seed: &Seed, shape: Shape, outline: &OutlineForm) -> MazeSpec {
    let preset =
        level.sized_preset(seed.clone(), shape, matches!(outline.source, OutlineSource::Figure(_)));
    let fitting = |extent| Size::in_proportion(extent, shape, level.outline_cells());
    MazeSpec { size: outline.proportions().map_or(preset.size, fitting), ..preset }
}
