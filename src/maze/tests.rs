//! Tests of a maze's stages together, checked against petgraph.

use std::cmp::Reverse;
use std::collections::HashSet;

use petgraph::algo::dijkstra;
use petgraph::graphmap::UnGraphMap;
use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::testing::{any_plan, any_spec, seeded, spec, with_loops};

fn petgraph_distances(maze: &Maze, from: Cell) -> Vec<Option<usize>> {
    let graph =
        UnGraphMap::<Cell, ()>::from_edges(maze.passages().into_iter().map(|[a, b]| (a, b)));
    let found = dijkstra(&graph, from, None, |_| 1);
    (0..maze.cell_count()).map(|cell| found.get(&cell).copied()).collect()
}

fn dead_ends(maze: &Maze) -> impl Iterator<Item = Cell> {
    (0..maze.cell_count()).filter(|&cell| maze.neighbours(cell).count() == 1)
}

/// The cells that were cut away and can be walked to from beyond the grid.
fn outside(maze: &Maze) -> HashSet<Cell> {
    let whole = maze.spec().size.grid();
    let mut waiting: Vec<_> = whole.border().collect();
    let mut found = HashSet::new();
    while let Some(cell) = waiting.pop() {
        if maze.grid().kept(cell).is_none() && found.insert(cell) {
            waiting.extend(whole.across(cell).iter().flatten().map(|link| link.to));
        }
    }
    found
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn it_is_connected_and_without_loops_a_tree(plan in any_plan()) {
        let maze = plan.grow();
        let reached = petgraph_distances(&maze, maze.start()).into_iter().flatten().count();
        let carved: HashSet<_> = maze.passages().concat().into_iter().collect();
        prop_assert_eq!(reached, carved.len());
        prop_assert!(reached == maze.cell_count() || plan.spec().algorithm.leaves_rock());
        prop_assert!(maze.passages().len() == reached - 1 || maze.has_loops());
    }

    #[test]
    fn distances_and_the_solution_are_shortest(plan in any_plan()) {
        let maze = plan.grow();
        let distances: Vec<_> = (0..maze.cell_count()).map(|cell| maze.distance(cell)).collect();
        prop_assert_eq!(&distances, &petgraph_distances(&maze, maze.start()));

        let route = maze.solution();
        prop_assert_ne!(maze.start(), maze.finish());
        prop_assert_eq!([route[0], route[route.len() - 1]], [maze.start(), maze.finish()]);
        prop_assert_eq!(Some(route.len() - 1), distances[maze.finish()]);
        prop_assert!(route.windows(2).all(|step| maze.neighbours(step[0]).any(|next| next == step[1])));
    }

    #[test]
    fn ends_are_as_picked_or_else_open_onto_the_outside(plan in any_plan()) {
        let maze = plan.grow();
        let ends = [maze.start(), maze.finish()];
        if let Ends::Picked(picked) = plan.stages().ends {
            prop_assert_eq!(ends, picked);
        } else if plan.spec().size.shape() != Shape::Circle {
            let whole = plan.spec().size.grid();
            let outside = outside(&maze);
            for (cell, opening) in ends.into_iter().zip(maze.openings()) {
                let mut sides = whole.sides(maze.grid().uncut(cell)).into_iter();
                let (_, beyond) = sides.find(|&(side, _)| Some(side) == opening).unwrap();
                prop_assert!(beyond.is_none_or(|link| outside.contains(&link.to)));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_longest_route_is_the_longest_of_all_pairs(plan in any_plan()) {
        let maze = plan.spec().clone().with(plan.stages().clone().with_ends(Ends::Longest)).unwrap().grow();
        let border: Vec<_> = maze.grid().border().collect();
        let from = |&start: &Cell| {
            let distances = petgraph_distances(&maze, start);
            border.iter().map(move |&finish| (distances[finish], Reverse([start, finish])))
        };
        let (length, Reverse(ends)) = border.iter().flat_map(from).max().unwrap();
        prop_assert!(length == Some(0) || ends == [maze.start(), maze.finish()]);
    }

    #[test]
    fn opposite_ends_span_the_longer_way(spec in any_spec()) {
        let maze = spec.with(Stages::default().with_ends(Ends::Opposite)).unwrap().grow();
        let extent = maze.grid().extent();
        let (axis, length) = if extent.x > extent.y { (0, extent.x) } else { (1, extent.y) };
        prop_assert!(maze.position(maze.start())[axis] <= 1.0);
        prop_assert!(maze.position(maze.finish())[axis] >= f64::from(length) / 100.0 - 1.0);
    }
}

#[test]
fn loops_open_their_share_of_the_dead_ends_and_close_nothing() {
    for &algorithm in Algorithm::ALL.iter().filter(|it| !it.leaves_rock()) {
        let spec = spec(5, Shape::Square, 30, 30, algorithm);
        let tree = spec.grow();
        for percent in [1, 30, 75, 100] {
            let maze = with_loops(spec.clone(), percent);
            let opened = dead_ends(&tree).count() - dead_ends(&maze).count();
            let wanted = (dead_ends(&tree).count() * percent).div_ceil(100);
            assert!((wanted..=wanted + 1).contains(&opened), "{algorithm} at {percent}");
            let passages = maze.passages();
            assert!(tree.passages().iter().all(|it| passages.binary_search(it).is_ok()));
        }
    }
}

#[test]
fn opposite_ends_do_not_always_start_in_the_corner() {
    let stages = Stages::default().with_ends(Ends::Opposite);
    let start = |seed| {
        spec(seed, Shape::Square, 11, 11, Algorithm::Prim)
            .with(stages.clone())
            .unwrap()
            .grow()
            .start()
    };
    assert_eq!((0..99).map(start).collect::<HashSet<_>>(), (0..11).collect());
}

#[test]
fn stages_that_cannot_be_are_refused_by_kind() {
    use crate::ErrorKind::*;
    let heart = || Stages::default().with_outline("heart".parse().unwrap());
    for (shape, side, stages, kind) in [
        (Shape::Circle, 20, heart(), Unsupported),
        (Shape::Square, 7, heart(), OutOfRange),
        (Shape::Square, 20, heart().with_ends(Ends::Picked([0, 399])), OutOfRange),
        (Shape::Square, 20, heart().with_ends(Ends::Picked([3, 3])), OutOfRange),
    ] {
        assert_eq!(
            spec(1, shape, side, side, Algorithm::Prim).with(stages).unwrap_err().kind(),
            kind
        );
    }
}

#[test]
fn a_level_with_stages_is_met_where_it_can_be_and_always_ends() {
    let heart = Stages::default().with_outline("heart".parse().unwrap());
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let mazes = level.mazes_with(&1.into(), Shape::Square, heart.clone()).unwrap();
        assert!(mazes.take(5).all(|maze| level.suits(&maze)), "{level:?}");
    }
    let braided = Level::Expert.mazes_with(&1.into(), Shape::Square, heart.with_loops(Loops(100)));
    assert_eq!(braided.unwrap().take(3).count(), 3);
}

#[test]
fn a_maze_can_be_copied_and_shared_between_threads() {
    let maze = spec(42, Shape::Square, 4, 3, Algorithm::Prim).grow();
    let copy = std::thread::scope(|scope| scope.spawn(|| maze.clone()).join().unwrap());
    assert_eq!(copy, maze);
    assert_eq!((copy.neighbours(5).collect(), copy.position(5)), (vec![1, 6, 9, 4], [1.5, 1.5]));
}
