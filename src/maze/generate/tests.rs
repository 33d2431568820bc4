use petgraph::unionfind::UnionFind;
use proptest::prelude::*;

use crate::testing::{any_spec, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn passages_form_a_tree_with_a_route_through_it(spec in any_spec()) {
        let maze = spec.grow();
        let passages = maze.passages();
        let mut parts = UnionFind::new(maze.cell_count());
        prop_assert!(passages.iter().all(|&[a, b]| parts.union(a, b)), "a loop");

        let carved = (0..maze.cell_count()).filter_map(|cell| maze.distance(cell)).count();
        prop_assert_eq!(carved, passages.len() + 1);
        prop_assert!(carved == maze.cell_count() || spec.algorithm.leaves_rock());

        let route = maze.solution();
        prop_assert_eq!([route[0], route[route.len() - 1]], [maze.start(), maze.finish()]);
        prop_assert!(route.len() > 1);
        for step in route.windows(2) {
            prop_assert!(passages.contains(&[step[0].min(step[1]), step[0].max(step[1])]));
        }
    }
}
