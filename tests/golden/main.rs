//! A link gives the same maze, dungeon, vault or exercise for ever. These pin every generator: add
//! rows, and never change one.

mod fingerprint;

use fingerprint::fingerprint;
use primrose::dungeon::{Dungeon, DungeonSpec, VaultSpec};
use primrose::graph::WeightedEdge;
use primrose::lesson::ExerciseSpec;
use primrose::maze::{Algorithm, Level, MazeSpec, Shape, Size, Stages};
use primrose::print::Series;

fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// Its start, its budget and its doors.
fn summary(dungeon: &Dungeon) -> [String; 3] {
    let doors = dungeon.doors().edges().iter();
    let numbers = doors
        .flat_map(|door| [door.ends[0], door.ends[1], door.weight.to_string().parse().unwrap()]);
    [dungeon.start().to_string(), dungeon.budget().to_string(), fingerprint(numbers)]
}

#[test]
fn dungeons_stay_the_same() {
    for row in rows(include_str!("dungeons.tsv")) {
        let dungeon = DungeonSpec { seed: row[0].parse().unwrap(), rooms: row[1].parse().unwrap() }
            .generate();
        assert_eq!(summary(&dungeon), row[2..], "{row:?}");
    }
}

#[test]
fn mazes_stay_the_same() {
    for row in rows(include_str!("mazes.tsv")) {
        let size = Size::parse(row[1].parse().unwrap(), row[2]).unwrap();
        let maze =
            MazeSpec { seed: row[0].parse().unwrap(), size, algorithm: row[3].parse().unwrap() }
                .grow();
        let found = [
            maze.start().to_string(),
            maze.finish().to_string(),
            fingerprint(maze.passages().concat()),
        ];
        assert_eq!(found, row[4..], "{row:?}");
    }
}

/// From the columns `outline`, `loops` and `ends`.
fn stages(columns: &[&str]) -> Stages {
    let stages = Stages::default()
        .with_loops(columns[1].parse().unwrap())
        .with_ends(columns[2].parse().unwrap());
    if columns[0] == "-" { stages } else { stages.with_outline(columns[0].parse().unwrap()) }
}

#[test]
fn mazes_with_stages_stay_the_same() {
    for row in rows(include_str!("stages.tsv")) {
        let size = Size::parse(row[1].parse().unwrap(), row[2]).unwrap();
        let spec =
            MazeSpec { seed: row[0].parse().unwrap(), size, algorithm: row[3].parse().unwrap() };
        let maze = spec.with(stages(&row[4..])).unwrap().grow();
        let found = [fingerprint(maze.solution()), fingerprint(maze.passages().concat())];
        assert_eq!(found, row[7..], "{row:?}");
    }
}

#[test]
fn hidden_pictures_stay_the_same() {
    for row in rows(include_str!("hidden-pictures.tsv")) {
        let size = Size::parse(Shape::Square, row[1]).unwrap();
        let spec = MazeSpec { seed: row[0].parse().unwrap(), size, algorithm: Algorithm::Prim };
        let stages = Stages::default().with_outline(row[2].parse().unwrap()).with_reveal(true);
        let maze = spec.with(stages).unwrap().grow();
        let found = [fingerprint(maze.solution()), fingerprint(maze.passages().concat())];
        assert_eq!(found, row[3..], "{row:?}");
    }
}

#[test]
fn books_of_hidden_pictures_stay_the_same() {
    for row in rows(include_str!("hidden-books.tsv")) {
        let series = Series {
            level: row[1].parse().unwrap(),
            last_level: row[2].parse().ok(),
            stages: Stages::default().with_reveal(true),
            mixes_outlines: true,
            ..Series::new(row[0].parse().unwrap(), 16)
        };
        let mazes = series.mazes().into_iter().map(|rated| rated.maze);
        assert_eq!(fingerprint(mazes.flat_map(|maze| maze.passages().concat())), row[3], "{row:?}");
    }
}

#[test]
fn worksheets_with_stages_stay_the_same() {
    for row in rows(include_str!("staged-worksheets.tsv")) {
        let seed = row[0].parse().unwrap();
        let level = row[2].parse::<Level>().unwrap();
        let mazes = level.mazes_with(&seed, row[1].parse().unwrap(), stages(&row[3..])).unwrap();
        assert_eq!(
            fingerprint(mazes.take(6).flat_map(|maze| maze.passages().concat())),
            row[6],
            "{row:?}"
        );
    }
}

#[test]
fn worksheets_stay_the_same() {
    for row in rows(include_str!("worksheets.tsv")) {
        let level: Level = row[2].parse().unwrap();
        let mazes = level.mazes(&row[0].parse().unwrap(), row[1].parse().unwrap()).take(30);
        assert_eq!(fingerprint(mazes.flat_map(|maze| maze.passages().concat())), row[3], "{row:?}");
    }
}

#[test]
fn rising_and_mixed_books_stay_the_same() {
    for row in rows(include_str!("books.tsv")) {
        let [mixes_shapes, mixes_outlines] = [row[4], row[5]].map(Series::is_mixture);
        let series = Series {
            level: row[2].parse().unwrap(),
            last_level: row[3].parse().ok(),
            shape: row[4].parse().unwrap_or_default(),
            stages: stages(&[if mixes_outlines { "-" } else { row[5] }, row[6], row[7]]),
            mixes_shapes,
            mixes_outlines,
            ..Series::new(row[0].parse().unwrap(), row[1].parse().unwrap())
        };
        let mazes = series.mazes().into_iter().map(|rated| rated.maze);
        assert_eq!(fingerprint(mazes.flat_map(|maze| maze.passages().concat())), row[8], "{row:?}");
    }
}

#[test]
fn vaults_stay_the_same() {
    for row in rows(include_str!("vaults.tsv")) {
        let vault =
            VaultSpec { seed: row[0].parse().unwrap(), rooms: row[1].parse().unwrap() }.generate();
        assert_eq!(summary(vault.dungeon()), row[2..5], "{row:?}");
        assert_eq!(fingerprint(vault.orbs()), row[5], "{row:?}");
    }
}

#[test]
fn exercises_stay_the_same() {
    for row in rows(include_str!("exercises.tsv")) {
        let graph =
            ExerciseSpec { seed: row[0].parse().unwrap(), vertices: row[1].parse().unwrap() }
                .generate();
        let names = graph.names();
        let edge =
            |&WeightedEdge { ends: [a, b], weight }| format!("{}{}{weight}", names[a], names[b]);
        assert_eq!(graph.edges().iter().map(edge).collect::<Vec<_>>().join(" "), row[2]);
    }
}
