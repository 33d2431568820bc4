//! Which mazes a worksheet or a book has. Links depend on every number here.

use std::ops::RangeInclusive;

use crate::choice::Choice;
use crate::maze::outline::Figure;
use crate::maze::{Difficulty, Level, Maze, MazePlan, MazeSpec, Outline, Shape, Size, Stages};
use crate::whole_number::whole_number;
use crate::{ErrorKind, Invalid, Seed};

/// The turns that a mixture takes. A new shape or outline cannot join them without changing books.
const MIXED_SHAPES: [Shape; 4] = [Shape::Square, Shape::Hexagon, Shape::Triangle, Shape::Circle];
const MIXED_FIGURES: usize = 16;
/// How far a level's size may be stretched to reach a score, in per cent.
const STRETCH: RangeInclusive<usize> = 60..=125;
/// The first and the last level are open-ended, and a rising book is not.
const LOWEST_AIM: usize = 35;
const HIGHEST_AIM: usize = 1000;
/// A score is harder to hit than a level.
const TRIES_AT_A_SCORE: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub seed: Seed,
    pub count: usize,
    pub level: Level,
    /// Where the difficulty rises to, if it does.
    pub last_level: Option<Level>,
    pub shape: Shape,
    pub stages: Stages,
    /// In place of the shape.
    pub mixes_shapes: bool,
    /// In place of the stages' outline.
    pub mixes_outlines: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RatedMaze {
    pub maze: Maze,
    pub(crate) difficulty: Difficulty,
}

impl RatedMaze {
    fn of(maze: Maze) -> Self {
        Self { difficulty: Difficulty::of(&maze), maze }
    }

    pub fn level(&self) -> Level {
        Level::of(self.difficulty)
    }
}

impl Series {
    /// What links and flags give as the shape or the outline of a mixture.
    pub(crate) const MIXED: &str = "mixed";

    pub fn is_mixture(name: &str) -> bool {
        name.trim().eq_ignore_ascii_case(Self::MIXED)
    }

    pub fn new(seed: Seed, count: usize) -> Self {
        Self {
            seed,
            count,
            level: Level::default(),
            last_level: None,
            shape: Shape::default(),
            stages: Stages::default(),
            mixes_shapes: false,
            mixes_outlines: false,
        }
    }

    pub fn read_count(text: &str) -> Result<usize, Invalid> {
        whole_number("number of mazes", text, 1..=300)
    }

    /// The user's own outline has a size and a shape of its own.
    pub(crate) fn mask_size(&self) -> Option<Size> {
        self.stages.outline.as_ref().and_then(Outline::size)
    }

    pub(crate) fn has_outline(&self) -> bool {
        self.mixes_outlines || self.stages.outline.is_some()
    }

    fn falls(&self) -> bool {
        self.last_level.is_some_and(|last| last < self.level)
    }

    /// Refuses what does not go together.
    pub fn check(&self) -> Result<(), Invalid> {
        let refusal = |why: &str| Err(ErrorKind::Unsupported.because(why));
        if self.falls() {
            let level = self.level.name();
            return refusal(&format!(
                "The difficulty can only rise, so it must end at {level} or above."
            ));
        }
        if self.mask_size().is_some() && (self.mixes_shapes || self.mixes_outlines) {
            return refusal("A name or a picture keeps its own cells, so it cannot be mixed.");
        }
        self.level.mazes_with(&self.seed, self.shape_at(0), self.stages_at(0)).map(drop)
    }

    /// Gives up what does not go with the rest, beginning with what matters least.
    #[cfg(feature = "web")]
    pub(crate) fn settle(&mut self) {
        if self.falls() {
            self.last_level = None;
        }
        if self.mask_size().is_some() {
            (self.mixes_shapes, self.mixes_outlines) = (false, false);
        }
        if self.check().is_err() {
            self.stages.ends = self.stages.ends.unpicked();
        }
        if self.check().is_err() {
            (self.stages.outline, self.mixes_outlines) = (None, false);
        }
    }

