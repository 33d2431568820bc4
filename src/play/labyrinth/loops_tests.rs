//! A labyrinth with loops, held to a plain search of every place with every number of keys.

use pathfinding::directed::bfs::bfs;
use proptest::prelude::*;

use super::*;
use crate::draw::point;
use crate::maze::{Algorithm, Shape};
use crate::testing::{any_plan, seeded, spec, with_loops};

fn any_game() -> impl Strategy<Value = Labyrinth> {
    let plans = any_plan().prop_filter("squares", |plan| plan.spec().size.shape() == Shape::Square);
    (plans, 0..=4usize, 0..4usize, any::<bool>()).prop_map(|(plan, keys, gems, has_lantern)| {
        Labyrinth::new(Rc::new(plan.grow()), Extras { keys, gems, has_lantern, has_look: false })
    })
}

impl std::fmt::Debug for Labyrinth {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (self.maze(), self.setup.extras).fmt(f)
    }
}

/// The moves of the shortest win from where the player is, and the keys held at its end.
fn shortest_win(game: &Labyrinth) -> (usize, usize) {
    let onward = |&(tile, keys): &(Tile, usize)| {
        let neighbours = game.setup.tiles.open_ways(tile).map(move |way| tile + way.offset());
        neighbours.filter_map(move |next| match game.setup.items.initially_at(next) {
            Some(Item::Gate(key)) if key as usize >= keys => None,
            Some(Item::Key(key)) => Some((next, keys.max(key as usize + 1))),
            _ => Some((next, keys)),
        })
    };
    let route =
        bfs(&(game.player(), game.now.pouch.keys), onward, |&(tile, _)| tile == game.exit())
            .unwrap();
    (route.len() - 1, route[route.len() - 1].1)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_loop_leads_round_a_gate_and_the_shortest_way_is_so(game in any_game()) {
        prop_assert_eq!(shortest_win(&game), (game.fewest_steps(), game.setup.items.keys.len()));
    }

    #[test]
    fn hints_lead_out_by_the_shortest_way_from_anywhere(mut game in any_game(), runs in prop::collection::vec(0..4usize, 0..25)) {
        for way in runs {
            _ = game.play(LabyrinthMove::Run(Direction::ALL[way]));
        }
        let expected = game.steps() + shortest_win(&game).0;
        while game.play(LabyrinthMove::Hint).is_ok() {
            game.play(LabyrinthMove::Step(Direction::nearest(game.hint()[0] - game.player()))).unwrap();
        }
        prop_assert_eq!(game.standing(), Standing::Won(expected));
    }

    #[test]
    fn walking_back_keeps_to_what_has_been_seen(mut game in any_game(), runs in prop::collection::vec(0..4usize, 0..40)) {
        for way in runs {
            _ = game.play(LabyrinthMove::Run(Direction::ALL[way]));
        }
        let seen: Vec<_> = game.seen.iter().collect();
        let steps = game.steps();
        if game.play(LabyrinthMove::WalkTo(game.entrance())).is_ok() {
            prop_assert_eq!(game.player(), game.entrance());
            prop_assert!(game.steps() <= 2 * steps && game.trodden.iter().all(|tile| seen.contains(&tile)));
        }
    }
}

#[test]
fn a_run_round_a_bare_ring_ends() {
    let ring = with_loops(spec(1, Shape::Square, 2, 2, Algorithm::Prim), 100);
    let mut game = Labyrinth::new(Rc::new(ring), Extras::default());
    game.play(LabyrinthMove::Run(Direction::Right)).unwrap();
    assert_eq!(game.player(), point(3, 3));
}

#[test]
fn a_link_with_loops_hides_the_same_things_for_ever() {
    let maze = with_loops(spec(42, Shape::Square, 10, 10, Algorithm::Prim), 60);
    let game = Labyrinth::new(
        Rc::new(maze),
        Extras { keys: 2, gems: 1, has_lantern: false, has_look: false },
    );
    let places: Vec<_> =
        game.setup.items.everything().map(|(tile, _)| format!("{},{}", tile.x, tile.y)).collect();
    assert_eq!(places.join(" "), "1,15 2,13 9,11 5,18 11,11 1,18 2,15 3,18");
}
