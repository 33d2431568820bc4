//! A rectangular maze whose one route fills a figure, after Okamoto and Uehara (2009).
//! `docs/reference/hidden-pictures.md` defines it, and links depend on every number here.
//!
//! Each cell of the figure is a *block* of two cells by two. A walk round a spanning tree of the
//! blocks visits each of their cells once. The background is woven in the same way, and then cut here
//! and there, so that it looks like the figure.

use fixedbitset::FixedBitSet;

use super::outline::Stencil;
use super::passages::Passages;
use super::{Cell, Shape, Size, WeightedGrid};
use crate::draw::{Frame, Point, point};
use crate::graph::Edge;
use crate::seed::Stream;

/// The blocks that are added on each side of the figure's grid.
const MARGIN: i32 = 2;
/// No side has more blocks than this between the figure and the border.
const WIDEST_MARGIN: i32 = 6;
/// About one passage of the background's weave in this many is cut.
const PASSAGES_FOR_A_CUT: usize = 14;

/// The weight of an edge between the figure and the background, which is above all the others.
const BETWEEN_PARTS: u8 = 10;
const ROUTE_WEIGHT: u8 = 0;
const WEAVE_WEIGHT: u8 = 1;
/// Every wall beside the route is lighter than the others. So each piece of the background that
/// touches the route opens onto it, and is a wrong turning.
const LIGHTEST_WALL_BESIDE_ROUTE: u8 = 2;
const LIGHTEST_WALL: u8 = 6;
/// How many weights a wall of either kind can have.
const WALL_WEIGHTS: usize = 4;

/// The blocks of the rectangle, and which of them the route fills.
pub(super) struct HiddenPicture {
    blocks: Size,
    filled: FixedBitSet,
    /// The block on the top border, where the stem begins.
    top_of_stem: Cell,
}

impl HiddenPicture {
    /// The figure must be of squares, and in one piece.
    pub fn of(figure: &Stencil) -> Self {
        let width = figure.size.width();
        let places =
            figure.cells.ones().map(|cell| point((cell % width) as i32, (cell / width) as i32));
        let around = Frame::around(places.clone());
        let last = point(width as i32 - 1, figure.size.height() as i32 - 1);
        let least =
            (around.corner - point(WIDEST_MARGIN, WIDEST_MARGIN)).at_least(point(-MARGIN, -MARGIN));
        let most = (around.far_corner() + point(WIDEST_MARGIN, WIDEST_MARGIN))
            .clamped(least, last + point(MARGIN, MARGIN));
        let extent = most - least + point(1, 1);

        let block_at = |place: Point| ((place.y - least.y) * extent.x + place.x - least.x) as usize;
        let blocks = Size::preset(Shape::Square, extent.x as usize, extent.y as usize);
        let mut filled = FixedBitSet::with_capacity(blocks.width() * blocks.height());
        filled.extend(places.map(block_at));
        let first = filled.minimum().expect("a figure has cells");
        let top_of_stem = first % blocks.width();
        filled.extend((top_of_stem..first).step_by(blocks.width()));
        Self { blocks, filled, top_of_stem }
    }

    pub fn size(&self) -> Size {
        Size::preset(Shape::Square, 2 * self.blocks.width(), 2 * self.blocks.height())
    }

    /// The start and the finish, side by side at the top of the stem.
    pub fn ends(&self) -> [Cell; 2] {
        [2 * self.top_of_stem, 2 * self.top_of_stem + 1]
    }

    pub fn carve(&self, mut stream: Stream) -> Passages {
        let mut weave = self.walks_round(&self.trees(&mut stream));
        let [start, _] = self.ends();
        weave.remove(2 * start);

        let grid = self.size().grid();
        let is_filled = |cell: Cell| cell < grid.cell_count() && self.filled[self.block_of(cell)];
        let mut weight_of = |edge: Edge| {
            let is_beside_route = grid.ends(edge).into_iter().any(is_filled);
            if weave[edge] && is_beside_route {
                ROUTE_WEIGHT
            } else if weave[edge] && stream.below(PASSAGES_FOR_A_CUT) > 0 {
                WEAVE_WEIGHT
            } else {
                let least =
                    if is_beside_route { LIGHTEST_WALL_BESIDE_ROUTE } else { LIGHTEST_WALL };
                least + stream.below(WALL_WEIGHTS) as u8
            }
        };
        let weights = (0..grid.edge_count()).map(&mut weight_of).collect();
        let mut passages = Passages::none(grid.clone());
        let prim = WeightedGrid::prim(Box::new(WeightedGrid { grid, weights }), start);
        passages.open.extend(prim.map(|step| step.edge));
        passages
    }

    fn block_of(&self, cell: Cell) -> Cell {
        let width = self.size().width();
        cell / width / 2 * self.blocks.width() + cell % width / 2
    }

    /// The edges between blocks that span the figure with its stem, and each part of the background.
    fn trees(&self, stream: &mut Stream) -> Vec<Edge> {
        let grid = self.blocks.grid();
        let is_within_a_part = |edge: Edge| {
            let [a, b] = grid.ends(edge);
            self.filled.contains(a) == self.filled.contains(b)
        };
        let weight_of = |edge: Edge| {
            let drawn = stream.below(BETWEEN_PARTS.into()) as u8;
            if is_within_a_part(edge) { drawn } else { BETWEEN_PARTS }
        };
        let weights = (0..grid.edge_count()).map(weight_of).collect();
        let prim = WeightedGrid::prim(Box::new(WeightedGrid { grid: grid.clone(), weights }), 0);
        prim.map(|step| step.edge).filter(|&edge| is_within_a_part(edge)).collect()
    }

