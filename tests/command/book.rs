//! The browser tests read the PDFs with other programs.

use std::fs;

use super::{folder, printed, refusal, refused, run, words};

#[test]
fn the_same_flags_give_the_same_file_which_is_not_overwritten_unasked() {
    let path = folder("book").join("new/book.pdf");
    let flags = words("book --seed 42 --count 3 --to medium --shape mixed --paper 6x9");
    let write = |more: &[&str]| {
        run(&[&flags, ["--out", path.to_str().unwrap()].as_slice(), more].concat(), b"")
    };
    assert_eq!(printed(write(&[])).trim_end(), path.to_str().unwrap());
    let first = fs::read(&path).unwrap();
    assert!(first.starts_with(b"%PDF-"));
    assert_eq!(run(&flags, b"").stdout, first);

    assert!(refused(write(&["--plain"])).contains("--force"));
    assert_eq!(fs::read(&path).unwrap(), first);
    printed(write(&["--plain", "--force"]));
    assert_ne!(fs::read(&path).unwrap(), first);
}

#[test]
fn bad_flags_are_refused_by_name() {
    for (flags, cause) in [
        ("--count 301", "1 to 300"),
        ("--paper a3", "6x9"),
        ("--difficulty hard --to easy", "can only rise"),
        ("--answers-per-page 5", "1, 2, 4, 6 or 9"),
        ("--shape circle --outline mixed", "circle"),
        ("--text MIA --shape mixed", "cannot be mixed"),
        ("--title 迷路", "“迷” or “路”"),
        ("--out .", "is a folder"),
        ("--language xx", "nl or pl"),
        ("--out a.pdf --cover ./a.pdf", "two files"),
        ("--out a.pdf --cover b.pdf --printer ingramspark", "template"),
        ("--out a.pdf --cover b.pdf --spine 8", "7.9 mm"),
        ("--out a.pdf --cover b.pdf --blurb 迷", "“迷”"),
    ] {
        let message = refusal(&format!("book --seed 1 {flags}"));
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn paths_too_fine_for_a_pencil_get_a_warning_and_still_a_book() {
    let output = run(&words("book --seed 1 --count 1 --difficulty expert --paper a5"), b"");
    assert!(String::from_utf8(output.stderr).unwrap().contains("too small for a pencil"));
    assert!(output.stdout.starts_with(b"%PDF-"));
}

#[test]
fn a_cover_and_an_archive_are_written_together_or_not_at_all() {
    let folder = folder("cover");
    let [zip, cover] = ["Book.ZIP", "cover.pdf"].map(|name| folder.join(name));
    let paths = ["--out", zip.to_str().unwrap(), "--cover", cover.to_str().unwrap()];
    let write = || {
        run(
            &[&words("book --seed 1 --count 2 --paper a5 --marks mixed --language pl"), &paths[..]]
                .concat(),
            b"",
        )
    };
    assert_eq!(printed(write()).lines().collect::<Vec<_>>(), [paths[1], paths[3]]);
    assert!(
        fs::read(&zip).unwrap().starts_with(b"PK")
            && fs::read(&cover).unwrap().starts_with(b"%PDF-")
    );

    fs::remove_file(&zip).unwrap();
    assert!(refused(write()).contains("cover.pdf exists") && !zip.exists());
}

#[test]
fn a_book_too_short_for_its_printer_is_told_so_and_a_pipe_gets_no_progress_bar() {
    let remarks = |count| {
        let output =
            run(&words(&format!("book --seed 1 --title Mia --printer lulu --count {count}")), b"");
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(
        remarks(20).starts_with("Lulu takes 32 to 800 pages, so at 28 this book is too short.")
    );
    assert_eq!(remarks(24), "");
}
