//! What the unit tests share.

use petgraph::{algo::min_spanning_tree, data::Element, graph::UnGraph};
use proptest::test_runner::{Config, RngSeed};
use proptest::{
    prelude::{Just, Strategy, any},
    prop_oneof,
    sample::select,
};

use crate::choice::Choice;
use crate::dungeon::{Dungeon, DungeonSpec, Vault, VaultSpec};
use crate::graph::{Network, WeightedEdge, letters};
use crate::maze::outline::{Mask, Stencil};
use crate::maze::{Algorithm, Ends, Loops, Maze, MazePlan, MazeSpec, Shape, Size, Stages};

/// Configures a property test to run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1957), failure_persistence: None, ..Config::default() }
}

/// Mazes computed from the definition by an independent implementation.
pub fn reference_mazes() -> impl Iterator<Item = serde_json::Value> {
    let rows = include_str!("../tests/cases/mazes.jsonl").lines();
    rows.map(|row| serde_json::from_str(row).unwrap())
}

pub fn spec(
    seed: u32,
    shape: Shape,
    width: usize,
    height: usize,
    algorithm: Algorithm,
) -> MazeSpec {
    MazeSpec { seed: seed.into(), size: Size::new(shape, width, height).unwrap(), algorithm }
}

/// Small mazes of every shape and generator.
pub fn any_spec() -> impl Strategy<Value = MazeSpec> {
    (any::<u32>(), select(Shape::ALL), select(Algorithm::ALL), 2..12usize, 2..12usize).prop_map(
        |(seed, shape, algorithm, width, height)| spec(seed, shape, width, height, algorithm),
    )
}

/// Random cells of any shape with rows, as sparse as specks or nearly full.
pub fn any_mask() -> impl Strategy<Value = Mask> {
    let shapes = select(&[Shape::Square, Shape::Hexagon, Shape::Triangle][..]);
    let cells = (shapes, 2..15usize, 2..15usize, 2..10usize, any::<u32>());
    cells.prop_filter_map("blank", |(shape, width, height, tenths, seed)| {
        let mut stencil = Stencil::blank(Size::new(shape, width, height).unwrap());
        let mut stream = crate::Seed::from(seed).stream();
        stencil.cells.extend((0..width * height).filter(|_| stream.below(10) < tenths));
        Some(Mask::mended(stencil).ok()?.0)
    })
}

/// Small mazes with and without each stage.
pub fn any_plan() -> impl Strategy<Value = MazePlan> {
    let picked = (0..4usize, 0..30usize).prop_map(|(start, finish)| Ends::Picked([start, finish]));
    let ends = prop_oneof![3 => select(&Ends::RULES[..]), 1 => picked];
    let loops = prop_oneof![Just(0), Just(100), 1..100usize];
    (any_spec(), proptest::option::of(any_mask()), loops, ends).prop_filter_map(
        "the ends are not in the maze",
        |(spec, mask, loops, ends)| {
            let size = mask.as_ref().map_or(spec.size, |mask| mask.size);
            let stages = Stages {
                outline: mask.map(Into::into),
                loops: Loops(loops),
                ends,
                is_hidden: false,
            };
            MazeSpec { size, ..spec }.with(stages).ok()
        },
    )
}

pub fn with_loops(spec: MazeSpec, percent: usize) -> Maze {
    spec.with(Stages::default().with_loops(Loops(percent))).unwrap().grow()
}

pub fn prim_maze(seed: u32, width: usize, height: usize) -> Maze {
    spec(seed, Shape::Square, width, height, Algorithm::Prim).grow()
}

pub fn dungeon(seed: u32, rooms: usize) -> Dungeon {
    DungeonSpec { seed: seed.into(), rooms: rooms.to_string().parse().unwrap() }.generate()
}

pub fn vault(seed: u32, rooms: usize) -> Vault {
    VaultSpec { seed: seed.into(), rooms: rooms.to_string().parse().unwrap() }.generate()
}

/// Builds a graph from edges written like `AB4 BC2`.
pub fn network(edges: &str) -> Network {
    let edge = |text: &str| WeightedEdge {
        ends: [0, 1].map(|end| usize::from(text.as_bytes()[end] - b'A')),
        weight: text[2..].parse::<i32>().unwrap().into(),
    };
    let edges: Vec<_> = edges.split(' ').map(edge).collect();
    let last = edges.iter().flat_map(|edge| edge.ends).max().unwrap();
    Network::new((0..=last).map(letters).collect(), edges)
}

/// The weight of a minimum spanning forest, by petgraph.
pub fn petgraph_total(edges: impl Iterator<Item = (usize, usize, i64)>) -> i64 {
    let graph = UnGraph::<(), i64, usize>::from_edges(edges);
    let weights = min_spanning_tree(&graph).map(|element| match element {
        Element::Edge { weight, .. } => weight,
        Element::Node { .. } => 0,
    });
    weights.sum()
}
