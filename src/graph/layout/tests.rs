use super::*;
use crate::graph::WeightedEdge;
use crate::testing::{dungeon, network};

#[test]
fn the_largest_dungeons_keep_rooms_doors_and_costs_apart() {
    let mut labels = 0;
    let mut touched = 0;
    for seed in 0..30 {
        let dungeon = dungeon(seed, 25);
        let graph = dungeon.doors();
        let Layout { extent, places, curves } = Layout::automatic(graph, 1.0);
        for (room, &place) in places.iter().enumerate() {
            assert!(place.is_within(extent));
            assert!(places[..room].iter().all(|&other| (other - place).length() > 110.0), "{seed}");
            for door in graph.edges().iter().filter(|door| !door.ends.contains(&room)) {
                let distance = Stroke::joining(door.ends.map(|end| places[end])).distance_to(place);
                assert!(distance > f64::from(VERTEX_RADIUS), "{seed}: a door runs through a room");
            }
        }
        for (door, curve) in curves.iter().enumerate() {
            let nearest = curves[..door].iter().map(|other| (other.label - curve.label).length());
            assert!(nearest.fold(f64::MAX, f64::min) > 38.0, "{seed}: two costs overlap");
            let lines = (0..curves.len()).filter(|&other| other != door);
            let mut lines =
                lines.map(|other| Stroke::joining(graph.ends(other).map(|end| places[end])));
            labels += 1;
            touched += usize::from(lines.any(|line| line.distance_to(curve.label) < 20.0));
        }
    }
    assert!(touched * 50 < labels, "{touched} of {labels} costs lie on another door's line");
}

#[test]
fn a_textbook_graph_is_drawn_without_crossings() {
    let graph = network("AB4 AC2 BC5 BD10 CE3 DE4 DF11 EF6");
    let places = Layout::automatic(&graph, 1.4).places;
    let lines: Vec<_> = graph
        .edges()
        .iter()
        .map(|edge| Stroke::joining(edge.ends.map(|end| places[end])))
        .collect();
    assert!(lines.iter().all(|&one| lines.iter().all(|&other| !one.crosses(other))));
}

#[test]
fn parallel_edges_and_loops_get_labels_of_their_own() {
    let curves = Layout::automatic(&network("AB1 BA2 AB3 BB4 BB5"), 1.4).curves;
    for (edge, curve) in curves.iter().enumerate() {
        assert!(curves[..edge].iter().all(|other| (other.label - curve.label).length() > 40.0));
    }
}

#[test]
fn parallel_edges_along_the_border_keep_their_weights_on_the_page() {
    let places = vec![point(58, 58), point(500, 58)];
    let extent = point(600, 600);
    for curve in Layout::at(&network("AB1 BA2 AB3 AB4"), places, extent).curves {
        assert!(curve.label.y >= LABEL_RADIUS);
    }
}

#[test]
fn long_names_with_one_beginning_stay_distinct() {
    let names = ["Manchester Airport Terminal 1", "Manchester Airport Terminal 2", "Southampton"];
    let graph = Network::new(names.map(str::to_owned).into(), Vec::new());
    assert_eq!(
        [0, 1, 2].map(|town| short_name(&graph, town)),
        ["Manchester …t Terminal 1", "Manchester …t Terminal 2", "Southampton"]
    );
}

#[test]
fn every_weight_in_a_full_table_of_towns_can_be_read() {
    let towns = ["London", "Oxford", "Cambridge", "Bristol", "Birmingham", "Manchester", "Leeds"];
    for count in 5..=7 {
        let pairs = (0..count)
            .flat_map(|a| (0..a).map(move |b| WeightedEdge { ends: [a, b], weight: 120.into() }));
        let graph =
            Network::new(towns[..count].iter().map(|&town| town.into()).collect(), pairs.collect());
        let Layout { places, curves, .. } = Layout::automatic(&graph, 1.3);
        let are_apart =
            |gap: Point, width: i32, height: i32| gap.x.abs() > width || gap.y.abs() > height;
        for (edge, Curve { label, .. }) in curves.iter().enumerate() {
            assert!(curves[..edge].iter().all(|other| are_apart(other.label - *label, 72, 44)));
            assert!((0..count).all(|town| are_apart(
                places[town] - *label,
                half_width(&graph, town) + 20,
                58
            )));
        }
    }
}

#[test]
fn long_names_hardly_ever_hide_the_digits_of_long_weights() {
    let mut labels = 0;
    let mut hidden = 0;
    for seed in 0..42 {
        let dungeon = dungeon(seed, 5 + seed as usize % 21);
        let rooms = dungeon.doors().vertex_count();
        let mut doors = dungeon.doors().edges().to_vec();
        for door in &mut doors {
            door.weight = [25, 125, 1250][seed as usize % 3].into();
        }
        let towns = (0..rooms).map(|room| "Birmingham"[..4 + room * 5 % 7].to_owned());
        let graph = Network::new(towns.collect(), doors);
        let Layout { places, curves, .. } = Layout::automatic(&graph, 1.3);
        for (edge, curve) in curves.iter().enumerate() {
            let digits = point(label_half_width(&graph, edge) - 18, 0);
            let hides = |town: Vertex| {
                let straight = point(half_width(&graph, town) - VERTEX_RADIUS, 0);
                let middle = [places[town] - straight - digits, places[town] + straight + digits];
                Stroke::joining(middle).distance_to(curve.label) < f64::from(VERTEX_RADIUS + 12)
            };
            labels += 1;
            hidden += usize::from((0..rooms).any(hides));
        }
    }
    assert!(hidden * 300 < labels, "{hidden} of {labels} weights are partly hidden");
}

#[test]
fn only_a_long_tail_of_decimals_is_cut_from_a_label() {
    for (weight, label) in [
        ("12.041595", "12.0…"),
        ("1.414214", "1.41…"),
        ("1.2345", "1.2345"),
        ("0.00002", "0.00002"),
    ] {
        let edge = WeightedEdge { ends: [0, 0], weight: weight.parse().unwrap() };
        assert_eq!(short_weight(&Network::new(vec!["A".into()], vec![edge]), 0), label);
    }
}
