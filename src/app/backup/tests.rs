use super::*;
use crate::app::saves::{self, GameRecord, OwnGraph, SavedAnswer, SavedGame, Tries};
use crate::app::testing::{device, device_holding, device_with_room_for};
use crate::play::{Standing, Tape};

const SAMPLE: &str = include_str!("../../../tests/cases/backup-1.json");

fn import(device: &Device, file: &str) -> Result<String, Invalid> {
    merged_with(contents(&*device.store), file.as_bytes())?.apply(&*device.store)
}

fn export(device: &Device) -> String {
    write(contents(&*device.store))
}

fn tape(codes: &[u32]) -> Tape {
    Tape::of("/a", codes)
}

fn with_game(time: u64, codes: &[u32]) -> Device {
    with_game_at(Standing::Playing, time, codes)
}

fn with_game_at(standing: Standing, time: u64, codes: &[u32]) -> Device {
    let device = device();
    SavedGame::new("/a")
        .save(&*device.store, GameRecord::new(time, standing, tape(codes)))
        .unwrap();
    device
}

#[test]
fn a_class_in_both_keeps_the_later_settings_and_the_names_and_results_of_each() {
    let ours = device_holding(r#"{"class:7": "1|5|/class/7#names=Ann~Cy|first"}"#);
    let theirs = device_holding(r#"{"class:7": "1|9|/class/7?size=9#names=Ann~Bo|second"}"#);
    assert_eq!(import(&ours, &export(&theirs)).unwrap(), "Imported 1 class.");
    let merged = "1|9|/class/7?size=9#names=Ann~Cy~Bo|first\nsecond";
    assert_eq!(ours.store.read("class:7").unwrap(), merged);
}

#[test]
fn the_sample_opens_whole_and_is_written_as_it_was() {
    let device = device();
    assert_eq!(import(&device, SAMPLE).unwrap(), "Imported 2 games and 1 graph.");
    assert_eq!(export(&device), SAMPLE);
    assert_eq!(import(&device, SAMPLE).unwrap(), "Everything in that file is here already.");
}

#[test]
fn a_file_saved_again_on_windows_reads_the_same() {
    let device = device();
    import(&device, &format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))).unwrap();
    assert_eq!(export(&device), SAMPLE);
}

#[test]
fn records_and_graphs_from_both_sides_are_kept() {
    let ours = device_holding(
        r#"{"best": "1|/a 5\n/b 9", "streak": "1|10 12", "answers": "1|x AB",
            "prefer:no-map": "off", "graph:text": "A B 1"}"#,
    );
    let theirs = device_holding(
        r#"{"best": "1|/a 7\n/b 2\n/c 1", "streak": "1|11", "answers": "1|x BA\ny CD",
            "prefer:no-map": "on", "graph:text": "C D 2"}"#,
    );
    import(&ours, &export(&theirs)).unwrap();

    let store = &*ours.store;
    assert_eq!(["/a", "/b", "/c"].map(|game| saves::best(store, game)), [5, 2, 1].map(Some));
    assert_eq!(saves::streak(store, 12), 3);
    assert_eq!(
        ["x", "y"].map(|subject| SavedAnswer::open(store, subject.into()).text()),
        ["AB | BA", "CD"]
    );
    assert_eq!(store.read("prefer:no-map").unwrap(), "off");
    let mut texts: Vec<_> = OwnGraph::all(store).into_iter().map(|(_, it)| it.text).collect();
    texts.sort();
    assert_eq!(texts, ["A B 1", "C D 2"]);
}

#[test]
fn of_two_games_the_later_goes_on_and_the_other_can_be_brought_back() {
    for (own_time, other_time, later, older) in [(1, 2, [2, 2], [1, 1]), (2, 1, [1, 1], [2, 2])] {
        let ours = with_game(own_time, &[1, 1]);
        let said = import(&ours, &export(&with_game(other_time, &[2, 2]))).unwrap();
        assert!(said.starts_with("Imported 1 game. A puzzle that was played in both"), "{said}");
        let saved = SavedGame::new("/a").load_if_changed(&*ours.store).unwrap().unwrap();
        assert_eq!(saved.tape.codes(), later);
        assert_eq!(Tries::of(&*ours.store, "/a").earlier[0].tape, tape(&older).written());
    }
}

#[test]
fn a_win_does_not_hide_an_unfinished_game_and_two_wins_get_no_advice() {
    let file = export(&with_game_at(Standing::Won(2), 2, &[2, 2]));
    let ours = with_game(1, &[1, 1]);
    assert!(import(&ours, &file).unwrap().contains("Switch to another try"));
    assert_eq!(saves::unfinished(&*ours.store), ["/a"]);
    let ours = with_game_at(Standing::Won(2), 1, &[1, 1]);
    assert_eq!(import(&ours, &file).unwrap(), "Imported 1 game.");
}

#[test]
fn what_another_tab_saves_during_an_import_is_not_overwritten() {
    let device = device_holding(r#"{"best": "1|/a 5"}"#);
    let additions = merged_with(contents(&*device.store), SAMPLE.as_bytes()).unwrap();
    saves::record_best(&*device.store, "/b", 1);
    assert!(additions.apply(&*device.store).unwrap_err().message.contains("Another tab"));
    assert_eq!(saves::best(&*device.store, "/b"), Some(1));
}

#[test]
fn an_old_copy_of_a_game_that_has_gone_on_adds_nothing() {
    let said = import(&with_game(2, &[1, 2, 3]), &export(&with_game(1, &[1, 2])));
    assert_eq!(said.unwrap(), "Everything in that file is here already.");
}

#[test]
fn a_damaged_save_is_exported_without_spoiling_the_file() {
    let ours = device();
    import(&ours, &export(&device_holding(r#"{"game:/a": "1|junk"}"#))).unwrap();
    assert_eq!(contents(&*ours.store), [("damaged:game:/a".into(), "1|junk".into())]);
}

#[test]
fn a_bad_file_changes_nothing_and_is_told_why() {
    let device = with_game(1, &[1]);
    let before = export(&device);
    for (file, why) in [
        ("", "cut short"),
        (&SAMPLE[..SAMPLE.len() - 9], "cut short"),
        ("A B 4", "not a file that Primrose exported"),
        ("\0\0\0\0x", "not a file that Primrose exported"),
        (r#"{"values": {}}"#, "not a file that Primrose exported"),
        (r#"{"primrose": 1, "values": {"best": 3}}"#, "not a file that Primrose exported"),
        (r#"{"primrose": 2}"#, "newer Primrose"),
        (&SAMPLE.replace("|playing|", "|playing|A"), "damaged, at “game:/"),
    ] {
        assert!(import(&device, file).unwrap_err().message.contains(why), "{file}");
        assert_eq!(export(&device), before);
    }
}

#[test]
fn a_file_that_does_not_fit_changes_nothing() {
    let device = device_with_room_for(3);
    device.store.write("best", "1|/a 1");
    assert!(import(&device, SAMPLE).unwrap_err().message.contains("no room"));
    assert_eq!(contents(&*device.store), [("best".into(), "1|/a 1".into())]);
}
