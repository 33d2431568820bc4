//! Most of these play seed 42 at 4 by 3:
//!
//! ```text
//! #########
//! #S#.....#
//! #.#.#####
//! #.......#
//! ###.###.#
//! #...#F..#
//! #########
//! ```

use proptest::prelude::*;

use super::ways::{Guide, LabyrinthTiles};
use super::*;
use crate::draw::Direction::*;
use crate::draw::point;
use crate::maze::{Algorithm, Shape};
use crate::play::{Coded, Foreknowledge, Narration, Unplayable, replay};
use crate::testing::{prim_maze, seeded, spec};

fn after(moves: &[LabyrinthMove]) -> Labyrinth {
    let mut game = Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), Extras::default());
    for &next in moves {
        game.play(next).unwrap();
    }
    game
}

#[test]
fn tiles_draw_the_maze() {
    let game = after(&[]);
    let row = |y| (0..9).map(|x| if game.is_floor(point(x, y)) { '.' } else { '#' }).collect();
    let rows: Vec<String> = (0..7).map(row).collect();
    let expected = "######### #.#.....# #.#.##### #.......# ###.###.# #...#...# #########";
    assert_eq!(rows.join(" "), expected);
    assert_eq!((game.player(), game.exit()), (point(1, 1), point(5, 5)));
}

#[test]
fn a_result_owns_up_to_the_moves_that_were_undone() {
    let detour = [LabyrinthMove::Run(Down), LabyrinthMove::Undo];
    let route = [Down, Right].map(LabyrinthMove::Run);
    let game = after(&[&detour[..], &route].concat());
    assert!(game.comparison().ends_with("shortest way, after undoing 4 moves."));
    let deed = game.feat(Foreknowledge::Nothing).deed;
    assert_eq!(deed, "got out in 12 moves, with 4 more moves undone");
}

#[test]
fn a_wall_refuses_and_says_what_is_open() {
    let mut game = after(&[]);
    assert_eq!(game.play(LabyrinthMove::Step(Right)), Err(LabyrinthRefusal::Wall(Right)));
    assert_eq!(game.steps(), 0);
    let said = game.narrate(Some(Err(LabyrinthRefusal::Wall(Right))));
    assert_eq!(said, Narration::spoken("A wall blocks the way right. Open: down."));
}

#[test]
fn a_run_rounds_bends_and_stops_at_choices_dead_ends_and_the_exit() {
    assert_eq!(after(&[LabyrinthMove::Run(Down)]).player(), point(3, 3));
    assert_eq!(after(&[LabyrinthMove::Run(Down), LabyrinthMove::Run(Up)]).player(), point(7, 1));
    let mut won = after(&[LabyrinthMove::Run(Down), LabyrinthMove::Run(Right)]);
    assert_eq!(won.narrate(None).shown, "You found the exit in 12 moves!");
    assert_eq!(won.fewest_steps(), 12);
    assert_eq!(won.play(LabyrinthMove::Step(Right)), Err(LabyrinthRefusal::Over));
}

#[test]
fn undo_takes_back_a_whole_run_but_keeps_the_map() {
    let mut game =
        after(&[LabyrinthMove::Step(Down), LabyrinthMove::Run(Down), LabyrinthMove::Undo]);
    assert_eq!((game.player(), game.steps()), (point(1, 2), 1));
    assert_eq!(game.play(LabyrinthMove::WalkTo(point(4, 3))), Ok(()));
    assert_eq!(game.steps(), 5);
    assert_eq!(after(&[]).play(LabyrinthMove::Undo), Err(LabyrinthRefusal::NothingToUndo));
}

#[test]
fn only_seen_floor_can_be_walked_to() {
    let mut game = after(&[]);
    for tile in [point(7, 1), point(2, 1), point(-4, 90)] {
        assert_eq!(game.play(LabyrinthMove::WalkTo(tile)), Err(LabyrinthRefusal::Unseen));
    }
    assert_eq!(game.tapped(point(2, 3)), point(1, 2));
}

