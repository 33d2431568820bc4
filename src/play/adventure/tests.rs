use std::rc::Rc;

use super::*;
use crate::dungeon::{Dungeon, Verdict};
use crate::graph::{Graph, Weight};
use crate::maze::{Difficulty, MazeSpec};
use crate::play::labyrinth::Labyrinth;
use crate::play::quest::{self, Quest};
use crate::play::trace::Trace;
use crate::play::{Game, Standing};

/// The doors that lose the game, yet cost at most 1 more than the best, on the way to a win.
fn traps(dungeon: &Dungeon) -> usize {
    let doors = dungeon.doors();
    let mut visited = vec![dungeon.start()];
    let mut traps = Vec::new();
    while let Some(best) = dungeon.best_door(&visited) {
        for door in doors.leaving(&visited) {
            let is_tempting = doors.weight(door.edge) <= doors.weight(best.edge) + Weight::from(1);
            let is_fatal = matches!(dungeon.judge(&visited, door), Verdict::Fatal { .. });
            if is_tempting && is_fatal && !traps.contains(&door.edge) {
                traps.push(door.edge);
            }
        }
        visited.push(best.to);
    }
    traps.len()
}

/// How hard a puzzle is. Each kind of puzzle has its own scale.
fn difficulty(puzzle: &Puzzle) -> usize {
    match puzzle {
        Puzzle::Labyrinth(spec, extras) => spec.grow().cell_count() + extras.keys,
        Puzzle::Picture(spec) => Difficulty::of(&spec.grow()).score(),
        Puzzle::Dungeon(spec) => traps(&spec.generate()),
        Puzzle::Vault(spec) => traps(spec.generate().dungeon()),
    }
}

fn stars_after<G: Game>(mut game: G, moves: impl FnOnce(&mut G)) -> usize {
    moves(&mut game);
    assert!(matches!(game.standing(), Standing::Won(_)));
    game.stars().count()
}

fn stars_in_dungeon(dungeon: Dungeon) -> usize {
    stars_after(Quest::new(Rc::new(dungeon)), |quest| {
        for door in quest.nearest_minimum_tree() {
            quest.play(quest::QuestMove::Door(door.edge)).unwrap();
        }
    })
}

#[test]
fn every_level_can_be_won_with_three_stars() {
    for level in AdventureLevel::all() {
        let stars = match level.puzzle() {
            Puzzle::Labyrinth(spec, extras) => {
                stars_after(Labyrinth::new(Rc::new(spec.grow()), extras), Labyrinth::play_perfectly)
            }
            Puzzle::Picture(spec) => {
                let maze = Rc::new(spec.grow());
                stars_after(Trace::new(maze.clone()), |trace| {
                    for &cell in &maze.solution()[1..] {
                        let way = maze.grid().centre(cell) - trace.head_place();
                        trace.play(trace.toward(way).unwrap()).unwrap();
                    }
                })
            }
            Puzzle::Dungeon(spec) => stars_in_dungeon(spec.generate()),
            Puzzle::Vault(spec) => stars_in_dungeon(spec.generate().dungeon().clone()),
        };
        assert_eq!(stars, 3, "level {level}");
    }
}

#[test]
fn each_level_is_harder_than_the_last_of_its_kind() {
    let mut measured = Vec::new();
    for level in AdventureLevel::all() {
        let puzzle = level.puzzle();
        let kind = (puzzle.kind(), level.is_silent());
        let difficulty = difficulty(&puzzle);
        let last = measured.iter().rev().find(|(other, _)| *other == kind);
        assert!(last.is_none_or(|&(_, last)| last < difficulty), "level {level}");
        measured.push((kind, difficulty));
    }
}

#[test]
fn the_chapters_hold_every_level_in_order() {
    let levels: Vec<_> = chapters().flat_map(|(_, levels)| levels).collect();
    assert_eq!(
        levels,
        std::iter::successors(Some(AdventureLevel::FIRST), |it| it.next()).collect::<Vec<_>>()
    );
}

#[test]
fn a_level_is_the_same_puzzle_for_ever() {
    let row = |level: AdventureLevel| {
        let puzzle = level.puzzle();
        let what = match &puzzle {
            Puzzle::Labyrinth(plan, extras) => {
                format!("{}\t{} {}", plan.spec().seed, plan.spec().size, extras.describe())
            }
            Puzzle::Picture(plan) => {
                let MazeSpec { seed, size, .. } = plan.spec();
                format!("{seed}\t{size} {}", size.shape())
            }
            Puzzle::Dungeon(spec) => format!("{}\t{} rooms", spec.seed, spec.rooms),
            Puzzle::Vault(spec) => format!("{}\t{} rooms", spec.seed, spec.rooms),
        };
        format!("{level}\t{}\t{}\t{}", puzzle.kind(), what.trim_end(), difficulty(&puzzle))
    };
    let pinned: Vec<_> = include_str!("../../../tests/golden/levels.tsv").lines().skip(1).collect();
    assert_eq!(AdventureLevel::all().map(row).collect::<Vec<_>>(), pinned);
}
