//! Outlines from text and from pictures.

use image::{GrayImage, Luma, Rgb, RgbImage};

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
    GrayImage::new(16_000, 8001).save(folder.join("vast.png")).unwrap();
    std::fs::write(folder.join("phone.jpg"), b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").unwrap();
    std::fs::write(folder.join("words.png"), "not a picture").unwrap();
    std::fs::write(
        folder.join("short.png"),
        &std::fs::read(folder.join("blank.png")).unwrap()[..50],
    )
    .unwrap();
    std::fs::File::create(folder.join("heavy.png")).unwrap().set_len(65 << 20).unwrap();
    for (name, cause) in [
        ("blank.png", "blank"),
        ("vast.png", "over 128 megapixels"),
        ("words.png", "not a picture"),
        ("short.png", "cut short"),
        ("phone.jpg", "HEIC"),
        ("heavy.png", "over 64 MB"),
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

#[test]
fn each_format_gives_the_same_outline_and_is_refused_when_cut_short() {
    let folder = folder("formats");
    let grey = |x, y| if (40..280).contains(&x) && (40..160).contains(&y) { 0 } else { 255 };
    let picture = RgbImage::from_fn(320, 240, |x, y| Rgb([grey(x, y); 3]));
    for extension in ["png", "jpg", "webp", "gif", "bmp"] {
        let file = folder.join("card").with_extension(extension);
        picture.save(&file).unwrap();
        assert_eq!(cells(with_mask(&file, "--format json --size 20x20")), 20 * 10, "{extension}");
        let whole = std::fs::read(&file).unwrap();
        std::fs::write(&file, &whole[..whole.len() * 3 / 4]).unwrap();
        assert!(refused(with_mask(&file, "--solution")).contains("cut short"), "{extension}");
    }
}

#[test]
fn a_hidden_picture_is_a_rectangle_whose_route_has_four_cells_for_each_of_the_figures() {
    for figure in ["--outline duck --size 17x17", "--text MIA"] {
        let number = |maze: &serde_json::Value, key: &str| maze[key].as_u64().unwrap();
        let cut = json(&format!("maze --seed 1 {figure}"));
        let hidden = json(&format!("maze --seed 1 {figure} --reveal"));
        assert_eq!(number(&hidden, "cells"), number(&hidden, "width") * number(&hidden, "height"));
        let stem = hidden["solution"].as_array().unwrap().len() as u64 - 4 * number(&cut, "cells");
        assert!((8..=24).contains(&stem), "{figure}: {stem}");
    }
    assert!(
        refusal("maze --seed 1 --outline duck --reveal --loops 5").contains("cannot have loops")
    );
}
