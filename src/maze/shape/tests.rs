use proptest::prelude::*;

use super::*;
use crate::graph::Link;
use crate::maze::Size;
use crate::testing::seeded;

fn any_grid() -> impl Strategy<Value = Size> {
    (prop::sample::select(Shape::ALL), 2..16usize, 2..16usize)
        .prop_map(|(shape, width, height)| Size::new(shape, width, height).unwrap())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn neighbours_share_an_edge_and_a_side(size in any_grid()) {
        let grid = size.grid();
        for cell in 0..grid.cell_count() {
            prop_assert_eq!(grid.corners(cell).len(), grid.across(cell).len());
            for (side, link) in grid.sides(cell) {
                let Some(Link { edge, to }) = link else { continue };
                prop_assert!(edge < grid.edge_count());
                prop_assert!([[cell, to], [to, cell]].contains(&grid.ends(edge)));
                let back = (side.reversed(), Some(Link { edge, to: cell }));
                prop_assert!(grid.sides(to).contains(&back), "{cell} to {to}");
            }
        }
    }

    #[test]
    fn cells_run_clockwise_within_the_extent(size in any_grid()) {
        let grid = size.grid();
        let extent = grid.extent();
        for cell in 0..grid.cell_count() {
            for (side, _) in grid.sides(cell) {
                prop_assert!(side.heading().cross(grid.centre(cell) - side.from) > 0.0);
                prop_assert!((0..=extent.x).contains(&side.from.x));
                prop_assert!((0..=extent.y).contains(&side.from.y));
            }
        }
    }

    #[test]
    fn a_point_finds_its_cell(size in any_grid(), x in -9000..9000, y in -9000..9000) {
        let grid = size.grid();
        prop_assert!(grid.uncut_cell_at(crate::draw::point(x, y)) < grid.cell_count());
        for cell in 0..grid.cell_count() {
            for corner in grid.corners(cell) {
                prop_assert_eq!(grid.cell_at(grid.centre(cell).towards(corner, 0.8)), Some(cell));
            }
        }
    }
}
