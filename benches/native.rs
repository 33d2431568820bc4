//! Prim beside its peers, how each generator's time grows, what an outline costs, a book, and reading the largest graph.

use std::hint::black_box;
use std::time::Instant;

use pathfinding::undirected::kruskal::kruskal_indices;
use petgraph::{algo::min_spanning_tree_prim, data::Element, graph::UnGraph};
use primrose::graph::read::{Options, read};
use primrose::maze::{Format, Level, Maze, MazeSpec, Outline, Shape, Size, Stages, Style, bench};
use primrose::print::{Booklet, Cover, MazeSet, Paper, Worksheet};

const SIDE: usize = 1000;
const ROUNDS: usize = 5;

fn main() {
    peers();
    growth();
    outlines();
    smoothing();
    book();
    reading();
}

/// The median time of each job in milliseconds. They take turns, so that noise falls on all alike.
fn race<const N: usize>(jobs: [&dyn Fn(); N]) -> [f64; N] {
    let mut times = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (job, times) in jobs.iter().zip(&mut times) {
            let start = Instant::now();
            job();
            times[round] = start.elapsed().as_secs_f64() * 1000.0;
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

fn spec(seed: u32, side: usize, algorithm: &str) -> MazeSpec {
    let size = Size::new(Shape::Square, side, side).unwrap();
    MazeSpec { seed: seed.into(), size, algorithm: algorithm.parse().unwrap() }
}

fn peers() {
    let spec = spec(7, SIDE, "prim");
    let weights = bench::weights(&spec);
    let east = (0..SIDE * SIDE)
        .filter(|cell| cell % SIDE + 1 < SIDE)
        .map(|cell| (cell, cell + 1, weights[2 * cell]));
    let south = (0..SIDE * (SIDE - 1)).map(|cell| (cell, cell + SIDE, weights[2 * cell + 1]));
    let edges: Vec<_> = east.chain(south).collect();
    let graph = UnGraph::<(), u8>::from_edges(
        edges.iter().map(|&(a, b, weight)| (a as u32, b as u32, weight)),
    );

    let check = |weights: &mut dyn Iterator<Item = u8>| {
        assert_eq!(weights.map(u64::from).sum::<u64>(), 2_458_866)
    };
    let weight_of = |element| match element {
        Element::Edge { weight, .. } => weight,
        Element::Node { .. } => 0,
    };
    let [ours, petgraph, pathfinding] = race([
        &|| check(&mut bench::prim(spec.size, weights.clone()).map(|edge| weights[edge])),
        &|| check(&mut min_spanning_tree_prim(&graph).map(weight_of)),
        &|| check(&mut kruskal_indices(SIDE * SIDE, &edges).map(|(_, _, weight)| weight)),
    ]);
    println!("Minimum spanning tree of a {SIDE}×{SIDE} grid, given the same weights");
    println!("  {:34}{ours:8.1} ms", "Primrose's Prim");
    println!(
        "  {:34}{petgraph:8.1} ms  {:5.1}× ours",
        "petgraph's min_spanning_tree_prim",
        petgraph / ours
    );
    println!(
        "  {:34}{pathfinding:8.1} ms  {:5.1}× ours",
        "pathfinding's kruskal_indices",
        pathfinding / ours
    );
}

fn growth() {
    const TENTH: usize = 316;
    const SEEDS: u32 = 12;
    println!("A whole maze, at {TENTH}×{TENTH} and at ten times the cells");
    for algorithm in ["prim", "frontier", "backtracker", "hunt-and-kill", "walk", "wilson"] {
        let grow =
            |side| (0..SEEDS).for_each(|seed| drop(black_box(spec(seed, side, algorithm).grow())));
        let [small, large] =
            race([&|| grow(TENTH), &|| grow(SIDE)]).map(|all| all / f64::from(SEEDS));
        let carved = |side| {
            (0..SEEDS)
                .map(|seed| spec(seed, side, algorithm).grow().passages().len() as f64)
                .sum::<f64>()
        };
        let slower = large / small;
        let more = carved(SIDE) / carved(TENTH);
        println!(
            "  {algorithm:15}{small:8.1} ms {large:8.1} ms  {slower:5.1}× the time for {more:.1}× the passages"
        );
    }
}

fn outlines() {
    const SEEDS: u32 = 20;
    println!("A 200×200 maze: plain, and the slowest outline");
    for algorithm in ["prim", "frontier", "backtracker", "hunt-and-kill", "walk", "wilson"] {
        let time = |stages: &Stages| {
            let grow = |seed| spec(seed, 200, algorithm).with(stages.clone()).unwrap().grow();
            race([&|| (0..SEEDS).for_each(|seed| drop(black_box(grow(seed))))])[0]
                / f64::from(SEEDS)
        };
        let shaped = |name: &'static str| {
            (time(&Stages::default().with_outline(name.parse().unwrap())), name)
        };
        let (slowest, name) =
            Outline::names().map(shaped).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let plain = time(&Stages::default());
        println!(
            "  {algorithm:15}{plain:8.1} ms {slowest:8.1} ms  {:5.2}× for the {name}",
            slowest / plain
        );
    }
}

fn smoothing() {
    println!("Drawing an outline as a staircase and smoothed, as the mean of all the figures");
    let svg = |maze: Maze| drop(black_box(maze.render(Format::Svg, Style::default())));
    let png = |maze: Maze| drop(black_box(maze.png(Style::default())));
    for side in [12, 44, 100] {
        let grow = |name: &str| {
            let stages = Stages::default().with_outline(name.parse().unwrap());
            spec(7, side, "prim").with(stages).unwrap().grow()
        };
        let smooth: Vec<_> = Outline::names().map(grow).collect();
        let stepped: Vec<_> = smooth.iter().cloned().map(bench::unsmoothed).collect();
        for (format, draw) in [("SVG", svg as fn(Maze)), ("PNG", png)] {
            // A maze keeps its smoothed cells, so each round draws fresh copies.
            let draw_all = |mazes: &[Maze]| mazes.iter().cloned().for_each(draw);
            let [before, after] = race([&|| draw_all(&stepped), &|| draw_all(&smooth)])
                .map(|all| all / smooth.len() as f64);
            let what = format!("{format} at {side}×{side}");
            println!("  {what:15}{before:8.2} ms {after:8.2} ms  {:5.2}×", after / before);
        }
    }
}

fn book() {
    println!("A PDF of 100 hard mazes with answers, and its cover");
    for shape in [Shape::Square, Shape::Hexagon, Shape::Triangle, Shape::Circle] {
        let mut book = Worksheet::on(Paper::EightByTen, 42.into());
        (book.series.count, book.series.level, book.series.shape) = (100, Level::Hard, shape);
        let pdf = || {
            let set = MazeSet::grow(book.clone(), &mut drop).unwrap();
            black_box(Cover::of(set.clone()).unwrap().pdf().unwrap());
            Booklet::of(set).pdf(&mut drop).unwrap()
        };
        let [time] = race([&|| drop(black_box(pdf()))]);
        println!("  {:15}{time:8.0} ms {:6} KB", format!("{shape:?}"), pdf().len() / 1000);
    }
}

fn reading() {
    const VERTICES: u64 = 200_000;
    let scatter = |index: u64, salt: u64| {
        (index + salt)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(29)
            .wrapping_mul(0x2545_f491_4f6c_dd1d)
            >> 32
    };
    type Form = fn(u64, u64, u64) -> String;
    let forms: [(&str, Form); 4] = [
        ("CSV", |a, b, cost| format!("Town {a},Town {b},{}.{:02}\n", cost / 100, cost % 100)),
        ("notes, A-B: 4", |a, b, cost| format!("v{a}-v{b}: {cost}\n")),
        ("notes on one line", |a, b, cost| format!("v{a}-v{b}={cost}, ")),
        ("Python tuples", |a, b, cost| format!("('v{a}', 'v{b}', {cost}),\n")),
    ];
    println!("Reading and solving 200,000 vertices and 1,000,000 edges");
    for (name, form) in forms {
        let edge = |index| {
            form(index % VERTICES, scatter(index, 1) % VERTICES, scatter(index, 2) % 10_000)
        };
        let text: String = (0..1_000_000).map(edge).collect();
        let [time] = race([&|| {
            drop(black_box(read(&text, Options::default()).unwrap().graph.minimum_forest(0)))
        }]);
        println!("  {name:19}{:3} MB {time:8.0} ms", text.len() >> 20);
    }
}
