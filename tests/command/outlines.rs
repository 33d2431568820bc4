//! Outlines from text and from pictures.

use image::{GrayImage, Luma};

use super::*;

fn with_mask(file: &std::path::Path, flags: &str) -> Output {
    run(
        &[&["maze", "--seed", "1", "--mask", file.to_str().unwrap()], &words(flags)[..]].concat(),
        b"",
    )
}

fn cells(output: Output) -> u64 {
    serde_json::from_str::<serde_json::Value>(&printed(output)).unwrap()["cells"].as_u64().unwrap()
}

#[test]
fn a_small_picture_has_a_cell_for_each_pixel_and_says_how_it_was_mended() {
    let file = folder("pixels").join("mask.png");
    let is_dark = |x, y| (y < 3 && !(4..6).contains(&x)) || (x, y) == (0, 5);
    GrayImage::from_fn(10, 6, |x, y| Luma([if is_dark(x, y) { 0 } else { 255 }]))
        .save(&file)
        .unwrap();
    let output = with_mask(&file, "--format json");
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("2 parts with 1 bridge, and dropped 1 speck")
    );
    assert_eq!(cells(output), 24 + 2);
    assert_eq!(cells(with_mask(&file, "--format json --invert")), 35);
}

#[test]
fn a_photograph_is_known_by_its_contents_and_cropped_to_its_subject() {
    let file = folder("photograph").join("named wrongly.png");
    let grey = |x, y| if (900..1500).contains(&x) && (100..400).contains(&y) { 60 } else { 200 };
    let photograph = GrayImage::from_fn(1600, 1200, |x, y| Luma([grey(x, y)]));
    photograph.save_with_format(&file, image::ImageFormat::Jpeg).unwrap();
    assert_eq!(cells(with_mask(&file, "--format json --size 20x20")), 20 * 10);
}

#[test]
fn a_picture_that_will_not_do_says_why() {
    let folder = folder("bad-pictures");
    GrayImage::from_pixel(30, 30, Luma([255])).save(folder.join("blank.png")).unwrap();
    GrayImage::new(10_000, 5001).save(folder.join("vast.png")).unwrap();
    std::fs::write(folder.join("words.png"), "not a picture").unwrap();
    std::fs::write(
        folder.join("short.png"),
        &std::fs::read(folder.join("blank.png")).unwrap()[..50],
    )
    .unwrap();
    std::fs::File::create(folder.join("heavy.png")).unwrap().set_len(21 << 20).unwrap();
    for (name, cause) in [
        ("blank.png", "blank"),
        ("vast.png", "over 50 megapixels"),
        ("words.png", "not a picture"),
        ("short.png", "damaged"),
        ("heavy.png", "over 20 MB"),
    ] {
        assert!(refused(with_mask(&folder.join(name), "--solution")).contains(cause), "{name}");
    }
}

#[test]
fn text_is_made_to_measure_or_fitted_and_runs_from_its_first_letter() {
    let maze = json("maze --seed 1 --text MIA");
    let x = |maze: &serde_json::Value, end: &str| {
        maze["centres"][maze[end].as_u64().unwrap() as usize][0].as_f64().unwrap()
    };
    assert_eq!(
        [x(&maze, "start"), x(&maze, "finish")],
        [0.5, maze["width"].as_f64().unwrap() - 0.5]
    );
    assert_eq!(maze["centres"].as_array().unwrap().len(), maze["cells"]);

    let fitted = json("maze --seed 1 --text مريم --size 90x60");
    assert_eq!([&fitted["width"], &fitted["height"]], [90, 60]);
    assert!(x(&fitted, "start") > 80.0 && x(&fitted, "finish") < 10.0);
}
