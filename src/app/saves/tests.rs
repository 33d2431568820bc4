use std::rc::Rc;

use super::games::MOST_GAMES;
use super::graphs::MOST_GRAPHS;
use super::*;
use crate::app::testing::{device_holding, device_with_room_for};
use crate::app::{Memory, Store};
use crate::date::Date;
use crate::maze::{Algorithm, Shape};
use crate::play::labyrinth::{Extras, Labyrinth};
use crate::play::quest::Quest;
use crate::play::trace::Trace;
use crate::play::{Foreknowledge, Game, Standing, Stars, Tape, replay};
use crate::testing::{dungeon, prim_maze, spec};

fn save(store: &dyn Store, address: &str, time: u64, standing: Standing, moves: usize) -> bool {
    let mut tape = Tape::new(address);
    (0..moves).for_each(|_| tape.push(1));
    SavedGame::new(address.into()).save(store, time, standing, &tape)
}

fn resumed<G: Game>(store: &dyn Store, address: &str, mut game: G) -> G {
    let entry = SavedGame::new(address.into()).news(store).unwrap().unwrap();
    replay(&mut game, &entry.codes).unwrap();
    game
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let store = &*device_holding(include_str!("../../../tests/cases/saves-1.json")).store;

    let labyrinth = resumed(
        store,
        "/game/42/4/3",
        Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), Extras::default()),
    );
    assert_eq!(
        (labyrinth.bearing().as_str(), labyrinth.steps(), labyrinth.hints_taken()),
        ("3 right and 2 down", 5, 1)
    );
    let given_up = resumed(
        store,
        "/game/1/5/5",
        Labyrinth::new(Rc::new(prim_maze(1, 5, 5)), Extras::default()),
    );
    assert_eq!(given_up.standing(), Standing::Lost);

    let quest = resumed(store, "/dungeon/42/10", Quest::new(Rc::new(dungeon(42, 10))));
    assert_eq!((quest.points(), quest.visited(), quest.room()), (20.into(), vec![7, 8, 1], 8));
    assert!(quest.summary(None).contains("1 hint and 2 doors taken back"));

    let circle = Rc::new(spec(42, Shape::Circle, 4, 4, Algorithm::Prim).grow());
    let trace = resumed(store, "/maze/42/4/4?shape=circle", Trace::new(circle.clone()));
    assert_eq!(trace.line(), &circle.solution()[..4]);

    assert_eq!(
        unfinished(store),
        ["/maze/42/4/4?shape=circle", "/dungeon/42/10", "/game/1/5/5", "/game/42/4/3"]
    );
    assert_eq!(best(store, "/game/42/4/3"), Some(12));
    assert_eq!(streak(store, "2026-12-25".parse::<Date>().unwrap().day_number()), 2);

    for _ in 0..2 {
        let [(_, graph)] = &OwnGraph::all(store)[..] else { panic!("there is not one graph") };
        assert_eq!(
            (&*graph.text, &*graph.options.names()),
            ("AB=4, BC=4, AC=7", "edges auto point")
        );
    }
}

#[test]
fn the_sample_of_format_2_opens_whole() {
    let store = &*device_holding(include_str!("../../../tests/cases/saves-2.json")).store;

    let Tries { knew, earlier } = Tries::of(store, "/dungeon/42/10");
    assert_eq!((knew, earlier[0].knew), (Foreknowledge::Tried, Foreknowledge::Nothing));
    assert_eq!(Tape::read("/dungeon/42/10", &earlier[0].tape).unwrap().1.len(), 2);

    let trace = resumed(store, "/maze/42/4/3", Trace::new(Rc::new(prim_maze(42, 4, 3))));
    assert_eq!((trace.line(), trace.steps()), (&[0, 4, 5, 6][..], 3));

    let [(_, graph)] = &OwnGraph::all(store)[..] else { panic!("there is not one graph") };
    assert_eq!((graph.text.as_str(), graph.is_read), ("AB=4, BC=4, AC=7", true));
    assert!(graph.arrangement.ends_with("&start=B"));
    assert_eq!(graph.last_read, fingerprint("from, to, weight\nA, B, 4\nB, C, 4\nA, C, 7\n"));
    assert_eq!(answer(store, &graph.last_read), "BA, BC");
}

