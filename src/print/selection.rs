//! Finding the mazes of a series. Links depend on every number here.

use std::ops::RangeInclusive;

use super::series::Series;
use crate::Seed;
use crate::choice::Choice;
use crate::gradual::{Pace, at_once};
use crate::maze::{Difficulty, Level, Maze, MazePlan, MazeSpec, Size};

/// How far a level's size may be stretched to reach a score, in per cent.
const STRETCH: RangeInclusive<usize> = 60..=125;
/// The first and the last level are open-ended, and a rising book is not.
const LOWEST_AIM: usize = 35;
const HIGHEST_AIM: usize = 1000;
/// A score is harder to hit than a level.
const TRIES_AT_A_SCORE: usize = 16;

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

impl Series {
    /// The mazes as they are found, for [`Self::put_in_order`]. It must have been checked.
    pub(crate) fn grow(&self) -> Box<dyn Iterator<Item = RatedMaze>> {
        if self.last_level.is_none() && !self.mixes_shapes && !self.mixes_outlines {
            let mazes = self.level.mazes_with(&self.seed, self.shape, self.stages.clone());
            return Box::new(mazes.into_iter().flatten().take(self.count).map(RatedMaze::of));
        }
        let series = self.clone();
        let mut seeds = self.seed.offspring();
        Box::new((0..self.count).filter_map(move |index| match series.last_level {
            Some(last) => series.nearest_to_score(index, series.aim(index, last), &mut seeds),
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
        at_once(async |pace| self.mazes_gradually(pace).await)
    }

    pub(crate) async fn mazes_gradually(&self, pace: &Pace) -> Vec<RatedMaze> {
        let mut mazes = Vec::new();
        for maze in self.grow() {
            mazes.push(maze);
            pace.pause("Growing the mazes", mazes.len(), self.count).await;
        }
        self.put_in_order(&mut mazes);
        mazes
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

    /// After each miss the maze is resized. Its score goes roughly with its area.
    fn nearest_to_score(
        &self,
        index: usize,
        (level, target): (Level, usize),
        seeds: impl Iterator<Item = Seed>,
    ) -> Option<RatedMaze> {
        let mut percent = 100;
        let mut tried = Vec::new();
        for seed in seeds.take(TRIES_AT_A_SCORE) {
            let rated = RatedMaze::of(self.plan(index, level, percent).with_seed(seed).grow());
            let suits = level.suits(&rated.maze);
            let score = rated.difficulty.score();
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
}
