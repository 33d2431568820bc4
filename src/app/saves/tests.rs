use std::rc::Rc;

use super::room::MOST_FINISHED_GAMES;
use super::*;
use crate::app::testing::{device_holding, device_with_room_for};
use crate::app::{MemoryStore, Store};
use crate::date::Date;
use crate::maze::{Algorithm, Shape};
use crate::play::labyrinth::{Extras, Labyrinth};
use crate::play::quest::Quest;
use crate::play::trace::Trace;
use crate::play::{Foreknowledge, Game, Standing, Tape, replay};
use crate::testing::{dungeon, prim_maze, spec};

fn save(store: &dyn Store, address: &str, time: u64, standing: Standing, moves: usize) -> bool {
    let record = GameRecord::new(time, standing, Tape::of(address, &vec![1; moves]));
    SavedGame::new(address).save(store, record).is_ok()
}

fn resumed<G: Game>(store: &dyn Store, address: &str, mut game: G) -> G {
    let record = SavedGame::new(address).load_if_changed(store).unwrap().unwrap();
    replay(&mut game, &record.tape.codes()).unwrap();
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
    assert_eq!(SavedAnswer::open(store, graph.last_read.clone()).text(), "BA, BC");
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
        games.map(|(key, game)| {
            StarBook::open(store, key).get(game).map_or(0, |it| it.stars.count())
        })
    };
    assert_eq!(stars(theirs), [3, 2, 3, 1]);
    import(ours, theirs);
    assert_eq!(stars(ours), [3, 3, 3, 1]);
}

#[test]
fn only_finished_games_are_dropped_and_the_oldest_first() {
    let store = MemoryStore::default();
    for time in 0..MOST_FINISHED_GAMES as u64 + 6 {
        save(&store, &format!("/playing/{time}"), time, Standing::Playing, 1);
        save(&store, &format!("/won/{time}"), time, Standing::Won(1), 1);
    }
    assert_eq!(unfinished(&store).len(), MOST_FINISHED_GAMES + 6);
    assert_eq!(["/won/4", "/won/5"].map(|game| is_won(&store, game)), [false, true]);
}

#[test]
fn long_games_are_bounded_by_their_size_only_once_they_are_won() {
    let store = MemoryStore::default();
    for (time, standing) in (0..).zip([Standing::Playing, Standing::Won(1), Standing::Won(1)]) {
        save(&store, &format!("/{time}"), time, standing, 2_000_000);
    }
    save(&store, "/3", 3, Standing::Playing, 1);
    assert_eq!(store.keys(), ["game:/0", "game:/2", "game:/3"]);
}

#[test]
fn a_won_game_makes_room_for_a_graph() {
    let store = &*device_with_room_for(1).store;
    save(store, "/won", 1, Standing::Won(1), 1);
    assert!(OwnGraph { text: "A B 1".into(), ..OwnGraph::default() }.add(store).is_ok());
}

#[test]
fn a_stale_writer_keeps_the_other_tabs_game_as_an_earlier_try() {
    let store = MemoryStore::default();
    save(&store, "/a", 1, Standing::Playing, 3);
    save(&store, "/a", 2, Standing::Playing, 1);
    assert_eq!(Tries::of(&store, "/a").earlier[0].codes("/a"), Some(vec![1, 1, 1]));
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
    let store = MemoryStore::default();
    let foreign = [("game:/a", "1|5|won|AAAA.0"), ("game:/b", "2|anything"), ("best", "2|")];
    for (key, value) in foreign {
        store.write(key, value);
    }
    store.write("streak", "1|x");
    assert_eq!(
        ["/a", "/b"].map(|game| SavedGame::new(game).load_if_changed(&store)),
        [Some(Err(Unreadable::Damaged)), Some(Err(Unreadable::Newer))]
    );
    for time in 0..MOST_FINISHED_GAMES as u64 + 9 {
        save(&store, &format!("/{time}"), time + 9, Standing::Won(1), 1);
    }
    record_best(&store, "/a", 1);
    record_day(&store, 9, 9);
    assert!(foreign.iter().all(|&(key, value)| store.read(key).as_deref() == Some(value)));
    assert_eq!((streak(&store, 9), store.read("damaged:streak").unwrap().as_str()), (1, "1|x"));
}

#[test]
fn a_saved_game_hears_of_other_tabs_but_not_of_itself() {
    let store = MemoryStore::default();
    let mut saved = SavedGame::new("/a");
    saved.save(&store, GameRecord::new(1, Standing::Playing, Tape::new("/a"))).unwrap();
    assert_eq!(saved.load_if_changed(&store), None);
    save(&store, "/a", 2, Standing::Playing, 3);
    assert!(
        matches!(saved.load_if_changed(&store), Some(Ok(record)) if record.tape.codes() == [1, 1, 1])
    );
}

#[test]
fn only_a_better_score_replaces_the_best() {
    let store = MemoryStore::default();
    for (game, score) in [("/a", 9), ("/a/b", 1), ("/a", 12), ("/a", 7)] {
        record_best(&store, game, score);
    }
    assert_eq!(["/a", "/a/b", "/c"].map(|game| best(&store, game)), [Some(7), Some(1), None]);
}

#[test]
fn a_streak_counts_each_day_once_and_ends_at_a_gap() {
    let store = MemoryStore::default();
    for (won, today) in [(10, 10), (10, 10), (11, 12), (12, 12), (14, 12), (9, 12), (5, 12)] {
        record_day(&store, won, today);
    }
    assert_eq!([12, 13, 14].map(|today| streak(&store, today)), [3, 3, 0]);
    record_day(&store, 14, 14);
    assert_eq!(streak(&store, 14), 1);
}

#[test]
fn a_streak_does_not_depend_on_the_order_of_winning() {
    let store = MemoryStore::default();
    for (won, today) in [(10, 10), (12, 12), (11, 12), (13, 12)] {
        record_day(&store, won, today);
    }
    assert_eq!([12, 13, 14, 15].map(|today| streak(&store, today)), [4, 4, 4, 0]);
}

#[test]
fn a_win_from_a_time_zone_that_is_a_day_ahead_starts_a_streak() {
    let store = MemoryStore::default();
    record_day(&store, 13, 12);
    assert_eq!(streak(&store, 12), 1);
}

#[test]
fn a_second_damaged_value_does_not_replace_the_first() {
    let store = MemoryStore::default();
    for damaged in ["1|x", "1|y"] {
        store.write("streak", damaged);
        record_day(&store, 9, 9);
    }
    let set_aside =
        ["damaged:streak", "damaged:damaged:streak"].map(|key| store.read(key).unwrap());
    assert_eq!(set_aside, ["1|x", "1|y"]);
}

#[test]
fn the_sample_of_format_5_opens_whole() {
    let store = &*device_holding(include_str!("../../../tests/cases/saves-5.json")).store;
    let award = StarBook::open(store, DAILY_STARS).get("/game/2026-12-25/12/12").unwrap();
    assert_eq!((award.stars.count(), award.knew), (3, Foreknowledge::Shown));
    assert_eq!(SavedClass::all(store)[0].link.place_of("Zoe"), Some(1));
    assert_eq!(SavedClass::all(store)[1].unread_names, "Ann Lee\tJo Lee\nBo Kim\tAl Kim");
    assert_eq!(OwnGraph::all(store)[0].1.options.lines, "2".parse().ok());
    assert_eq!(Tries::of(store, "/dungeon/42/10").knew, Foreknowledge::Tried);
}