#[test]
fn hints_are_counted_once_and_last_while_followed() {
    let mut game = after(&[LabyrinthMove::Hint, LabyrinthMove::Hint]);
    assert_eq!(game.narrate(Some(Ok(LabyrinthMove::Hint))).shown, "Hint: down 2, right 4.");
    game.play(LabyrinthMove::Run(Down)).unwrap();
    assert_eq!((game.hint().len(), game.hints_taken()), (2, 1));
    game.play(LabyrinthMove::Step(Up)).unwrap();
    assert!(game.hint().is_empty());
}

#[test]
fn giving_up_can_be_taken_back_for_a_hint() {
    let game = after(&[LabyrinthMove::Run(Down), LabyrinthMove::GiveUp, LabyrinthMove::Undo]);
    assert_eq!((game.is_over(), game.steps(), game.hints_taken()), (false, 4, 1));
}

#[test]
fn restart_forgets_everything() {
    let mut game = after(&[LabyrinthMove::Run(Down), LabyrinthMove::Hint, LabyrinthMove::GiveUp]);
    assert!(game.is_over() && !game.is_won());
    game.restart();
    assert_eq!((game.steps(), game.hints_taken(), game.is_over()), (0, 0, false));
    assert_eq!(game.map_paths().floors, after(&[]).map_paths().floors);
    assert_eq!(game.bearing(), "4 right and 4 down");
}

#[test]
fn the_map_follows_the_player_in_a_window_of_fixed_size() {
    let mut game = Labyrinth::new(Rc::new(prim_maze(7, 80, 80)), Extras::default());
    for tile in game.setup.tiles.route(game.player(), game.exit()) {
        game.play(LabyrinthMove::WalkTo(tile)).unwrap();
        let map_paths = game.map_paths();
        let within = tile - map_paths.window.corner;
        assert_eq!(map_paths.window.extent, point(25, 25));
        assert!((1..24).contains(&within.x) && (1..24).contains(&within.y));
    }
    assert_eq!(game.steps(), game.fewest_steps());
}

#[test]
fn hints_cost_nothing_like_the_route_but_long_walks_add_up_to_a_refusal() {
    let maze = spec(7, Shape::Square, 200, 200, Algorithm::Backtracker).grow();
    let mut game = Labyrinth::new(Rc::new(maze), Extras::default());
    assert_eq!(replay(&mut game, &[LabyrinthMove::Hint.code(); 8900]), Ok(()));

    let route = game.setup.tiles.route(game.player(), game.exit());
    let far = route[route.len() - 2];
    let outward = route[..route.len() - 1].iter().map(|&tile| LabyrinthMove::WalkTo(tile));
    let to_and_fro = [game.entrance(), far].map(LabyrinthMove::WalkTo).repeat(4000);
    let codes: Vec<_> = outward.chain(to_and_fro).map(LabyrinthMove::code).collect();
    assert_eq!(replay(&mut game, &codes), Err(Unplayable::TooLong));
    assert!(game.work() < 1_000_000 + route.len());
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_hint_from_anywhere_is_the_start_of_the_route_out(seed: u32) {
        let tiles = LabyrinthTiles::new(Rc::new(prim_maze(seed, 5, 4)));
        let guide = Guide::new(&tiles, tiles.maze().finish(), [].into_iter());
        let exit = tiles.of_cell(tiles.maze().finish());
        for from in (0..99).map(|i| point(i % 11, i / 11)).filter(|&tile| tiles.is_floor(tile)) {
            let route = tiles.route(from, exit);
            prop_assert_eq!(guide.hint(&tiles, from), &route[..route.len().min(6)]);
        }
    }

    #[test]
    fn routes_between_any_floor_tiles_never_double_back(seed: u32, a: usize, b: usize) {
        let tiles = LabyrinthTiles::new(Rc::new(prim_maze(seed, 5, 4)));
        let floors: Vec<_> = (0..99).map(|i| point(i % 11, i / 11)).filter(|&t| tiles.is_floor(t)).collect();
        let from = floors[a % floors.len()];
        let to = floors[b % floors.len()];
        let mut walked = vec![from];
        for tile in tiles.route(from, to) {
            prop_assert!(tiles.is_floor(tile) && !walked.contains(&tile));
            prop_assert_eq!((tile - walked[walked.len() - 1]).length(), 1.0);
            walked.push(tile);
        }
        prop_assert_eq!(walked.last(), Some(&to));
    }
}
