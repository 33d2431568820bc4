use super::{draw, *};
use crate::draw::{Point, point};
use crate::graph::{Parts, Weight};
use crate::testing::vault;

fn vaults(each: u32) -> impl Iterator<Item = Vault> {
    (8..=20).flat_map(move |rooms| (0..each).map(move |seed| vault(seed, rooms)))
}

/// Finds the budget by trying every set of doors, without using any spanning tree.
fn cheapest_of_all_door_sets(vault: &Vault) -> Weight {
    let dungeon = vault.dungeon();
    let orbs = vault.orbs();
    let doors = dungeon.doors().edges();
    let cost_if_joined = |bits: u32| {
        let bought =
            || (0..doors.len()).filter(|door| bits >> door & 1 == 1).map(|door| doors[door]);
        let mut parts = Parts::new(dungeon.doors().vertex_count());
        for door in bought() {
            parts.join(door.ends);
        }
        let is_joined = orbs.iter().all(|&orb| parts.are_joined([orb, dungeon.start()]));
        is_joined.then(|| bought().map(|door| door.weight).sum())
    };
    (0..1 << doors.len()).filter_map(cost_if_joined).min().unwrap()
}

/// The least that the nearest-orb rule can spend, by playing out every tie to its end.
fn least_spent_by_greed(dungeon: &Dungeon, visited: &[Vertex]) -> Weight {
    let doors = dungeon.doors();
    let mut ways: Vec<_> = doors.leaving(visited).into_iter().map(|door| vec![door]).collect();
    let mut nearest = None;
    let mut totals = Vec::new();
    // Ways grow cheapest first, so the first orbs met are the nearest.
    while let Some(index) = (0..ways.len()).min_by_key(|&index| doors.total(&ways[index])) {
        let way = ways.swap_remove(index);
        let cost = doors.total(&way);
        let room = way[way.len() - 1].to;
        let rooms: Vec<_> = visited.iter().copied().chain(way.iter().map(|door| door.to)).collect();
        if nearest.is_some_and(|nearest| cost > nearest) {
            break;
        } else if dungeon.has_orb(room) {
            nearest = Some(cost);
            totals.push(cost + least_spent_by_greed(dungeon, &rooms));
        } else {
            let onward = doors.steps_from(room).filter(|door| !rooms.contains(&door.to));
            ways.extend(onward.map(|door| [&way[..], &[door]].concat()));
        }
    }
    totals.into_iter().min().unwrap_or_default()
}

#[test]
fn the_budget_is_the_least_that_any_doors_joining_the_orbs_cost() {
    for seed in 0..24 {
        let vault = vault(seed, 8 + seed as usize % 3);
        assert_eq!(vault.dungeon().budget(), cheapest_of_all_door_sets(&vault), "{seed}");
    }
}

#[test]
fn greed_is_judged_as_playing_out_every_tie_would_judge_it() {
    let mut stream = Seed::from(1).stream();
    let drawn = (0..3000).filter_map(|index| draw(8 + index % 8, &mut stream));
    let mut verdicts = [0; 2];
    for dungeon in drawn {
        let wins = least_spent_by_greed(&dungeon, &[dungeon.start()]) == dungeon.budget();
        assert_eq!(greed_can_win(&dungeon), wins);
        verdicts[usize::from(wins)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 30), "{verdicts:?}");
}

#[test]
fn some_empty_rooms_save_points_and_the_others_do_not() {
    for vault in vaults(4) {
        let dungeon = vault.dungeon();
        let rooms = dungeon.doors().vertex_count();
        let orbs = vault.orbs();
        assert!((rooms - orbs.len()).abs_diff(rooms * 2 / 5) <= 1 && rooms - orbs.len() <= 8);
        assert!(orbs.contains(&dungeon.start()));
        assert!(!dungeon.short_cuts.is_empty() && !dungeon.decoys.is_empty());
        assert!(dungeon.cost_without_short_cuts() > dungeon.budget());
        assert!(least_spent_by_greed(dungeon, &[dungeon.start()]) > dungeon.budget());
    }
}

#[test]
fn doors_are_cheap_never_cross_and_keep_their_costs_apart() {
    for vault in vaults(4) {
        let doors = vault.dungeon().doors().edges();
        let places = vault.places();
        assert!((17..=19).contains(&(10 * doors.len() / places.len())));
        assert!(doors.iter().all(|door| (Weight::from(1)..=9.into()).contains(&door.weight)));

        let line = |ends: [Vertex; 2]| ends.map(|room| point(places[room][0], places[room][1]));
        let straddles = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
            (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0
        };
        for (index, door) in doors.iter().enumerate() {
            for other in &doors[..index] {
                let this = line(door.ends);
                let that = line(other.ends);
                assert!(!(straddles(this, that) && straddles(that, this)));
                let [here, there] = [this, that].map(|[from, to]| from.towards(to, 0.5));
                assert!((here - there).length() >= 50.0);
            }
        }
    }
}
