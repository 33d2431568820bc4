//! What earns stars, in a labyrinth that is explored and in one that is remembered.

use proptest::prelude::*;

use super::LabyrinthMove::{LookAgain, Run, Step, Undo};
use super::*;
use crate::draw::Direction::*;
use crate::maze::{Algorithm, MazeSpec, Shape, Size};
use crate::testing::{prim_maze, seeded, spec, with_loops};

const LOOK: Extras = Extras::ONLY_A_LOOK;

/// Plays seed 42 at 4 by 3, whose shortest way is `Run(Down), Run(Right)`.
fn after(extras: Extras, moves: &[LabyrinthMove]) -> Labyrinth {
    let mut game = Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), extras);
    for &next in moves {
        game.play(next).unwrap();
    }
    game
}

/// Treads every tile that it can before the exit, always by the shortest way to the latest lead.
fn explore_everything(game: &mut Labyrinth) {
    let mut leads = Vec::new();
    loop {
        leads.extend(game.open_ways().map(|way| game.player() + way.offset()));
        leads.retain(|&tile| !game.is_trodden(tile) && tile != game.exit());
        let goal = leads.pop().unwrap_or(game.exit());
        game.play(LabyrinthMove::WalkTo(goal)).unwrap();
        if game.is_won() {
            return;
        }
    }
}

#[test]
fn the_unluckiest_explorer_keeps_three_stars() {
    let size = Size::preset(Shape::Square, 7, 7);
    let maze = MazeSpec { seed: "u1".parse().unwrap(), size, algorithm: Algorithm::Prim }.grow();
    let mut game = Labyrinth::new(Rc::new(maze), Extras::default());
    explore_everything(&mut game);
    assert!(game.steps() > 3 * game.fewest_steps());
    assert_eq!((game.wasted_steps(), game.stars().count()), (0, 3));
}

#[test]
fn pacing_over_known_ground_is_wasted_and_a_little_is_forgiven() {
    let results = [0, 3, 4, 15, 16].map(|rounds| {
        let pacing = [Step(Up), Step(Down)].repeat(rounds);
        let moves = [&[Step(Down)], &pacing[..], &[Run(Down), Run(Right)]].concat();
        let game = after(Extras::default(), &moves);
        (game.wasted_steps(), game.stars().count())
    });
    assert_eq!(results, [(0, 3), (6, 3), (8, 2), (30, 2), (32, 1)]);
}

#[test]
fn undoing_wasted_moves_does_not_hide_them() {
    let pacing = [Step(Up), Undo].repeat(8);
    let moves = [&[Step(Down)], &pacing[..], &[Run(Down), Run(Right)]].concat();
    assert_eq!(after(Extras::default(), &moves).wasted_steps(), 8);
}

#[test]
fn a_wrong_turning_costs_a_star_only_after_a_look() {
    let moves = [Run(Down), Run(Up), Run(Left), Run(Right)];
    let results = [Extras::default(), LOOK].map(|extras| {
        let game = after(extras, &moves);
        (game.wasted_steps(), game.stars().count())
    });
    assert_eq!(results, [(0, 3), (12, 2)]);
}

#[test]
fn the_look_ends_at_the_first_step_and_another_is_a_hint() {
    let state = |moves: &[LabyrinthMove]| {
        let game = after(LOOK, moves);
        let shows_far_corner = game.map_paths().floors == after(LOOK, &[]).map_paths().floors;
        assert_eq!(shows_far_corner, game.is_looking());
        (game.is_looking(), game.hints_taken())
    };
    assert_eq!(state(&[LookAgain]), (true, 0));
    assert_eq!(state(&[Step(Down), Undo]), (false, 0));
    assert_eq!(state(&[Step(Down), LookAgain, LookAgain]), (true, 1));
    assert_eq!(state(&[Step(Down), LookAgain, Step(Down)]), (false, 1));
    assert_eq!(after(Extras::default(), &[]).play(LookAgain), Err(LabyrinthRefusal::Unseen));
}

#[test]
fn the_look_is_also_given_in_words() {
    let rows = after(LOOK, &[]).cells_in_words();
    assert_eq!(
        rows[0],
        ["you are here; open down", "open right and down", "open right and left", "open left"]
    );
    assert_eq!(rows[2][2], "the exit; open right");
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn exploring_wastes_nothing_whatever_the_luck(seed: u32, side in 2..8usize, loops in 0..100usize, has_lantern: bool) {
        let maze = with_loops(spec(seed, Shape::Square, side, side, Algorithm::Prim), loops);
        let mut game = Labyrinth::new(Rc::new(maze), Extras { has_lantern, ..Extras::default() });
        explore_everything(&mut game);
        prop_assert_eq!(game.wasted_steps(), 0);
    }

    #[test]
    fn a_look_asks_for_exactly_the_best_walk(seed: u32, side in 2..9usize, keys in 0..=4usize, gems in 0..8usize) {
        let mut game = Labyrinth::new(Rc::new(prim_maze(seed, side, side)), Extras { keys, gems, ..LOOK });
        game.play_perfectly();
        prop_assert_eq!(game.steps(), game.setup.fewest_steps_with_gems());
    }
}
