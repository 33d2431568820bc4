//! The files for programs, read back by other libraries.

use tiled_json_rs::{LayerType, Map};

use super::*;

const MAZE: &str = "maze --seed 3 --size 14x11 --outline heart --loops 40";

/// The tile of a cell in the JSON, as its column and row.
fn tile(maze: &serde_json::Value, cell: &serde_json::Value) -> [usize; 2] {
    let centre = &maze["centres"][cell.as_u64().unwrap() as usize];
    [0, 1].map(|axis| (2.0 * centre[axis].as_f64().unwrap()) as usize)
}

fn csv_rows() -> Vec<Vec<u32>> {
    let written = text(&format!("{MAZE} --format tiles"));
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(written.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn tiles_are_floor_exactly_at_the_cells_and_passages() {
    let maze = json(MAZE);
    let mut expected = vec![vec![1; 29]; 23];
    for passage in maze["passages"].as_array().unwrap() {
        let [[ax, ay], [bx, by]] = [0, 1].map(|end| tile(&maze, &passage[end]));
        for (x, y) in [(ax, ay), ((ax + bx) / 2, (ay + by) / 2), (bx, by)] {
            expected[y][x] = 0;
        }
    }
    assert_eq!(csv_rows(), expected);
}

#[test]
fn a_tiled_map_loads_with_its_tile_set_and_its_ends() {
    let folder = folder("tiled");
    let write = |line: &str| {
        printed(run(
            &[&words(line)[..], &["--format", "tiled", "--out", folder.to_str().unwrap()]].concat(),
            b"",
        ))
    };
    let map = Map::load_from_file(write(MAZE).lines().next().unwrap().as_ref()).unwrap();
    assert_eq!((map.width, map.height), (29, 23));

    let LayerType::TileLayer(walls) = &map.layers[0].layer_type else { panic!("no tiles") };
    assert_eq!(walls.data.iter().map(|number| number - 1).collect::<Vec<_>>(), csv_rows().concat());
    let LayerType::ObjectGroup(ends) = &map.layers[1].layer_type else { panic!("no objects") };
    let maze = json(MAZE);
    assert_eq!(ends.objects.len(), 2);
    for object in &ends.objects {
        assert_eq!(
            [object.x, object.y].map(|pixels| pixels as usize / 16),
            tile(&maze, &maze[&object.name])
        );
    }

    let tile_set = folder.join(&map.tile_sets[0].image);
    assert_eq!(image::image_dimensions(&tile_set).unwrap(), (32, 16));
    std::fs::write(&tile_set, "mine").unwrap();
    write("maze --seed 4 --force");
    assert_eq!(std::fs::read(tile_set).unwrap(), b"mine");
}

#[test]
fn out_may_name_the_file_itself() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_primrose"));
    let folder = folder("named");
    command.args(words("maze --seed 1 --size 4x3 --format png --out x.png")).current_dir(&folder);
    assert_eq!(printed(command.output().unwrap()), "x.png\n");
    assert_eq!(image::image_dimensions(folder.join("x.png")).unwrap(), (150, 125));
    assert!(refused(command.output().unwrap()).contains("--force"));
}

#[test]
fn a_png_has_its_walls_route_and_arcs_in_place() {
    let png = |line| image::load_from_memory(&run(&words(line), b"").stdout).unwrap().into_rgb8();
    let square = png("maze --seed 42 --size 4x3 --scale 100 --solution --wall 30 --format png");
    assert_eq!(square.dimensions(), (600, 500));
    let [wall, entrance, route] =
        [(112, 250), (130, 100), (300, 250)].map(|(x, y)| square[(x, y)].0);
    assert_eq!([wall, entrance, route], [[0, 0, 0], [255, 255, 255], [209, 26, 42]]);

    let round = png("maze --seed 42 --shape circle --size 4 --scale 100 --format png");
    let on_rim = (0..360).map(|degrees| f64::from(degrees).to_radians().sin_cos());
    let inked = on_rim.filter(|(x, y)| {
        round[((500.0 + 400.0 * x) as u32, (500.0 + 400.0 * y) as u32)].0 == [0, 0, 0]
    });
    assert!((340..355).contains(&inked.count()));
}
