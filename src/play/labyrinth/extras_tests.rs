//! Keys, gems and the lantern.

use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::draw::point;
use crate::gradual::at_once;
use crate::maze::{Algorithm, Shape};
use crate::testing::{prim_maze, seeded, spec};

impl Labyrinth {
    /// Makes the setup at once, where a page makes it gradually.
    pub fn new(maze: Rc<Maze>, extras: Extras) -> Self {
        Self::on(Rc::new(at_once(async |pace| LabyrinthSetup::lay_out(maze, extras, pace).await)))
    }

    /// Steps to the nearest key or gem that can be reached, again and again, and then out.
    pub fn play_perfectly(&mut self) {
        loop {
            let places = self.setup.items.things.iter().map(|&(tile, _)| tile);
            let left = places.filter(|&tile| self.setup.items.at(tile, self.now.pouch).is_some());
            let routes = left.map(|tile| self.setup.tiles.route(self.player(), tile));
            let open =
                routes.filter(|route| route.iter().all(|&it| self.locked_gate(it).is_none()));
            // What lies off the start of the way out is fetched first.
            let way_out = self.setup.tiles.route(self.player(), self.exit());
            let shared = |route: &[Tile]| route.iter().filter(|it| way_out.contains(it)).count();
            let next = open.min_by_key(|route| (shared(route), route.len()));
            for tile in next.unwrap_or(way_out) {
                self.play(LabyrinthMove::Step(Direction::nearest(tile - self.player()))).unwrap();
            }
            if self.is_won() {
                return;
            }
        }
    }
}

fn with(seed: u32, side: usize, keys: usize, gems: usize, has_lantern: bool) -> Labyrinth {
    Labyrinth::new(
        Rc::new(prim_maze(seed, side, side)),
        Extras { keys, gems, has_lantern, has_look: false },
    )
}

/// Stops at the first refusal.
fn walk_to(game: &mut Labyrinth, goal: Tile) -> Result<(), LabyrinthRefusal> {
    let route = game.setup.tiles.route(game.player(), goal);
    route.into_iter().try_for_each(|tile| game.play(LabyrinthMove::WalkTo(tile)))
}

#[test]
fn a_link_hides_the_same_things_for_ever() {
    let places = |game: Labyrinth| {
        let places =
            game.setup.items.things.iter().map(|(tile, _)| format!("{},{}", tile.x, tile.y));
        places.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(places(with(42, 10, 2, 5, true)), "7,17 7,14 13,17 2,19 11,9 19,1 15,11 9,17 19,15");
    assert_eq!(
        places(with(7, 30, 4, 1, false)),
        "53,23 20,27 27,57 25,42 43,59 48,41 57,37 59,32 41,33"
    );
}

#[test]
fn a_gate_refuses_until_its_key_is_held_and_undo_puts_the_key_back() {
    let mut game = with(42, 10, 1, 0, false);
    let exit = game.exit();
    let key = game.setup.items.things[0].0;
    let refusal = walk_to(&mut game, exit).unwrap_err();
    assert!(
        game.narrate(Some(Err(refusal))).shown.starts_with("Locked! You need the red circle key.")
    );

    walk_to(&mut game, key).unwrap();
    assert_eq!(game.inventory().keys, [(Key::Circle, true)]);
    game.play(LabyrinthMove::Undo).unwrap();
    assert_eq!(game.inventory().keys, [(Key::Circle, false)]);

    walk_to(&mut game, key).unwrap();
    assert_eq!((walk_to(&mut game, exit), game.is_won()), (Ok(()), true));
}

#[test]
fn a_lantern_maps_a_straight_corridor_to_its_end() {
    let sees_far_end = [false, true].map(|has_lantern| {
        let extras = Extras { has_lantern, ..Extras::default() };
        let mut game = Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), extras);
        walk_to(&mut game, point(1, 3)).unwrap();
        [point(7, 3), point(7, 5)].map(|tile| game.seen.contains(tile))
    });
    assert_eq!(sees_far_end, [[false, false], [true, false]]);
}

#[test]
fn a_gem_left_behind_costs_a_star() {
    let mut game = with(42, 10, 0, 3, false);
    let exit = game.exit();
    walk_to(&mut game, exit).unwrap();
    assert_eq!(game.stars().count(), 2);
    assert!(game.verdict().starts_with("You left 3 gems behind."));
}

#[test]
fn the_goal_names_only_what_is_left_and_a_hint_admits_that_it_ignores_gems() {
    let mut game = with(42, 10, 1, 1, false);
    let key = game.setup.items.things[0].0;
    walk_to(&mut game, key).unwrap();
    assert!(game.narrate(None).shown.starts_with("Find 1 gem, then the exit."));
    game.play(LabyrinthMove::Hint).unwrap();
    assert!(
        game.narrate(Some(Ok(LabyrinthMove::Hint)))
            .shown
            .contains("for the exit and not for gems.")
    );
}

#[test]
fn a_maze_with_too_few_dead_ends_says_so() {
    assert!(with(1, 2, 4, 20, false).narrate(None).shown.contains("room for no more"));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn hints_win_any_labyrinth_by_the_shortest_way_and_three_stars_can_be_won(
        seed: u32,
        (width, height) in (2..9usize, 2..9usize),
        algorithm in proptest::sample::select(Algorithm::ALL),
        (keys, gems, has_lantern) in (0..=4usize, 0..=20usize, any::<bool>()),
    ) {
        let maze = Rc::new(spec(seed, Shape::Square, width, height, algorithm).grow());
        let mut game = Labyrinth::new(maze, Extras { keys, gems, has_lantern, has_look: false });
        for _ in 0..game.fewest_steps() {
            game.play(LabyrinthMove::Hint).unwrap();
            game.play(LabyrinthMove::WalkTo(game.hint()[0])).unwrap();
        }
        prop_assert!(game.is_won());

        game.restart();
        game.play_perfectly();
        prop_assert_eq!(game.stars().count(), 3);
    }
}
