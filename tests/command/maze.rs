use serde_json::json;

use super::*;

#[test]
fn json_has_the_documented_keys() {
    let maze = json("maze --seed 042 --size 4x3");
    let expected = json!({
        "seed": "42", "width": 4, "height": 3, "shape": "square", "algorithm": "prim",
        "cells": 12, "start": 0, "finish": 10, "solution": [0, 4, 5, 6, 7, 11, 10],
        "passages": [[0, 4], [1, 2], [1, 5], [2, 3], [4, 5], [5, 6], [5, 9], [6, 7], [7, 11], [8, 9], [10, 11]],
        "centres": (0..12).map(|cell| [f64::from(cell % 4) + 0.5, f64::from(cell / 4) + 0.5]).collect::<Vec<_>>(),
    });
    assert_eq!(maze, expected);
}

#[test]
fn text_is_the_default_and_shows_the_solution_on_request() {
    let plain = text("maze --seed 42 --size 4x3");
    assert!(plain.is_ascii() && plain.contains(" S ") && !plain.contains('*'));
    assert_eq!(text("maze --seed 42 --size 4x3 --solution").matches('*').count(), 5);
}

#[test]
fn a_random_seed_is_reported_so_that_the_maze_can_be_had_again() {
    let output = run(&["maze"], b"");
    let note = String::from_utf8(output.stderr.clone()).unwrap();
    let seed = note.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(printed(output), text(&format!("maze --seed {seed}")));
}

#[test]
fn bad_input_names_its_cause() {
    for (line, cause) in [
        ("maze --size 1x5", "width"),
        ("maze --size -4x5", "width"),
        ("maze --size 5x99999999999", "height"),
        ("maze --shape hexagon --format text", "only for square"),
        ("maze --shape circle --size 301", "rings"),
        ("maze --size big", "20x25"),
        ("maze --seed a/b", "“/”"),
        ("maze --algorithm kruskal", "prim"),
        ("maze --format gif", "svg"),
        ("maze --outline blob", "heart"),
        ("maze --outline cat --shape circle", "circle cannot have an outline"),
        ("maze --outline cat --text MIA", "cannot be used with"),
        ("maze --text 美", "no “美”"),
        ("maze --text ALEXANDRA --size 20x20", "too thin"),
        ("maze --text MIA --size 201x20", "200 by 200"),
        ("maze --mask no-such.png", "no-such.png"),
        ("maze --loops 101", "0 to 100"),
        ("maze --ends 0-500", "0 to 499"),
        ("maze --wall 0", "2 to 50"),
        ("maze --shape hexagon --format tiles", "only for square"),
    ] {
        assert!(refusal(line).contains(cause), "{line}");
    }
}

#[test]
fn a_batch_is_repeatable_and_overwrites_nothing_unasked() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("batch");
    _ = std::fs::remove_dir_all(&folder);
    let batch = |line| run(&[&words(line)[..], &["--out", folder.to_str().unwrap()]].concat(), b"");

    let listing = printed(batch("maze --seed 7 --size 5x4 --count 3"));
    let paths: Vec<_> = listing.lines().collect();
    assert!(paths.is_sorted() && paths[2].contains("maze-003-"), "{listing}");
    let seed = paths[2].rsplit('-').nth(1).unwrap();
    let third = text(&format!("maze --seed {seed} --size 5x4 --format svg"));
    assert_eq!(std::fs::read_to_string(paths[2]).unwrap(), third);

    std::fs::remove_file(paths[0]).unwrap();
    std::fs::write(paths[2], "mine").unwrap();
    assert!(refused(batch("maze --seed 7 --size 5x4 --count 3")).contains("--force"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(std::fs::read_to_string(paths[2]).unwrap(), "mine");

    assert_eq!(printed(batch("maze --seed 7 --size 5x4 --count 3 --force")), listing);
    assert_eq!(std::fs::read_to_string(paths[2]).unwrap(), third);
    assert!(refusal("maze --count 3").contains("--out"));
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_written_whole_leaves_the_folder_as_it_was() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("cramped");
    _ = std::fs::remove_dir_all(&folder);
    let cramped = || {
        let line = r#"trap '' XFSZ; ulimit -f 1; exec "$0" maze --seed 7 --force --out "$1""#;
        let program = env!("CARGO_BIN_EXE_primrose");
        let mut shell = std::process::Command::new("sh");
        refused(shell.args(["-c", line, program]).arg(&folder).output().unwrap())
    };
    assert!(cramped().contains("Cannot write"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);

    let file = folder.join("maze-7-20x25.svg");
    std::fs::write(&file, "mine").unwrap();
    assert!(cramped().contains("maze-7-20x25.svg"));
    assert_eq!(std::fs::read_to_string(file).unwrap(), "mine");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_changes_no_exit_status() {
    for (line, status) in [("maze --size 3x3", 0), ("maze --size 0x0", 2), ("maze --nope", 2)] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_primrose"));
        let output = command.args(words(line)).stderr(full).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}");
    }
}
