//! The mazes of a worksheet or a book: which are asked for, and how they are found. Links depend on
//! every number here.

use std::ops::RangeInclusive;

use crate::choice::Choice;
use crate::gradual::{Pace, at_once};
use crate::maze::outline::BuiltInOutline;
use crate::maze::{Difficulty, Level, Maze, MazePlan, MazeSpec, Outline, Shape, Size, Stages};
use crate::whole_number::whole_number;
use crate::{ErrorKind, Invalid, Seed};

/// The shapes that a mixture takes in turn. A new shape or outline cannot join a mixture without
/// changing books.
const MIXED_SHAPES: [Shape; 4] = [Shape::Square, Shape::Hexagon, Shape::Triangle, Shape::Circle];
/// A mixture takes this many of the built-in outlines in turn.
const MIXED_OUTLINES: usize = 16;
/// How far a level's size may be stretched to reach a score, in per cent.
const STRETCH: RangeInclusive<usize> = 60..=125;
/// The first and the last level have open-ended scores, so a rising book aims between these two.
const LOWEST_AIM: usize = 35;
const HIGHEST_AIM: usize = 1000;
/// How many mazes are tried for each score, which is harder to hit than a level.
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
    /// Whether the mazes take several shapes in turn, in place of `shape`.
    pub mixes_shapes: bool,
    /// Whether the mazes take several outlines in turn, in place of the stages' own.
    pub mixes_outlines: bool,
}

impl Series {
    /// What links and flags give as the shape, the outline or the marks of a mixture.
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

    /// The size of the user's own outline, if there is one. It overrides a level's size and shape.
    pub(crate) fn mask_size(&self) -> Option<Size> {
        self.stages.outline.as_ref().and_then(Outline::size)
    }

    pub(crate) fn has_outline(&self) -> bool {
        self.mixes_outlines || self.stages.outline.is_some()
    }

    fn is_falling(&self) -> bool {
        self.last_level.is_some_and(|last| last < self.level)
    }

    /// Refuses what does not go together.
    pub fn check(&self) -> Result<(), Invalid> {
        let refusal = |why: &str| Err(ErrorKind::Unsupported.because(why));
        if self.is_falling() {
            let level = self.level.name();
            return refusal(&format!(
                "The difficulty can only rise, so it must end at {level} or above."
            ));
        }
        if self.mask_size().is_some() && (self.mixes_shapes || self.mixes_outlines) {
            return refusal("A name or a picture keeps its own cells, so it cannot be mixed.");
        }
        if self.stages.is_hidden && self.mixes_shapes {
            return refusal(
                "A hidden picture is made of square cells, so its shapes cannot be mixed.",
            );
        }
        self.level.search(&self.seed, self.shape_at(0), self.stages_at(0)).map(drop)
    }

    /// Gives up what does not go with the rest, beginning with what matters least.
    pub(crate) fn drop_conflicts(&mut self) {
        if self.is_falling() {
            self.last_level = None;
        }
        if self.mask_size().is_some() {
            self.mixes_shapes = false;
            self.mixes_outlines = false;
        }
        if self.check().is_err() {
            self.stages.is_hidden = false;
        }
        if self.check().is_err() {
            self.stages.ends = self.stages.ends.unpicked();
        }
        if self.check().is_err() {
            self.stages.outline = None;
            self.mixes_outlines = false;
        }
    }

    /// The shape of one of the mazes. A mixture with an outline skips the circle, which cannot be
    /// cut to one.
    fn shape_at(&self, index: usize) -> Shape {
        let turns = MIXED_SHAPES.len() - usize::from(self.has_outline());
        if self.mixes_shapes { MIXED_SHAPES[index % turns] } else { self.shape }
    }

    fn stages_at(&self, index: usize) -> Stages {
        let stages = self.stages.clone();
        let outline = BuiltInOutline::ALL[index % MIXED_OUTLINES];
        if self.mixes_outlines { stages.with_outline(outline.into()) } else { stages }
    }

    /// All of the mazes, in order. The series must have passed [`Self::check`].
    pub fn mazes(&self) -> Vec<RatedMaze> {
        at_once(async |pace| self.mazes_gradually(0, pace).await)
    }

    /// The progress leaves room for `steps_after` more steps of the caller's own.
    pub(crate) async fn mazes_gradually(&self, steps_after: usize, pace: &Pace) -> Vec<RatedMaze> {
        let mut seeds = self.seed.offspring();
        let mut mazes = Vec::new();
        for index in 0..self.count {
            pace.pause("Growing the mazes", index, self.count + steps_after).await;
            // The search pauses too, but its own progress would make a bar jump about.
            let Some(rated) = self.find(index, &mut seeds, &Pace::default()).await else { break };
            // Smoothing is remembered, so doing it now spares whoever lays out all the pages at once.
            rated.maze.geometry();
            mazes.push(rated);
        }
        if self.last_level.is_some() {
            mazes.sort_by_key(|rated| rated.difficulty.score());
        }
        mazes
    }

    async fn find(
        &self,
        index: usize,
        seeds: impl Iterator<Item = Seed>,
        pace: &Pace,
    ) -> Option<RatedMaze> {
        if let Some(last) = self.last_level {
            return self.nearest_to_score(index, self.aim(index, last), seeds, pace).await;
        }
        let (plan, tries) = if self.mixes_shapes || self.mixes_outlines {
            (self.plan(index, self.level, 100), Level::TRIES)
        } else {
            self.level
                .search(&self.seed, self.shape, self.stages.clone())
                .expect("it has been checked")
        };
        self.level.best_of(&plan, seeds.take(tries), pace).await.map(RatedMaze::of)
    }

    /// The level and the score for a maze. Each level gets an equal share of the mazes, with
    /// scores spread evenly across it.
    fn aim(&self, index: usize, last: Level) -> (Level, usize) {
        let levels = &Level::ALL[self.level as usize..=last as usize];
        let position = index * levels.len();
        let steps = (self.count - 1).max(1);
        let nth = (position / steps).min(levels.len() - 1);
        let (least, most) = levels[nth].scores().into_inner();
        let least = least.max(LOWEST_AIM);
        let most = most.min(HIGHEST_AIM);
        (levels[nth], least + (most - least) * (position - nth * steps) / steps)
    }

    /// The maze that comes nearest to a score. It is resized after each miss, as a score goes
    /// roughly with the area.
    async fn nearest_to_score(
        &self,
        index: usize,
        (level, target): (Level, usize),
        seeds: impl Iterator<Item = Seed>,
        pace: &Pace,
    ) -> Option<RatedMaze> {
        let mut percent = 100;
        let mut tried = Vec::new();
        for seed in seeds.take(TRIES_AT_A_SCORE) {
            let plan = self.plan(index, level, percent).with_seed(seed);
            let rated = RatedMaze::of(plan.grow_gradually(pace).await);
            let suits = level.suits(&rated.maze);
            let score = rated.difficulty.score();
            if suits && 25 * score.abs_diff(target) <= target {
                return Some(rated);
            }
            tried.push(((!suits, score.abs_diff(target)), rated));
            percent =
                (percent * (score + target) / (2 * score)).clamp(*STRETCH.start(), *STRETCH.end());
            pace.pause("Trying another maze", 0, 1).await;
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
        let algorithm = self.stages.algorithm_or(preset.algorithm);
        MazeSpec { size, algorithm, ..preset }
            .with(self.stages_at(index))
            .expect("it has been checked")
    }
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

    pub(crate) fn level(&self) -> Level {
        Level::of(self.difficulty)
    }
}
