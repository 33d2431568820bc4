//! How hard a maze is, by measurement. Worksheet links depend on every number here.

use super::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub solution_cells: usize,
    /// Cells on the solution at which a wrong turn can be taken.
    pub choices: usize,
    /// Cells with one way out, other than the start and the finish.
    pub dead_ends: usize,
    /// For a hidden picture, the cells of the grid that its figure was drawn on.
    figure_cells: Option<usize>,
}

impl Difficulty {
    pub fn of(maze: &Maze) -> Self {
        let size = maze.spec().size;
        let solution = maze.solution();
        let ways_on = |cell| maze.exits(cell).len() - usize::from(cell != maze.start());
        let before_finish = &solution[..solution.len() - 1];
        let inner_cells =
            (0..maze.cell_count()).filter(|&cell| cell != maze.start() && cell != maze.finish());
        Self {
            solution_cells: solution.len(),
            choices: before_finish.iter().filter(|&&cell| ways_on(cell) > 1).count(),
            dead_ends: inner_cells.filter(|&cell| maze.exits(cell).len() == 1).count(),
            figure_cells: maze.plan().stages().is_hidden.then(|| size.width() * size.height()),
        }
    }

    /// A hidden picture's route is always long and has few choices, so it is scored by its size. The
    /// scale puts each level's size for an outline within that level.
    pub fn score(self) -> usize {
        match self.figure_cells {
            Some(cells) => (7 * cells.saturating_sub(25) / 20).max(1),
            None => self.solution_cells + 3 * self.choices + self.dead_ends / 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Algorithm, Level, Shape};
    use crate::testing::{prim_maze, spec};

    #[test]
    fn a_known_maze_is_measured() {
        let measured = Difficulty::of(&prim_maze(42, 4, 3));
        assert_eq!(
            measured,
            Difficulty { solution_cells: 7, choices: 1, dead_ends: 2, figure_cells: None }
        );
        assert_eq!(Level::of(measured), Level::First);
    }

    #[test]
    fn dead_ends_match_the_published_shares() {
        use Algorithm::*;
        for (algorithm, percent) in [
            (Prim, 30.0),
            (Frontier, 36.0),
            (Backtracker, 10.0),
            (Wilson, 29.0),
            (HuntAndKill, 10.0),
        ] {
            let dead_ends = |seed| {
                Difficulty::of(&spec(seed, Shape::Square, 100, 100, algorithm).grow()).dead_ends
            };
            let measured = (0..10).map(dead_ends).sum::<usize>() as f64 / 1000.0;
            assert!((measured - percent).abs() < 1.5, "{algorithm}: {measured}%");
        }
    }
}