    /// The edges between cells that go round some trees of blocks. Each block begins as a ring of four
    /// cells, and an edge of a tree opens two rings into one.
    fn walks_round(&self, trees: &[Edge]) -> FixedBitSet {
        let width = self.size().width();
        let top_left =
            |block: Cell| block / self.blocks.width() * 2 * width + block % self.blocks.width() * 2;
        let east = |cell: Cell| 2 * cell;
        let south = |cell: Cell| 2 * cell + 1;
        let mut walk = FixedBitSet::with_capacity(2 * 4 * self.filled.len());
        for cell in (0..self.filled.len()).map(top_left) {
            walk.extend([east(cell), east(cell + width), south(cell), south(cell + 1)]);
        }
        for &edge in trees {
            let cell = top_left(edge / 2);
            let (opened, closed) = if edge % 2 == 0 {
                ([east(cell + 1), east(cell + 1 + width)], [south(cell + 1), south(cell + 2)])
            } else {
                (
                    [south(cell + width), south(cell + width + 1)],
                    [east(cell + width), east(cell + 2 * width)],
                )
            };
            walk.extend(opened);
            for edge in closed {
                walk.remove(edge);
            }
        }
        walk
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::choice::Choice;
    use crate::maze::outline::BuiltInOutline;
    use crate::maze::{Algorithm, Ends, Loops, Maze, MazeSpec, Outline, Stages};
    use crate::testing::{any_mask, seeded, spec};

    fn hiding(outline: Outline, spec: MazeSpec) -> Maze {
        spec.with(Stages::default().with_outline(outline).with_reveal(true)).unwrap().grow()
    }

    /// How many cells lie beyond a turning.
    fn cells_beyond(maze: &Maze, cell: Cell) -> usize {
        1 + maze.deeper(cell).map(|next| cells_beyond(maze, next)).sum::<usize>()
    }

    #[test]
    fn the_background_has_few_dead_ends_and_many_real_wrong_turnings() {
        for &figure in BuiltInOutline::ALL {
            for seed in 0..12 {
                let maze =
                    hiding(figure.into(), spec(seed, Shape::Square, 17, 17, Algorithm::Prim));
                let route = maze.solution();
                let background: Vec<_> =
                    (0..maze.cell_count()).filter(|cell| !route.contains(cell)).collect();
                let dead_ends =
                    background.iter().filter(|&&cell| maze.exits(cell).len() == 1).count();
                assert!(
                    100 * dead_ends < 15 * background.len(),
                    "{figure:?} {seed}: {dead_ends} of {}",
                    background.len()
                );

                let turnings = route
                    .iter()
                    .flat_map(|&cell| maze.deeper(cell))
                    .filter(|cell| !route.contains(cell));
                let real = turnings.filter(|&cell| cells_beyond(&maze, cell) >= 10).count();
                assert!(real >= 10, "{figure:?} {seed}: {real}");
            }
        }
    }

    #[test]
    fn what_cannot_combine_with_it_is_named() {
        let duck = Stages::default().with_outline(BuiltInOutline::Duck.into()).with_reveal(true);
        let square = |side, algorithm| spec(1, Shape::Square, side, side, algorithm);
        for (spec, stages, cause) in [
            (square(17, Algorithm::Prim), Stages::default().with_reveal(true), "outline"),
            (spec(1, Shape::Hexagon, 17, 17, Algorithm::Prim), duck.clone(), "square"),
            (square(17, Algorithm::Wilson), duck.clone(), "wilson"),
            (square(17, Algorithm::Prim), duck.clone().with_loops(Loops(5)), "loops"),
            (square(17, Algorithm::Prim), duck.clone().with_ends(Ends::Longest), "ends"),
            (square(201, Algorithm::Prim), duck.clone(), "200"),
        ] {
            let why = spec.with(stages).unwrap_err().message;
            assert!(why.starts_with("A hidden picture") && why.contains(cause), "{why}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_one_route_is_the_figure_and_its_stem(
            seed: u32,
            mask in any_mask().prop_filter("squares", |mask| mask.size.shape() == Shape::Square),
        ) {
            let picture = HiddenPicture::of(&mask);
            let stem = picture.filled.count_ones(..) - mask.cells.count_ones(..);
            prop_assert!((MARGIN..=WIDEST_MARGIN).contains(&(stem as i32)));

            let spec = MazeSpec { seed: seed.into(), size: mask.size, algorithm: Algorithm::Prim };
            let maze = hiding(mask.into(), spec);
            prop_assert_eq!(maze.passages().len(), maze.cell_count() - 1);
            let mut route = maze.solution();
            route.sort_unstable();
            let filled = (0..maze.cell_count()).filter(|&cell| picture.filled[picture.block_of(cell)]);
            prop_assert_eq!(route, Vec::from_iter(filled));
        }
    }
}