    /// The mazes as they are found, for [`Self::put_in_order`]. It must have been checked.
    pub(crate) fn grow(&self) -> Box<dyn Iterator<Item = RatedMaze>> {
        if self.last_level.is_none() && !self.mixes_shapes && !self.mixes_outlines {
            let mazes = self.level.mazes_with(&self.seed, self.shape, self.stages.clone());
            return Box::new(mazes.into_iter().flatten().take(self.count).map(RatedMaze::of));
        }
        let (series, mut seeds) = (self.clone(), self.seed.offspring());
        Box::new((0..self.count).filter_map(move |index| match series.last_level {
            Some(last) => series.nearest(index, series.aim(index, last), &mut seeds),
            None => {
                let plan = series.plan(index, series.level, 100);
                series.level.best_of(&plan, seeds.by_ref().take(Level::TRIES)).map(RatedMaze::of)
            }
        }))
    }

    pub(crate) fn put_in_order(&self, mazes: &mut [RatedMaze]) {
        if self.last_level.is_some() {
            mazes.sort_by_key(|rated| rated.difficulty.score());
        }
    }

    /// It must have been checked.
    pub fn mazes(&self) -> Vec<RatedMaze> {
        let mut mazes: Vec<_> = self.grow().collect();
        self.put_in_order(&mut mazes);
        mazes
    }

    /// Each level gets an equal share of the mazes, with scores spread evenly across it.
    fn aim(&self, index: usize, last: Level) -> (Level, usize) {
        let levels = &Level::ALL[self.level as usize..=last as usize];
        let (position, steps) = (index * levels.len(), (self.count - 1).max(1));
        let rung = (position / steps).min(levels.len() - 1);
        let (least, most) = levels[rung].scores().into_inner();
        let (least, most) = (least.max(LOWEST_AIM), most.min(HIGHEST_AIM));
        (levels[rung], least + (most - least) * (position - rung * steps) / steps)
    }

    /// After each miss the maze is resized. Its score goes roughly with its area.
    fn nearest(
        &self,
        index: usize,
        (level, target): (Level, usize),
        seeds: impl Iterator<Item = Seed>,
    ) -> Option<RatedMaze> {
        let (mut percent, mut tried) = (100, Vec::new());
        for seed in seeds.take(TRIES_AT_A_SCORE) {
            let rated = RatedMaze::of(self.plan(index, level, percent).with_seed(seed).grow());
            let (suits, score) = (level.suits(&rated.maze), rated.difficulty.score());
            if suits && 25 * score.abs_diff(target) <= target {
                return Some(rated);
            }
            tried.push(((!suits, score.abs_diff(target)), rated));
            percent =
                (percent * (score + target) / (2 * score)).clamp(*STRETCH.start(), *STRETCH.end());
        }
        tried.into_iter().min_by_key(|(miss, _)| *miss).map(|(_, rated)| rated)
    }

    /// The level's preset, stretched, but within the sizes of the first and the last level.
    fn plan(&self, index: usize, level: Level, percent: usize) -> MazePlan {
        let shape = self.shape_at(index);
        let [least, preset, most] = [Level::First, level, Level::Expert]
            .map(|level| level.sized_preset(self.seed.clone(), shape, self.has_outline()));
        let [width, height] = [Size::width, Size::height].map(|side| {
            (side(preset.size) * percent / 100).clamp(side(least.size), side(most.size))
        });
        let size = self.mask_size().unwrap_or(Size::preset(shape, width, height));
        MazeSpec { size, ..preset }.with(self.stages_at(index)).expect("it has been checked")
    }

    /// A circle cannot be cut to an outline.
    fn shape_at(&self, index: usize) -> Shape {
        let turns = MIXED_SHAPES.len() - usize::from(self.has_outline());
        if self.mixes_shapes { MIXED_SHAPES[index % turns] } else { self.shape }
    }

    fn stages_at(&self, index: usize) -> Stages {
        let stages = self.stages.clone();
        let figure = Figure::ALL[index % MIXED_FIGURES];
        if self.mixes_outlines { stages.with_outline(figure.into()) } else { stages }
    }
}