#[test]
fn the_sample_of_format_3_opens_whole_and_merges_to_the_most_stars() {
    let theirs = &*device_holding(include_str!("../../../tests/cases/saves-3.json")).store;
    let ours = &*device_holding(r#"{"stars:adventure": "1|/adventure/1 1\n/adventure/2 3"}"#).store;
    let stars = |store| {
        let games = [
            (ADVENTURE_STARS, "/adventure/1"),
            (ADVENTURE_STARS, "/adventure/2"),
            (DAILY_STARS, "/game/2026-12-25/12/12"),
            (DAILY_STARS, "/vault/2026-12-25/12"),
        ];
        games.map(|(key, game)| StarBook::open(store, key).get(game).map_or(0, Stars::count))
    };
    assert_eq!(stars(theirs), [3, 2, 3, 1]);
    merge(ours, theirs);
    assert_eq!(stars(ours), [3, 3, 3, 1]);
}

#[test]
fn the_oldest_graph_makes_way_in_a_full_list() {
    let store = Memory::default();
    for time in 0..=MOST_GRAPHS as u64 {
        OwnGraph { time, text: format!("A|B {time}"), ..OwnGraph::default() }.add(&store).unwrap();
    }
    let graphs = OwnGraph::all(&store);
    assert_eq!((graphs.len(), graphs[MOST_GRAPHS - 1].1.text.as_str()), (MOST_GRAPHS, "A|B 1"));
}

#[test]
fn short_tries_make_way_before_a_long_one() {
    let mut tries = Tries::default();
    for tape in ["a long game", "1", "2", "3", "4", "5", "6"] {
        tries.add(Try { knew: Foreknowledge::Tried, tape: tape.into() });
    }
    let tapes: Vec<_> = tries.earlier.iter().map(|it| it.tape.as_str()).collect();
    assert_eq!(tapes, ["a long game", "3", "4", "5", "6"]);
}

#[test]
fn the_oldest_finished_games_are_dropped_first() {
    let store = Memory::default();
    save(&store, "/oldest", 0, Standing::Playing, 1);
    for time in 1..=MOST_GAMES as u64 + 5 {
        save(&store, &format!("/{time}"), time, Standing::Won(1), 1);
    }
    assert_eq!(store.keys().len(), MOST_GAMES);
    assert_eq!(
        ["/oldest", "/6", "/7"].map(|game| store.read(&format!("game:{game}")).is_some()),
        [true, false, true]
    );
}

#[test]
fn long_games_are_bounded_by_their_size() {
    let store = Memory::default();
    (0..4).for_each(|time| _ = save(&store, &format!("/{time}"), time, Standing::Playing, 600_000));
    assert_eq!(unfinished(&store), ["/3", "/2", "/1"]);
}

#[test]
fn a_full_store_gives_up_finished_games_but_no_others() {
    let store = &*device_with_room_for(2).store;
    assert!(
        save(store, "/lost", 1, Standing::Lost, 1) && save(store, "/won", 2, Standing::Won(1), 1)
    );
    assert!(save(store, "/third", 3, Standing::Playing, 1));
    assert!(!save(store, "/fourth", 4, Standing::Playing, 1));
    assert_eq!(unfinished(store), ["/third", "/lost"]);
}

#[test]
fn damaged_and_newer_values_are_told_apart_and_never_lost() {
    let store = Memory::default();
    let foreign = [("game:/a", "1|5|won|AAAA.0"), ("game:/b", "2|anything"), ("best", "2|")];
    foreign.iter().for_each(|(key, value)| _ = store.write(key, value));
    store.write("streak", "1|x");
    assert_eq!(
        ["/a", "/b"].map(|game| SavedGame::new(game.into()).news(&store)),
        [Some(Err(Unreadable::Damaged)), Some(Err(Unreadable::Newer))]
    );
    (0..MOST_GAMES as u64 + 9)
        .for_each(|time| _ = save(&store, &format!("/{time}"), time + 9, Standing::Lost, 1));
    record_best(&store, "/a", 1);
    record_day(&store, 9, 9);
    assert!(foreign.iter().all(|&(key, value)| store.read(key).as_deref() == Some(value)));
    assert_eq!((streak(&store, 9), store.read("damaged:streak").unwrap().as_str()), (1, "1|x"));
}

#[test]
fn a_saved_game_hears_of_other_tabs_but_not_of_itself() {
    let (store, mut saved) = (Memory::default(), SavedGame::new("/a".into()));
    saved.save(&store, 1, Standing::Playing, &Tape::new("/a"));
    assert_eq!(saved.news(&store), None);
    save(&store, "/a", 2, Standing::Playing, 3);
    assert!(matches!(saved.news(&store), Some(Ok(entry)) if entry.codes == [1, 1, 1]));
}

#[test]
fn only_a_better_score_replaces_the_best() {
    let store = Memory::default();
    [("/a", 9), ("/a/b", 1), ("/a", 12), ("/a", 7)]
        .iter()
        .for_each(|&(game, score)| record_best(&store, game, score));
    assert_eq!(["/a", "/a/b", "/c"].map(|game| best(&store, game)), [Some(7), Some(1), None]);
}

#[test]
fn a_streak_counts_each_day_once_and_ends_at_a_gap() {
    let store = Memory::default();
    [(10, 10), (10, 10), (11, 12), (12, 12), (14, 12), (9, 12), (5, 12)]
        .iter()
        .for_each(|&(won, today)| record_day(&store, won, today));
    assert_eq!([12, 13, 14].map(|today| streak(&store, today)), [3, 3, 0]);
    record_day(&store, 14, 14);
    assert_eq!(streak(&store, 14), 1);
}

#[test]
fn a_streak_does_not_depend_on_the_order_of_winning() {
    let store = Memory::default();
    let wins = [(10, 10), (12, 12), (11, 12), (13, 12)];
    wins.iter().for_each(|&(won, today)| record_day(&store, won, today));
    assert_eq!([12, 13, 14, 15].map(|today| streak(&store, today)), [3, 4, 4, 0]);
}
