//! A maze as a map for the Tiled editor, and the picture of its tiles.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use primrose::maze::{Cell, Maze};
use serde::Serialize;
use serde_json::{Value, json};

use crate::output::CommandResult;

pub const TILE_SET_FILE: &str = "primrose-tiles.png";
const TILE_PIXELS: u32 = 16;
const FLOOR: u8 = 1;
const WALL: u8 = 2;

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

pub fn map(maze: &Maze) -> CommandResult {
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
    crate::json::line(&TiledMap { rest, layers: (walls, ends) })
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

/// A white floor and a block of stone, side by side.
pub fn tile_set() -> CommandResult<Vec<u8>> {
    let picture = RgbImage::from_fn(2 * TILE_PIXELS, TILE_PIXELS, |x, y| {
        let is_mortar = x == 2 * TILE_PIXELS - 1 || y == TILE_PIXELS - 1;
        match x {
            ..TILE_PIXELS => Rgb([0xff, 0xff, 0xff]),
            _ if is_mortar => Rgb([0x5c, 0x5f, 0x66]),
            _ => Rgb([0x85, 0x88, 0x8e]),
        }
    });
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
