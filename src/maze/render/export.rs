//! A maze as data for another program: JSON, a grid of tiles, or a map for the Tiled editor.

use serde::Serialize;
use serde_json::{Value, json};

use crate::Invalid;
use crate::maze::{Cell, Maze, MazeSpec};

/// The name by which a Tiled map looks for its tiles.
pub const TILE_SET_FILE: &str = "primrose-tiles.png";
/// A white floor and a block of stone, side by side.
pub const TILE_SET: &[u8] = include_bytes!("primrose-tiles.png");
const TILE_PIXELS: u32 = 16;
const FLOOR: u8 = 1;
const WALL: u8 = 2;

#[derive(Serialize)]
struct MazeJson {
    seed: String,
    width: usize,
    height: usize,
    shape: String,
    algorithm: String,
    cells: usize,
    start: Cell,
    finish: Cell,
    passages: Vec<[Cell; 2]>,
    solution: Vec<Cell>,
    centres: Vec<[f64; 2]>,
}

impl MazeJson {
    fn of(maze: &Maze) -> Self {
        let MazeSpec { seed, algorithm, .. } = maze.spec();
        let size = maze.size();
        Self {
            seed: seed.to_string(),
            width: size.width(),
            height: size.height(),
            shape: size.shape().to_string(),
            algorithm: algorithm.to_string(),
            cells: maze.cell_count(),
            start: maze.start(),
            finish: maze.finish(),
            passages: maze.passages(),
            solution: maze.solution(),
            centres: (0..maze.cell_count()).map(|cell| maze.position(cell)).collect(),
        }
    }
}

/// The passages, the centres and the solution, by cell number.
pub fn json(maze: &Maze) -> String {
    line_of(&MazeJson::of(maze))
}

/// The tiles as CSV, with 1 for wall and 0 for floor.
pub fn tiles(maze: &Maze) -> Result<String, Invalid> {
    let digit = |&is_wall: &bool| if is_wall { "1" } else { "0" };
    let line = |row: &Vec<bool>| row.iter().map(digit).collect::<Vec<_>>().join(",") + "\n";
    Ok(maze.tiles()?.iter().map(line).collect())
}

fn line_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data") + "\n"
}

/// Only the large fields are typed, because a `Value` would take 32 bytes for each tile.
#[derive(Serialize)]
struct TiledMap {
    #[serde(flatten)]
    rest: Value,
    layers: (TileLayer, Value),
}

#[derive(Serialize)]
struct TileLayer {
    #[serde(flatten)]
    rest: Value,
    data: Vec<u8>,
}

/// The walls as a layer of tiles, and the ends as objects.
pub fn tiled_map(maze: &Maze) -> Result<String, Invalid> {
    let tiles = maze.tiles()?;
    let width = tiles[0].len();
    let height = tiles.len();
    let walls = TileLayer {
        data: tiles.iter().flatten().map(|&is_wall| if is_wall { WALL } else { FLOOR }).collect(),
        rest: json!({
            "type": "tilelayer", "id": 1, "name": "maze", "width": width, "height": height,
            "x": 0, "y": 0, "opacity": 1, "visible": true,
        }),
    };
    let ends = json!({
        "type": "objectgroup", "id": 2, "name": "ends", "draworder": "topdown",
        "x": 0, "y": 0, "opacity": 1, "visible": true,
        "objects": [object(1, "start", maze, maze.start()), object(2, "finish", maze, maze.finish())],
    });
    let rest = json!({
        "type": "map", "version": "1.10", "tiledversion": "1.10.0", "orientation": "orthogonal",
        "renderorder": "right-down", "infinite": false, "width": width, "height": height,
        "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS, "nextlayerid": 3, "nextobjectid": 3,
        "tilesets": [{
            "firstgid": FLOOR, "name": "primrose", "image": TILE_SET_FILE,
            "imagewidth": 2 * TILE_PIXELS, "imageheight": TILE_PIXELS, "margin": 0, "spacing": 0,
            "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS, "tilecount": 2, "columns": 2,
            "tiles": [tile(FLOOR, "floor"), tile(WALL, "wall")],
        }],
    });
    Ok(line_of(&TiledMap { rest, layers: (walls, ends) }))
}

fn tile(number: u8, name: &str) -> Value {
    let collides = json!({ "name": "collides", "type": "bool", "value": number == WALL });
    json!({ "id": number - FLOOR, "type": name, "properties": [collides] })
}

/// A rectangle that covers the cell's tile.
fn object(id: u8, name: &str, maze: &Maze, cell: Cell) -> Value {
    let [x, y] = maze.position(cell).map(|cells| (2.0 * cells) as u32 * TILE_PIXELS);
    json!({
        "id": id, "name": name, "type": name, "x": x, "y": y,
        "width": TILE_PIXELS, "height": TILE_PIXELS, "rotation": 0, "visible": true,
    })
}
